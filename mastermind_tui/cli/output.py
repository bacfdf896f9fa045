"""Exit statuses, and the one line in which an error is told."""

import sys

PROGRAM = "mastermind-tui"
DONE, UNFINISHED, BAD_USAGE = 0, 1, 2


class Failure(Exception):
    """Ends the program with one line on standard error."""

    def __init__(self, reason: str, status: int = UNFINISHED) -> None:
        super().__init__(reason)
        self.status = status


def warn(text: str) -> None:
    """One line on standard error, with nothing in it that a terminal would obey."""
    line = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
    if sys.stderr:
        print(f"{PROGRAM}: {line}", file=sys.stderr)
