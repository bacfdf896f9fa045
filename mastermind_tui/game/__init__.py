"""The rules and the state of a game. This package imports only the standard library."""
