"""Asks questions on standard output and reads the answers from standard input."""

import errno
import io
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from mastermind_tui.cli.output import Failure
from mastermind_tui.cli.signals import interrupted_by_signals
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.text.reading import LONGEST_LINE, tidy

T = TypeVar("T")

_QUIT_WORDS = ("quit", "q", "exit")


class Quit(Exception):
    """The player typed `quit`."""


class Prompt:
    """The questions of one game. It is `interactive` if a person answers at a terminal."""

    def __init__(self) -> None:
        if isinstance(sys.stdin, io.TextIOWrapper):
            # Undecodable bytes are kept for `tidy` to refuse, and any line end is accepted.
            sys.stdin.reconfigure(errors="surrogateescape", newline=None)
        self.interactive = sys.stdin.isatty() and sys.stdout.isatty()
        self._was_cut_short = False  # It is true while the rest of a long line is unread.

    def run_allowing_quit(self, play: Callable[[], None]) -> None:
        """Calls `play`, and returns normally if the player leaves before it has finished.

        The player can leave by typing `quit`, by Ctrl+C, by SIGTERM or SIGHUP, or by closing the
        terminal's window.
        """
        try:
            with interrupted_by_signals():
                play()
        except Quit:
            pass
        except KeyboardInterrupt:
            if self.interactive:
                with suppress(OSError):  # The window has closed.
                    print()  # This ends the line of the unanswered question.
        except OSError as error:
            window_closed = self.interactive and error.errno == errno.EIO
            if not window_closed:
                raise

    def ask(self, question: str, read: Callable[[str], T], default: str = "") -> T:
        """Asks until `read` accepts an answer, and returns the result of `read`.

        `read` rejects an answer by raising a `Refusal`, which is printed. An empty line stands for
        `default`, or is skipped if there is no default. Raises `Quit` if the player types `quit`.
        """
        self._show(question)
        while True:
            try:
                answer = tidy(self._next_line()) or default
                if answer.lower() in _QUIT_WORDS:
                    raise Quit
                if answer:
                    return read(answer)
                if self.interactive:  # An empty line in a pipe does not repeat the question.
                    self._show(question)
            except Refusal as refusal:
                print(refusal)
                self._show(question)

    def _show(self, question: str) -> None:
        # On a terminal, the player's Enter ends the line. Piped input is not echoed, so the line
        # has to be ended here.
        print(question, end=" " if self.interactive else "\n", flush=True)

    def _next_line(self) -> str:
        """The next line of input, without its line end. Raises a `Failure` if the input has ended.

        A line that is too long is returned cut short, and the next call skips the rest of it.
        """
        while True:
            is_rest_of_long_line = self._was_cut_short
            text = sys.stdin.readline(LONGEST_LINE + 1)  # The extra one is for the line end.
            if not text:
                if self.interactive:
                    print()  # This ends the line of the unanswered question.
                raise Failure("the input ended before the game did.")
            self._was_cut_short = len(text) > LONGEST_LINE and not text.endswith("\n")
            if not is_rest_of_long_line:
                return text.removesuffix("\n")
