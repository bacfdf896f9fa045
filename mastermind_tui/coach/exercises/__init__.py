"""The course, practice and replays: exercises that do not count in the player's record of games."""
