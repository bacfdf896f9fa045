"""The rules and the frozen state of a game. Standard library only."""
