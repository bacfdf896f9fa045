"""Textual's app, patched to keep input in order and to restore the terminal however it ends."""

import asyncio
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from rich.console import RenderableType
from textual import events, on
from textual._styles_cache import StylesCache
from textual.app import App, SuspendNotSupported
from textual.binding import Binding
from textual.filter import LineFilter
from textual.screen import Screen

from mastermind_tui.ui.window import window_of
from mastermind_tui.ui.workarounds.filters import ConsoleGlyphs, PlainBlack
from mastermind_tui.ui.workarounds.gate import InputGate
from mastermind_tui.ui.workarounds.launch import on_linux_console, resume_collecting
from mastermind_tui.ui.workarounds.parser import mend_parser
from mastermind_tui.ui.workarounds.windows_driver import mend_windows_driver

_CLEAR_TOP_LINE = "\x1b[H\x1b[0m\x1b[2K"
_SECONDS_BETWEEN_WINDOW_CHECKS = 1


class PatchedApp(App[None], inherit_bindings=False):
    BINDINGS = [
        Binding("ctrl+c,ctrl+q", "quit", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
    ]

    gate: InputGate

    def __init__(self) -> None:
        super().__init__(ansi_color=True)
        self.failure: Exception | None = None  # This is the first unexpected error, if any.
        self._own_filters: list[LineFilter] = []
        if on_linux_console():
            self._own_filters.append(ConsoleGlyphs())
        if self.console.color_system == "standard":  # That is Rich's name for 16 colours.
            self._own_filters.append(PlainBlack())

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._own_filters]

    def push_screen(self, screen: Any, *arguments: Any, **options: Any) -> Any:
        """Open a screen, after giving it the CSS classes for the window's size.

        Textual would add those classes only after painting the screen once with the wrong layout.
        """
        if isinstance(screen, Screen):
            size_classes = window_of(self).classes
            screen.update_classes(size_classes, update=False)
        # This cache of Textual's keeps up to a thousand closed widgets' painted lines in memory.
        # Clearing it whenever a screen opens stops the memory from growing.
        StylesCache.get_inner_outer.cache_clear()
        return super().push_screen(screen, *arguments, **options)

    def takes(self, event: events.Event) -> bool:
        """Whether to act on a key, paste or click. A subclass may override this to ignore input."""
        return True

    def show_at_once(self, text: str) -> None:
        """Write a line of text straight to the terminal, over the top line of the screen.

        This is for announcing slow work, during which Textual cannot paint. The screen is repainted
        once the work is over.
        """
        if self._driver:
            self._driver.write(f"{_CLEAR_TOP_LINE}{text}")
            self.call_later(self.refresh)

    def on_load(self) -> None:
        """Mends Textual's parser and driver, and arranges to quit cleanly on Unix."""
        mend_parser()
        mend_windows_driver()
        if not self.is_headless and sys.platform != "win32":
            # This is imported here because the import would fail on Windows.
            from mastermind_tui.ui.workarounds.unix_driver import mend_unix_driver

            mend_unix_driver()
            # By default these signals would kill the process at once, which would leave the
            # terminal with its echo turned off and its mouse reporting turned on.
            for signal_number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(signal_number, self.exit)
            if _has_terminal():
                self._watch_for_closed_window()

    @on(events.Mount)
    def _open_gate(self) -> None:
        """Start the gate, a queue that lets input through one event at a time."""
        self.gate = InputGate(self, self._deliver)

    async def _deliver(self, event: events.Event) -> None:
        """Hand Textual an event that has come through the gate, unless the app ignores it."""
        if self.takes(event):
            await super().on_event(event)

    def on_ready(self) -> None:
        resume_collecting()  # The garbage collector was paused to speed up the launch.

    def on_unmount(self) -> None:
        with suppress(AttributeError):  # There is no gate if the app failed before it was mounted.
            self.gate.close()

    async def on_event(self, event: events.Event) -> None:
        """Send new input through the gate, which keeps it in order. Pass other events to Textual.

        Input that is marked as forwarded is not new: it has already been through the gate.
        """
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            self.gate.admit(event)
        else:
            await super().on_event(event)

    def action_suspend_process(self) -> None:
        """Suspend the game for Ctrl+Z, together with its whole process group.

        If only this process stopped, a parent such as `make` would be left waiting.
        """
        if not self.is_headless and sys.platform != "win32":
            with suppress(SuspendNotSupported), self.suspend():
                # Only the signal's default action stops a process, so Textual's is set aside.
                textuals_handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
                os.killpg(os.getpgrp(), signal.SIGTSTP)  # This returns when the shell resumes us.
                signal.signal(signal.SIGTSTP, textuals_handler)

    def panic(self, *renderables: RenderableType) -> None:
        """Exit with return code 1, as well as doing what Textual's `panic` does.

        Textual calls `panic` when its input thread dies, but would then exit with return code 0.
        """
        self.exit(return_code=1)
        super().panic(*renderables)

    def _watch_for_closed_window(self) -> None:
        """Keep checking that the terminal is there, and quit once it has gone.

        A game that was started by `make` gets no SIGHUP when its window closes, and Textual would
        go on reading for ever.
        """
        if _has_terminal():
            loop = asyncio.get_running_loop()
            loop.call_later(_SECONDS_BETWEEN_WINDOW_CHECKS, self._watch_for_closed_window)
        else:
            self.exit()

    def _handle_exception(self, error: Exception) -> None:
        """Keep the first unexpected error in `failure`, so that it can be reported after exit.

        Errors during a normal exit are ignored. Textual mounts no more widgets once the app is
        quitting, but a screen that was just opening still runs its handlers. Those handlers then
        fail harmlessly, because the screen's widgets are missing.
        """
        is_quitting_normally = self.return_code == 0
        if is_quitting_normally:
            return
        self.failure = self.failure or error
        super()._handle_exception(error)

    def _print_error_renderables(self) -> None:
        """Print Textual's traceback only when debugging, since a player must never see one."""
        if self.debug:
            super()._print_error_renderables()


def _has_terminal() -> bool:
    standard_input = 0
    return os.isatty(standard_input)
