"""Keeps the terminal sound whatever happens: signals, stray bytes, a window that has closed."""

import asyncio
import codecs
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial


def quit_on_signals(quit_app: Callable[[], None]) -> None:
    """Quit in good order, rather than die with echo off and the mouse on."""
    loop = asyncio.get_running_loop()
    for name in ("SIGTERM", "SIGHUP", "SIGINT"):
        with suppress(AttributeError, NotImplementedError):  # Windows has fewer
            loop.add_signal_handler(getattr(signal, name), quit_app)


def tolerate_stray_bytes() -> None:
    """Textual's input thread dies on a byte that is not UTF-8, and offers no setting for it."""
    if sys.platform != "win32":
        from textual.drivers import linux_driver

        vars(linux_driver)["getincrementaldecoder"] = lambda encoding: partial(
            codecs.getincrementaldecoder(encoding), errors="replace"
        )
