"""Takes keys, pastes and clicks strictly in the order in which they came.

Textual hands each kind of input to a different queue, so in a burst they overtake one another,
and those sent while a screen opens are lost. Here each is acted on before the next is looked at.
"""

import asyncio
from contextlib import suppress

from textual import events
from textual.app import App
from textual.errors import NoWidget
from textual.geometry import Offset

from mastermind_tui.ui.drawing.spans import Target
from mastermind_tui.ui.screens.base import BaseScreen
from mastermind_tui.ui.widgets.canvas import Canvas

_LEFT_BUTTON, _RIGHT_BUTTON = 1, 3
_LAYOUT_PATIENCE = 2  # seconds; only a screen that has crashed takes that long
# Enter arrives as a line feed when it was typed before the game took over the terminal.
_SAME_KEYS = {"ctrl+j": "enter", "ctrl+h": "backspace"}
# Textual reports Alt and a digit as the character that a Mac would type.
_ALT_DIGITS = dict(zip("¡™£¢∞§¶•ª", "123456789", strict=True))


class OrderedInputApp(App[None]):
    _pressed: Target | None = None
    _dragging = False

    @property
    def _top(self) -> BaseScreen:
        assert isinstance(self.screen, BaseScreen)
        return self.screen

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.InputEvent | events.Paste) or event.is_forwarded:
            await super().on_event(event)
        elif self.return_code is not None or not isinstance(self.screen, BaseScreen):
            return
        elif isinstance(event, events.Key):
            await self._key(event.key, event.character if event.is_printable else None)
        elif isinstance(event, events.Paste):
            self.screen.paste(event.text)
        elif isinstance(event, events.MouseEvent):
            if not isinstance(event, events.MouseMove):
                await self._laid_out()
            await super().on_event(event)  # for the wheel and the scrollbars
            await self._pointer(event, self.screen)

    async def _key(self, key: str, character: str | None) -> None:
        # A key that follows Escape closely cannot be told from Alt and that key.
        if character and character in _ALT_DIGITS and not self._top.TAKES_TYPING:
            key, character = "alt+", _ALT_DIGITS[character]
        if character and key.startswith("alt+"):
            await self._key("escape", None)
            key = character
        if self._dragging:  # a key lets go of the chip, for it may open another screen
            self._pressed, self._dragging = None, False
            self._top.carry(None, Offset())
        key = key.lower().removeprefix("shift+") if character else _SAME_KEYS.get(key, key)
        if active := self.screen.active_bindings.get(key):
            await self.run_action(active.binding.action, active.node)
        elif character:
            self._top.action_type(character)

    async def _pointer(self, event: events.MouseEvent, screen: BaseScreen) -> None:
        """Tell a click from a drag by the press and the release, wherever they fall."""
        position, pressed = event.screen_offset, self._pressed
        if isinstance(event, events.MouseDown):
            self._pressed, self._dragging = self._target_at(position), False
        elif pressed and isinstance(event, events.MouseMove):
            self._dragging = self._dragging or self._target_at(position) != pressed
            if self._dragging and pressed.gives:
                screen.carry(pressed.gives, position)
        elif pressed and isinstance(event, events.MouseUp):
            self._pressed, released = None, self._target_at(position)
            dragged, self._dragging = self._dragging, False
            if dragged:
                screen.carry(None, position)
            if action := _action(pressed, released, event.button, dragged=dragged):
                await self.run_action(action, screen)

    def _target_at(self, position: Offset) -> Target | None:
        with suppress(NoWidget):
            widget, _ = self.screen.get_widget_at(*position)
            if isinstance(widget, Canvas):
                return widget.target_at(position)
        return None

    async def _laid_out(self) -> None:
        """Wait until the widgets are where the player will see them."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_LAYOUT_PATIENCE):
                canvases = self.screen.query(Canvas)
                await asyncio.gather(*(canvas.wait_for_refresh() for canvas in canvases))


def _action(pressed: Target, released: Target | None, button: int, *, dragged: bool) -> str | None:
    if released == pressed and not dragged:
        return {_LEFT_BUTTON: pressed.click, _RIGHT_BUTTON: pressed.right_click}.get(button)
    if released and released.place is not None and pressed.gives and button == _LEFT_BUTTON:
        return f"paint({released.place},{pressed.gives})"
    return None
