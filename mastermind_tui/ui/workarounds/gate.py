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
from mastermind_tui.ui.workarounds.key_names import name_for_bindings
from mastermind_tui.ui.workarounds.mouse_buttons import MouseButtons
from mastermind_tui.ui.workarounds.parser import EscapeAndKey

# A screen that closes while it is being laid out never reports that it is done.
_MOST_SECONDS_FOR_LAYOUT = 2


class InputGate:
    """Queues input, and calls `deliver` with each event once the last one has been acted on."""

    def __init__(self, app: App[None], deliver: Callable[[events.Event], Awaitable[None]]) -> None:
        self._app = app
        self._deliver = deliver
        self._mouse_buttons = MouseButtons(app)
        self._double_clicks = DoubleClicks(app)
        self._waiting: asyncio.Queue[events.Event] = asyncio.Queue()
        self._launched = asyncio.Event()  # It is set once the first screen is laid out.
        self._task = asyncio.create_task(self._deliver_in_order())
        self._task.add_done_callback(self._report_failure)

    def admit(self, event: events.Event) -> None:
        """Put an event at the end of the queue. A key is first given the name that bindings use."""
        if key := _key_in(event):
            key.key = name_for_bindings(key)
            # An earlier key may be waiting for the coach. Stopping the coach lets Ctrl+C through.
            if key.key == "ctrl+c":
                self._app.workers.cancel_all()
        self._waiting.put_nowait(event)

    def close(self) -> None:
        self._task.cancel()

    async def emptied(self) -> None:
        """Wait until all input has been acted on, and the screen shows the result."""
        await self._launched.wait()
        await self._waiting.join()
        await self._until_laid_out()

    @property
    def _is_quitting(self) -> bool:
        return self._app.return_code is not None

    def _report_failure(self, task: asyncio.Task[None]) -> None:
        if not task.cancelled():
            self._app.call_later(task.result)  # This raises the error where the app will report it.

    async def _deliver_in_order(self) -> None:
        await self._until_laid_out()
        self._launched.set()
        while True:
            event = await self._waiting.get()
            if isinstance(event, events.MouseDown | events.MouseUp):
                await self._until_laid_out()  # A click must find the widgets in their places.
            for meant in self._meant_by(event):
                if not self._is_quitting:
                    await self._deliver(meant)
                    await self._until_idle()
            self._waiting.task_done()

    def _meant_by(self, event: events.Event) -> Sequence[events.Event]:
        """The events to deliver for one event from the terminal.

        There are none for an unwanted click, and an `EscapeAndKey` becomes one key or two.
        """
        if self._is_quitting:
            return []
        if self._mouse_buttons.drops(event) or self._double_clicks.drops(event):
            return []
        if isinstance(event, EscapeAndKey):
            return event.keys_on(self._app.screen)
        return [event]

    async def _until_idle(self) -> None:
        """Wait until the app, the top screen and its widgets have no messages left."""
        app = self._app
        while not self._is_quitting:
            screen = app.screen
            # The screen and the app may be in the middle of an action although their queues are
            # empty, so they are always waited for.
            await _until_caught_up(screen)
            await _until_caught_up(app)
            nodes = (*screen.walk_children(), screen, app)
            busy = [node for node in nodes if node.message_queue_size and node.is_running]
            if not busy and app.screen is screen:
                return
            for node in busy:
                await _until_caught_up(node)

    async def _until_laid_out(self) -> None:
        """Wait until the widgets are where the player will see them."""
        await self._until_idle()
        if self._is_quitting:
            return
        with suppress(TimeoutError):
            async with asyncio.timeout(_MOST_SECONDS_FOR_LAYOUT):
                await self._app.screen.wait_for_refresh()


def _key_in(event: events.Event) -> events.Key | None:
    """The key of a key event, or the second key of an `EscapeAndKey`. Other events have none."""
    if isinstance(event, EscapeAndKey):
        return event.key
    return event if isinstance(event, events.Key) else None


async def _until_caught_up(node: MessagePump) -> None:
    """Wait until the app, screen or widget has handled the messages that it has now."""
    reached = asyncio.Event()
    is_queued = node.call_later(reached.set)  # A node that is closing takes no more messages.
    if is_queued:
        await reached.wait()
