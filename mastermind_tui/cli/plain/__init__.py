"""Plain mode: the game as prompts and lines, for screen readers and scripts.

The module `game` plays one game, and is all that a piped game needs. `session` saves games and
leads from one game to the next, and `course` runs the lessons. `voice` decides how rows and codes
are worded in all three.
"""
