"""The screen on which the player guesses, with its actions, marks, help and end dialog."""
