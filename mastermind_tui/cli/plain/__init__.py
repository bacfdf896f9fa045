"""Plain mode: the game as prompts and lines, for screen readers and scripts.

`game` plays one game, and is all that a piped game needs. On a terminal, `session` saves games
and goes from one to the next, and `course` sets the lessons. `voice` words the rows for each.
"""
