"""Lets keys, pastes and clicks through to Textual one at a time, in the order in which they came.

Textual routes each kind of input through a different queue, so events that arrive in a burst can
overtake one another. Also, input that arrives while a screen is opening would go to the previous
screen.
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

# The wait for a layout needs a limit, since a screen that closes meanwhile never ends the wait.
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
        if (key := _key_in(event)) is not None:
            key.key = name_for_bindings(key)
            # The queue may be held up by an earlier key whose handler is waiting for a background
            # job. Cancelling the jobs ends that wait, so that Ctrl+C takes effect at once.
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
        """If the gate's task has failed, pass its error on to the app to be reported."""
        if not task.cancelled():  # The task loops for ever, so any other end is a failure.
            self._app.call_later(task.result)  # Calling `task.result` raises the task's error.

    async def _deliver_in_order(self) -> None:
        await self._until_laid_out()
        self._launched.set()
        while True:
            event = await self._waiting.get()
            if isinstance(event, events.MouseDown | events.MouseUp):
                await self._until_laid_out()  # A click must find the widgets in their places.
            for event_to_deliver in self._events_to_deliver(event):
                if not self._is_quitting:
                    await self._deliver(event_to_deliver)
                    await self._until_idle()
            self._waiting.task_done()

    def _events_to_deliver(self, event: events.Event) -> Sequence[events.Event]:
        """The events to deliver for one event from the terminal.

        An unwanted click gives no events. An `EscapeAndKey` gives either one Alt key, or Escape and
        then the other key. Any other event is delivered as it is.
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
            # An empty queue does not prove that the screen or the app is idle, since either may
            # still be handling its last message. So always wait for both.
            await _until_caught_up(screen)
            await _until_caught_up(app)
            nodes = (*screen.walk_children(), screen, app)
            busy_nodes = [node for node in nodes if node.message_queue_size and node.is_running]
            is_same_screen = app.screen is screen  # A new screen must be waited for in its turn.
            if is_same_screen and not busy_nodes:
                return
            for node in busy_nodes:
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
    caught_up = asyncio.Event()
    # The callback goes to the end of the node's queue, so it runs after the present messages. A
    # node that is closing refuses the callback, and then there is nothing to wait for.
    is_queued = node.call_later(caught_up.set)
    if is_queued:
        await caught_up.wait()
