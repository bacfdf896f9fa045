"""The commands that take the rows of a game from elsewhere: play, solve, explain and review."""
