"""Exit statuses, errors and progress on standard error, and the encodings of the streams."""

import codecs
import errno
import io
import locale
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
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
    with suppress(OSError):  # The window has closed.
        print(f"{PROGRAM}: {line}", file=sys.stderr)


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
        if sys.stderr.isatty():
            shown = form.format(done, total)
            print(f"\r{shown}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if shown:
            print(f"\r{' ' * len(shown + '^C')}\r", end="", file=sys.stderr, flush=True)


def prepare_streams() -> None:
    """Give files and pipes UTF-8, and a terminal its locale's encoding, even in UTF-8 mode."""
    local = codecs.lookup(locale.getencoding()).name
    # The C locale says ASCII only because none was chosen, and a Windows console takes UTF-8.
    of_terminal = None if local in ("utf-8", "ascii") or sys.platform == "win32" else local
    for name in ("stdin", "stdout", "stderr"):
        # A closed stream is None, which `print` would take to mean standard output.
        stream = getattr(sys, name) or io.TextIOWrapper(io.BytesIO())
        if isinstance(stream, io.TextIOWrapper):
            encoding = of_terminal if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace", line_buffering=True)
        setattr(sys, name, stream)


def is_utf_8(stream: TextIO) -> bool:
    """Whether pegs and bars can be written to it."""
    return codecs.lookup(stream.encoding or "utf-8").name == "utf-8"


def is_closed_pipe(error: Exception) -> bool:
    closed = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)
    return isinstance(error, OSError) and error.errno in closed and not error.filename


def flush_streams() -> None:
    """Silence a stream that cannot be written, or Python complains as it flushes it at exit."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
