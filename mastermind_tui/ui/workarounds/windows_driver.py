"""Mends how Textual reads and writes a Windows console, by patching its driver modules."""

import sys
from types import ModuleType
from typing import Any

_ASK_FOR_KITTY_KEYS = "\x1b[>1u"
_ASK_FOR_PLAIN_KEYS = "\x1b[>0u"


def mend_windows_driver() -> None:
    """Mend Textual's Windows driver, if it has been loaded.

    The driver is looked up in `sys.modules`, since importing it fails on other systems.
    """
    if windows_driver := sys.modules.get("textual.drivers.windows_driver"):
        _ask_for_no_kitty_keys(windows_driver)
        _quit_if_input_dies(windows_driver.win32)


def _ask_for_no_kitty_keys(windows_driver: ModuleType) -> None:
    """Stop Textual from turning on the kitty keyboard protocol.

    Under that protocol, Ctrl+C on a Greek layout would arrive as Ctrl+Psi.
    """
    write = windows_driver.WindowsDriver.write

    def mended_write(driver: Any, text: str) -> None:
        write(driver, _ASK_FOR_PLAIN_KEYS if text == _ASK_FOR_KITTY_KEYS else text)

    windows_driver.WindowsDriver.write = mended_write


def _quit_if_input_dies(win32: ModuleType) -> None:
    """Make the app quit if Textual's input thread dies.

    Textual would only log the error, and the game would hang.
    """
    read_input = win32.EventMonitor.run

    def mended_run(thread: Any) -> None:
        read_input(thread)  # This returns when the thread is told to stop, or after an error.
        was_told_to_stop = thread.exit_event.is_set()
        if not was_told_to_stop:
            thread.app.call_later(thread.app.panic)  # `panic` quits the app with an error.

    win32.EventMonitor.run = mended_run
