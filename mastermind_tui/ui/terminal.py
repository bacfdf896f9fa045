"""Keeps the terminal sound whatever happens: signals, stray bytes, a window that has closed."""

import asyncio
import codecs
import io
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any


def quit_on_signals(quit_app: Callable[[], None]) -> None:
    """Quit in good order, rather than die with echo off and the mouse on."""
    loop = asyncio.get_running_loop()
    for name in ("SIGTERM", "SIGHUP", "SIGINT"):
        with suppress(AttributeError, NotImplementedError):  # Windows has fewer
            loop.add_signal_handler(getattr(signal, name), quit_app)


def quit_when_window_closes(quit_app: Callable[[], None]) -> None:
    """A parent such as `make` keeps SIGHUP to itself, and Textual would spin on the dead input."""

    def check() -> None:
        if os.isatty(0):
            asyncio.get_running_loop().call_later(1, check)
        else:
            quit_app()

    if os.isatty(0):
        check()


def tolerate_stray_bytes() -> None:
    """Textual's input thread dies on a byte that is not UTF-8, and offers no setting for it."""
    if sys.platform != "win32":
        from textual.drivers import linux_driver

        vars(linux_driver)["getincrementaldecoder"] = lambda encoding: partial(
            codecs.getincrementaldecoder(encoding), errors="replace"
        )


def tolerate_hang_up() -> None:
    """Textual's writer dies when the window closes, and the app would wait for it forever."""
    if sys.platform != "win32" and (stream := sys.__stderr__):
        forgiving = io.BufferedWriter(_ForgivingFile(stream.fileno(), "w", closefd=False))
        vars(sys)["__stderr__"] = io.TextIOWrapper(forgiving, stream.encoding, stream.errors)


class _ForgivingFile(io.FileIO):
    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except OSError:
            return memoryview(data).nbytes
