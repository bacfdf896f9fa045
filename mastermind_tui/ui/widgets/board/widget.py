"""The board as a widget: it follows a model, and turns clicks and drags into messages."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from textual import events
from textual.geometry import Offset, Size
from textual.message import Message
from textual.reactive import var

from mastermind_tui.game.model.observable import Observable
from mastermind_tui.ui.widgets.board import motion
from mastermind_tui.ui.widgets.board.geometry import Geometry, geometry_for
from mastermind_tui.ui.widgets.board.layout import View, board_lines
from mastermind_tui.ui.widgets.board.scene import BoardPart, Scene, Spot
from mastermind_tui.ui.widgets.drawing import STEP_OF_BUTTON, Drawing
from mastermind_tui.ui.widgets.following import Follower
from mastermind_tui.ui.widgets.pieces import chip
from mastermind_tui.ui.widgets.spans import Line, overlaid

# On a board that scrolls, these go to the palette, the active row, the code and two markers.
_LINES_BESIDES_ROWS = 5


class Board(Drawing, Follower):
    DEFAULT_CSS = "Board { height: 1fr; background: $surface; }"

    @dataclass
    class Clicked(Message):
        spot: Spot
        step: int  # It is 1 for the left button, and -1 for the right.

    @dataclass
    class Dropped(Message):
        """A chip was dragged onto a cell."""

        place: int
        number: int

    since_guess = var(math.inf, init=False)  # seconds, while the pegs are being revealed

    def __init__(
        self, model: Observable, scene: Callable[[], Scene], room: Callable[[], Size]
    ) -> None:
        """`room` is what the board may take while the message has its usual length."""
        super().__init__()
        self.model, self._make_scene, self._room = model, scene, room
        self._scene = scene()
        self._scroll = 0
        self._pressed: Spot | None = None
        self._dragged_to: Offset | None = None

    @property
    def motion_left(self) -> float:
        """Seconds until the board is still."""
        return max(motion.duration(self._scene) - self.since_guess, 0)

    def geometry(self, room: Size | None = None) -> Geometry:
        scene, room = self._scene, room or self._room()
        extra = max((len(aside.text) for aside in scene.asides), default=0)
        return geometry_for(scene.rules, len(scene.turns), room, extra, scene.least_height)

    def model_changed(self) -> None:
        before, self._scene = self._scene, self._make_scene()
        self._scroll = 0
        self._let_go()
        if self._scene != before:
            self.skip_motion()
        if self._scene.turns and self._scene.turns[:-1] == before.turns:
            self._reveal()
        self.styles.width, self.styles.max_height = self.geometry().size
        self.redraw()

    def skip_motion(self) -> None:
        self.app.animator.force_stop_animation(self, "since_guess")
        self.since_guess = math.inf

    def page(self, pages: int) -> None:
        self._scroll_by(pages * max(self.size.height - _LINES_BESIDES_ROWS, 1))

    def draw(self) -> list[Line]:
        scene, (width, height) = self._scene, self.size
        frame = motion.frame_at(self.since_guess, scene.rules.length)
        lines = board_lines(scene, self.geometry(), View(height, frame, self._scroll))
        if 0 < frame.confetti < 1 and scene.code and scene.turns[-1].wins:
            lines = motion.with_confetti(lines, width, frame.confetti)
        if self._pressed and self._pressed.number and self._dragged_to:
            x, y = (self._dragged_to - (1, 0)).clamp(max(width - 2, 1), height)
            number = self._pressed.number
            lines[y] = overlaid(lines[y], x, chip(number)._replace(text=f"‹{number}›"))
        return lines

    def watch_since_guess(self) -> None:
        self.redraw()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._let_go()
        self._pressed = self._spot_at(event.offset)
        if self._pressed:
            self.capture_mouse()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self._pressed and (self._dragged_to or self._spot_at(event.offset) != self._pressed):
            self._dragged_to = event.offset
            self.redraw()

    def on_mouse_up(self, event: events.MouseUp) -> None:
        """Ends a click or a drag. Textual's own click also comes after a drag away and back."""
        pressed, released, dragged = self._pressed, self._spot_at(event.offset), self._dragged_to
        self._let_go()
        self.redraw()
        if not (pressed and released and (step := STEP_OF_BUTTON.get(event.button))):
            return
        if released != pressed or dragged:
            if pressed.number and released.part is BoardPart.CELL and step > 0:
                self.post_message(self.Dropped(released.place, pressed.number))
        elif pressed.part is BoardPart.SCROLL:
            self.page(pressed.place)
        elif step > 0 or pressed.part in (BoardPart.CELL, BoardPart.PLAYED_CHIP):
            self.post_message(self.Clicked(pressed, step))

    def on_mouse_release(self) -> None:
        """Cancels a press or a drag when another screen opens."""
        if self.app.mouse_captured is not self:
            self._let_go()
            self.redraw()

    def on_mouse_scroll_up(self) -> None:
        self._scroll_by(-1)

    def on_mouse_scroll_down(self) -> None:
        self._scroll_by(1)

    def _spot_at(self, offset: Offset) -> Spot | None:
        target = self.target_at(offset)
        return target if isinstance(target, Spot) else None

    def _let_go(self) -> None:
        self._pressed = self._dragged_to = None
        self.release_mouse()

    def _reveal(self) -> None:
        if self.app.animation_level != "none":
            seconds = motion.duration(self._scene)
            self.since_guess = 0.0
            self.animate("since_guess", seconds, duration=seconds, easing="linear", level="basic")

    def _scroll_by(self, rows: int) -> None:
        """Scrolls, but never past the end, so that scrolling back has an effect at once."""
        step, shown = 1 if rows > 0 else -1, self.draw()
        for _ in range(abs(rows)):
            self._scroll += step
            before, shown = shown, self.draw()
            if shown == before:
                self._scroll -= step
                break
        self.redraw()
