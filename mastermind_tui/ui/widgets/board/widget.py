"""The board as a widget: it follows a model, and turns clicks and drags into messages."""

import math
from collections.abc import Callable

from textual import events
from textual.geometry import Offset
from textual.message import Message
from textual.reactive import var

from mastermind_tui.game.model.observable import Observable
from mastermind_tui.ui.widgets.board import motion
from mastermind_tui.ui.widgets.board.geometry import geometry_for
from mastermind_tui.ui.widgets.board.layout import View, board_lines
from mastermind_tui.ui.widgets.board.scene import Part, Scene, Spot
from mastermind_tui.ui.widgets.drawing import Drawing
from mastermind_tui.ui.widgets.following import Follower
from mastermind_tui.ui.widgets.pieces import chip
from mastermind_tui.ui.widgets.spans import Line, overlaid
from mastermind_tui.ui.window import window_of

_LEFT_BUTTON, _RIGHT_BUTTON = 1, 3
# On a board that scrolls, these go to the palette, the active row, the labels and two markers.
_LINES_BESIDES_ROWS = 5


class Board(Drawing, Follower):
    DEFAULT_CSS = """
    Board {
        width: 1fr;
        height: 1fr;
        background: $surface;
    }
    """

    class Picked(Message):
        """A number was clicked in the palette."""

        def __init__(self, number: int) -> None:
            super().__init__()
            self.number = number

    class Placed(Message):
        """A number was dropped on a cell, or copied to it from a played row."""

        def __init__(self, place: int, number: int) -> None:
            super().__init__()
            self.place, self.number = place, number

    class Cycled(Message):
        def __init__(self, place: int, step: int) -> None:
            super().__init__()
            self.place, self.step = place, step

    class Erased(Message):
        pass

    class Submitted(Message):
        pass

    shows_cursor = var(True, init=False)
    labelled = var(True, init=False)
    since_guess = var(math.inf, init=False)  # seconds, while the feedback is being revealed

    def __init__(
        self, model: Observable, scene: Callable[[], Scene], extra_lines: tuple[int, int] = (0, 0)
    ) -> None:
        """Under the board are a message, the keys, and `extra_lines` in a short or high window."""
        super().__init__()
        self.model, self._make_scene, self._extra_lines = model, scene, extra_lines
        self._scene = scene()
        self._scroll = 0
        self._pressed: Spot | None = None
        self._dragged_to: Offset | None = None

    @property
    def motion_left(self) -> float:
        """Seconds until the board is still."""
        return max(motion.duration(self._scene) - self.since_guess, 0)

    def model_changed(self) -> None:
        before, self._scene = self._scene, self._make_scene()
        self._scroll = 0
        self._let_go()
        if self._scene != before:
            self.skip_motion()
        if self._scene.turns and self._scene.turns[:-1] == before.turns:
            self._reveal()
        self.redraw()

    def skip_motion(self) -> None:
        self.app.animator.force_stop_animation(self, "since_guess")
        self.since_guess = math.inf

    def page(self, pages: int) -> None:
        self._scroll_by(pages * max(self.size.height - _LINES_BESIDES_ROWS, 1))

    def draw(self) -> list[Line]:
        scene, (width, height) = self._scene, self.size
        window, frame = window_of(self), motion.frame_at(self.since_guess, scene.rules.length)
        # This ignores the real height, so that a long message changes no size and moves no row.
        lines_under = (3 if window.short else 4) + window.tall + self._extra_lines[window.high]
        geometry = geometry_for(
            scene.rules, width, self.app.size.height - self.region.y - lines_under
        )
        view = View(
            height, self.app.size.width, frame, self._scroll, self.shows_cursor, self.labelled
        )
        lines = board_lines(scene, geometry, view)
        if 0 < frame.confetti < 1 and scene.code and scene.turns[-1].wins:
            lines = motion.with_confetti(lines, width, frame.confetti)
        if self._pressed and self._pressed.number and self._dragged_to:
            x, y = (self._dragged_to - (1, 0)).clamp(max(width - 2, 1), height)
            number = self._pressed.number
            lines[y] = overlaid(lines[y], x, chip(number)._replace(text=f"‹{number}›"))
        return lines

    def watch_shows_cursor(self) -> None:
        self.redraw()

    watch_labelled = watch_since_guess = watch_shows_cursor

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
        """End a click or a drag. Textual's own click also comes after a drag away and back."""
        pressed, released, dragged = self._pressed, self._spot_at(event.offset), self._dragged_to
        self._let_go()
        self.redraw()
        if not (pressed and released):
            return
        if released == pressed and not dragged:
            self._click(pressed, event.button)
        elif pressed.number and released.part is Part.CELL and event.button == _LEFT_BUTTON:
            self.post_message(self.Placed(released.place, pressed.number))

    def on_mouse_release(self) -> None:
        """Cancel a press or a drag when another screen opens."""
        if self.app.mouse_captured is not self:
            self._let_go()
            self.redraw()

    def on_mouse_scroll_up(self) -> None:
        self._scroll_by(-1)

    def on_mouse_scroll_down(self) -> None:
        self._scroll_by(1)

    def _click(self, spot: Spot, button: int) -> None:
        if button == _RIGHT_BUTTON and spot.part is Part.CELL:
            self.post_message(self.Cycled(spot.place, -1))
        if button != _LEFT_BUTTON:
            return
        match spot.part:
            case Part.CELL:
                self.post_message(self.Cycled(spot.place, 1))
            case Part.PALETTE:
                self.post_message(self.Picked(spot.number))
            case Part.PLAYED_CHIP:
                self.post_message(self.Placed(spot.place, spot.number))
            case Part.ERASE:
                self.post_message(self.Erased())
            case Part.BUTTON:
                self.post_message(self.Submitted())
            case Part.SCROLL_UP:
                self.page(-1)
            case Part.SCROLL_DOWN:
                self.page(1)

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
        """Scroll, but never past the end, so that scrolling back has an effect at once."""
        step, shown = 1 if rows > 0 else -1, self.draw()
        for _ in range(abs(rows)):
            self._scroll += step
            before, shown = shown, self.draw()
            if shown == before:
                self._scroll -= step
                break
        self.redraw()
