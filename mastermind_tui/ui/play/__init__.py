"""The screen on which the player guesses, with the notes, the panels and the end dialog."""
