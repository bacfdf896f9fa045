"""Named SQL conditions on the table of games. The module `schema` explains the columns.

SQLite uses a partial index only if the query repeats the terms of the index's WHERE clause. The
conditions here therefore spell those terms exactly as `schema` does.

A grade is a puzzle's difficulty. A posted puzzle is one that the player brought, and has no grade.
"""

from mastermind_tui.game.ladder import GRADES

# These are lists of columns.
RULES = "length, guesses, symbols, repeats, hard"
LEVEL = "length, symbols, grade"

# These take the values of a `Rules` or a `Level` as their parameters.
HAS_RULES = f"({RULES}) = (?, ?, ?, ?, ?)"
HAS_LEVEL = f"({LEVEL}) = (?, ?, ?)"

HAS_KNOWN_GRADE = f"grade IN ({', '.join(map(repr, GRADES))})"

# Every game is of one of these kinds, or else is a posted puzzle.
# `day > ''` says that there is a day, in a way that lets SQLite use the index of days.
IS_ORDINARY_GAME = "day IS NULL AND grade IS NULL AND NOT posted"
IS_DAILY_GAME = "day > '' AND grade IS NULL"
IS_LADDER_PUZZLE = "grade IS NOT NULL AND day IS NULL"
IS_DAILY_PUZZLE = f"day > '' AND {HAS_KNOWN_GRADE}"

IS_PUZZLE = "(grade IS NOT NULL OR posted)"

# `ended = 0` and `ended = 1` let SQLite use the index of that column. A bare `ended` does not.
IS_UNDER_WAY = "ended = 0"
# The column `made` is the number of guesses made. A game that was abandoned before its first guess
# has ended too, but does not count as played out.
WAS_PLAYED_OUT = "ended = 1 AND made"
# A game is worth continuing if it has a guess, a half-typed row or a mark. So is a game with a code
# that a friend set, which is stored as not `counted`.
IS_WORTH_CONTINUING = "(made OR draft != '' OR marks != '' OR NOT counted)"
COUNTS_IN_STATISTICS = "ended AND counted AND made"
