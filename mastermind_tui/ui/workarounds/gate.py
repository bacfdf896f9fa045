"""Lets keys, pastes and clicks through to Textual one at a time, in the order in which they came.

Textual gives each kind of input a different queue, so in a burst they overtake one another, and
those sent while a screen opens reach the one before it.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from textual import events
from textual.app import App
from textual.message_pump import MessagePump

from mastermind_tui.ui.workarounds.double_clicks import DoubleClicks
from mastermind_tui.ui.workarounds.parser import EscapeAndKey

_LAYOUT_PATIENCE = 2  # Only a screen that closes while it is laid out takes this many seconds.
_SAME_KEYS = {
    "ctrl+j": "enter",  # Enter arrives like this if it is typed before the game has started.
    "ctrl+h": "backspace",
    "ctrl+\N{CYRILLIC SMALL LETTER ES}": "ctrl+c",  # the same key on a Cyrillic layout
}


class InputGate:
    def __init__(self, app: App[None], deliver: Callable[[events.Event], Awaitable[None]]) -> None:
        self._app, self._deliver = app, deliver
        self._double_clicks = DoubleClicks(app)
        self._waiting: asyncio.Queue[events.Event] = asyncio.Queue()
        self._launched = asyncio.Event()
        self._task = asyncio.create_task(self._run())
        self._task.add_done_callback(self._report_failure)

    def admit(self, event: events.Event) -> None:
        if isinstance(key := event.key if isinstance(event, EscapeAndKey) else event, events.Key):
            key.key = _spelling(key)
            if key.key == "ctrl+c":  # An earlier key may be waiting for the coach.
                self._app.workers.cancel_all()
        self._waiting.put_nowait(event)

    def close(self) -> None:
        self._task.cancel()

    async def emptied(self) -> None:
        """Wait until all input has been acted on, and the screen shows the result."""
        await self._launched.wait()
        await self._waiting.join()
        await self._laid_out()

    def _report_failure(self, task: asyncio.Task[None]) -> None:
        if not task.cancelled():
            self._app.call_later(task.result)  # This raises the error where the app will report it.

    async def _run(self) -> None:
        await self._laid_out()
        self._launched.set()
        while True:
            event = await self._waiting.get()
            if isinstance(event, events.MouseDown | events.MouseUp):
                await self._laid_out()
            for meant in self._meant_by(event):
                if self._app.return_code is None:
                    await self._deliver(meant)
                    await self._acted_on()
            self._waiting.task_done()

    def _meant_by(self, event: events.Event) -> Sequence[events.Event]:
        """What the player meant, which depends on the screen that the event has come to."""
        if self._app.return_code is not None or self._double_clicks.drops(event):
            return []
        return event.keys_on(self._app.screen) if isinstance(event, EscapeAndKey) else [event]

    async def _acted_on(self) -> None:
        """Wait until the app, the top screen and its widgets have no messages left."""
        app = self._app
        while app.return_code is None:
            screen = app.screen
            # These two may be busy with an empty queue, waiting inside an action.
            await _caught_up(screen)
            await _caught_up(app)
            nodes = (*screen.walk_children(), screen, app)
            busy = [node for node in nodes if node.message_queue_size and node.is_running]
            if not busy and app.screen is screen:
                return
            for node in busy:
                await _caught_up(node)

    async def _laid_out(self) -> None:
        """Wait until the widgets are where the player will see them."""
        await self._acted_on()
        if self._app.return_code is not None:
            return
        with suppress(TimeoutError):
            async with asyncio.timeout(_LAYOUT_PATIENCE):
                await self._app.screen.wait_for_refresh()


async def _caught_up(node: MessagePump) -> None:
    reached = asyncio.Event()
    if node.call_later(reached.set):
        await reached.wait()


def _spelling(event: events.Key) -> str:
    """The name that bindings use for a key, whatever Caps Lock and the terminal make of it."""
    if event.is_printable:
        return event.key.lower().removeprefix("shift+")
    return _SAME_KEYS.get(event.key, event.key)
