"""Exit statuses, errors and progress on standard error, and the encodings of the streams."""

import codecs
import io
import locale
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TextIO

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
        try:
            print(f"{PROGRAM}: {line}", file=sys.stderr)
        except OSError:  # The window has closed.
            discard_output(sys.stderr)


def tell_news(news: Sequence[str], *, fatal: bool = False) -> None:
    """A warning for each piece of news or, if the command cannot go on, one failure."""
    if fatal:
        raise Failure(" ".join(news))
    for line in news:
        warn(line)


@contextmanager
def progress_line(form: str) -> Iterator[Callable[[int, int], None]]:
    """A function that shows how much of how much is done, on a terminal, until the work ends."""
    shown = ""

    def show(done: int, total: int) -> None:
        nonlocal shown
        if sys.stderr and sys.stderr.isatty():
            shown = form.format(done, total)
            print(f"\r{shown}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if shown:
            print(f"\r{' ' * len(shown + '^C')}\r", end="", file=sys.stderr, flush=True)


def follow_locale() -> None:
    """Give a terminal the encoding of its locale, which Python's UTF-8 mode would ignore."""
    encoding = codecs.lookup(locale.getencoding()).name
    # The C locale says ASCII only because none was chosen, and a Windows console takes UTF-8.
    if encoding not in ("utf-8", "ascii") and sys.platform != "win32":
        for stream in (sys.stdin, sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper) and stream.isatty():
                stream.reconfigure(encoding=encoding, errors=stream.errors)


def is_utf_8(stream: TextIO | None) -> bool:
    """Whether pegs and bars can be written to it."""
    return stream is not None and codecs.lookup(stream.encoding or "utf-8").name == "utf-8"


def discard_output(stream: TextIO) -> None:
    """Silence a stream whose reader has gone, or Python complains as it flushes it at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
