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

# These are the exit statuses.
DONE = 0
UNFINISHED = 1
BAD_USAGE = 2


class Failure(Exception):
    """Ends the program with one line on standard error."""

    def __init__(self, reason: str, status: int = UNFINISHED) -> None:
        super().__init__(reason)
        self.status = status


def warn(text: str) -> None:
    """Prints one line on standard error. Control characters in the text are shown as escapes."""
    line = "".join(map(_printable, text))
    with suppress(OSError):  # The window has closed.
        print(f"{PROGRAM}: {line}", file=sys.stderr)


def _printable(character: str) -> str:
    r"""The character itself if it can be printed, and otherwise its escape, such as `\x1b`."""
    return character if character.isprintable() else character.encode("unicode_escape").decode()


def tell_news(news: Sequence[str], *, fatal: bool = False) -> None:
    """Prints each message as a warning. If `fatal`, raises one `Failure` with them all instead."""
    if fatal:
        raise Failure(" ".join(news))
    for line in news:
        warn(line)


@contextmanager
def progress_line(template: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function that shows progress on a terminal, and wipes the line at the end.

    `template` has a place for the amount done and one for the total, as in `Played {} of {}`.
    """
    shown_text = ""

    def show(done: int, total: int) -> None:
        nonlocal shown_text
        if sys.stderr.isatty():
            shown_text = template.format(done, total)
            print(f"\r{shown_text}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if shown_text:
            blank = " " * len(f"{shown_text}^C")  # The terminal may have echoed a Ctrl+C.
            print(f"\r{blank}\r", end="", file=sys.stderr, flush=True)


def prepare_streams() -> None:
    """Sets the encodings of the standard streams.

    Files and pipes get UTF-8. A terminal gets the encoding that `_encoding_of_terminal` chooses.
    """
    sys.stdin = _prepared(sys.stdin)
    sys.stdout = _prepared(sys.stdout)
    sys.stderr = _prepared(sys.stderr)


def _prepared(stream: TextIO | None) -> TextIO:
    # Python sets a standard stream to None if it was closed at startup. It is replaced by a dummy,
    # because `print(file=None)` would send error messages to standard output.
    if stream is None:
        stream = io.TextIOWrapper(io.BytesIO())
    if isinstance(stream, io.TextIOWrapper):
        encoding = _encoding_of_terminal() if stream.isatty() else "utf-8"
        stream.reconfigure(encoding=encoding, errors="replace", line_buffering=True)
    return stream


def _encoding_of_terminal() -> str | None:
    """The locale's encoding, or None if the terminal should keep the one that Python chose."""
    encoding = codecs.lookup(locale.getencoding()).name
    # Python's choice is kept in three cases. A UTF-8 locale needs no change. ASCII usually means
    # that no locale was set, rather than that the terminal is limited to ASCII. And a Windows
    # console accepts UTF-8 whatever the locale says.
    if encoding in ("utf-8", "ascii") or sys.platform == "win32":
        return None
    return encoding


def is_utf_8(stream: TextIO) -> bool:
    """Whether the stream's encoding is UTF-8, so that pegs and bars can be written to it."""
    return codecs.lookup(stream.encoding or "utf-8").name == "utf-8"


def is_closed_pipe(error: Exception) -> bool:
    """Whether the error means that the program reading our output, such as `head`, has exited."""
    # An error that names a file is about that file, and not about standard output.
    if not isinstance(error, OSError) or error.filename:
        return False
    if sys.platform == "win32":  # Windows may report a closed pipe as an invalid argument.
        return error.errno in (errno.EPIPE, errno.EINVAL)
    return error.errno == errno.EPIPE


def flush_streams() -> None:
    """Flushes standard output and standard error, and discards whatever cannot be written."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            # Python flushes the stream again at exit, and would print an error when that failed
            # too. Redirecting the stream to the null device lets that last flush succeed.
            null_device = os.open(os.devnull, os.O_WRONLY)
            os.dup2(null_device, stream.fileno())
