"""The course, practice and replays: positions that the coach sets, and that change no record."""
