"""The rules of the game and its models. Standard library only."""
