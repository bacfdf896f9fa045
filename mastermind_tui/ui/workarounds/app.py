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
        """Open a screen with its size classes, which Textual would add after its first paint."""
        if isinstance(screen, Screen):
            screen.update_classes(window_of(self).classes, update=False)
        # This cache would keep up to a thousand closed widgets' painted lines in memory.
        StylesCache.get_inner_outer.cache_clear()
        return super().push_screen(screen, *arguments, **options)

    def takes(self, event: events.Event) -> bool:
        """Whether to act on a key, paste or click that has left the gate. A subclass may say no."""
        return True

    def show_at_once(self, text: str) -> None:
        """Write a line over the top of the screen, before work that keeps Textual from painting."""
        if self._driver:
            self._driver.write(f"{_CLEAR_TOP_LINE}{text}")
            self.call_later(self.refresh)

    def on_load(self) -> None:
        """Mends Textual's parser and driver, and arranges to quit cleanly on Unix."""
        mend_parser()
        mend_windows_driver()
        if not self.is_headless and sys.platform != "win32":
            from mastermind_tui.ui.workarounds.unix_driver import mend_unix_driver

            mend_unix_driver()
            # Quit in good order, rather than die with echo off and the mouse on.
            for signal_number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(signal_number, self.exit)
            if _has_terminal():
                self._watch_for_closed_window()

    @on(events.Mount)
    def _open_gate(self) -> None:
        self.gate = InputGate(self, self._deliver)

    async def _deliver(self, event: events.Event) -> None:
        if self.takes(event):
            await super().on_event(event)

    def on_ready(self) -> None:
        resume_collecting()

    def on_unmount(self) -> None:
        with suppress(AttributeError):  # The app failed before it was mounted.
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
                textuals_handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
                os.killpg(os.getpgrp(), signal.SIGTSTP)  # This returns when the shell resumes us.
                signal.signal(signal.SIGTSTP, textuals_handler)

    def panic(self, *renderables: RenderableType) -> None:
        """Exit with a failure when the input thread dies, where Textual would report success."""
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
        """Keep the first unexpected error, for the command to report in one line.

        Once the app is quitting, Textual mounts no more widgets. A screen that was just opening
        still runs its handlers, and they fail for want of those widgets. That is not an error.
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
