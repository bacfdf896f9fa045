"""Runs the game on Textual's Windows driver, over a pty that stands in for the console."""

import ctypes
import os
import runpy
import select
import sys
import tty
from unittest.mock import Mock

_KEY_EVENT, _WAIT_TIMEOUT = 1, 0x102


def _wait(_count, _handles, _for_all, milliseconds):
    return 0 if select.select([0], [], [], milliseconds.value / 1000)[0] else _WAIT_TIMEOUT


def _read(_handle, records, most, count):
    typed = os.read(0, most).decode()
    for record, character in zip(records._obj, typed, strict=False):
        record.EventType = _KEY_EVENT
        record.Event.KeyEvent.bKeyDown = True
        record.Event.KeyEvent.uChar.UnicodeChar = character
    count._obj.value = len(typed)


if __name__ == "__main__":
    import asyncio  # noqa: F401  it would take the stand-in msvcrt for Windows itself

    kernel = Mock(WaitForMultipleObjects=_wait, ReadConsoleInputW=_read)
    kernel.GetStdHandle.return_value = 1
    ctypes.WinDLL = Mock(return_value=kernel)
    sys.modules["msvcrt"] = Mock()
    os.environ["TEXTUAL_DRIVER"] = "textual.drivers.windows_driver:WindowsDriver"
    tty.setraw(0)
    runpy.run_module("mastermind_tui")
