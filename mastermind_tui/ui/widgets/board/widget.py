"""The board as a widget: it follows a model, and turns clicks and drags into messages.

The *scene* is what the board shows. A *spot* is a thing on the board that the pointer can hit. The
*motion* is the animation that follows a guess.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

from textual import events
from textual.geometry import Offset, Size
from textual.message import Message
from textual.reactive import var

from mastermind_tui.game.model.observable import Observable
from mastermind_tui.game.text import wording
from mastermind_tui.ui.widgets.board import motion
from mastermind_tui.ui.widgets.board.geometry import Geometry, geometry_for
from mastermind_tui.ui.widgets.board.layout import View, board_lines
from mastermind_tui.ui.widgets.board.scene import BoardPart, Scene, Spot
from mastermind_tui.ui.widgets.drawing import LEFT_BUTTON, RIGHT_BUTTON, STEP_OF_BUTTON, Drawing
from mastermind_tui.ui.widgets.following import Follower
from mastermind_tui.ui.widgets.spans import Line, Span, overlaid

# A board that scrolls has a line each for the palette, the active row, the code and two markers.
_LINES_BESIDES_ROWS = 5
_PARTS_THAT_STEP_BACK = (BoardPart.CELL, BoardPart.PLAYED_CHIP)  # Only these take a right click.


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

    # The seconds since the latest guess, which drive the motion. At infinity the board is still.
    since_guess = var(math.inf, init=False)

    def __init__(
        self, model: Observable, scene: Callable[[], Scene], room: Callable[[], Size]
    ) -> None:
        """`scene` returns what to show, and `room` returns the size that the board may take.

        The room assumes that the message under the board has its usual length.
        """
        super().__init__()
        self.model = model
        self._make_scene = scene
        self._room = room
        self._scene = scene()
        self._hidden_above_count = 0  # How many played rows have scrolled out of view.
        self._pressed_spot: Spot | None = None  # Where a button of the mouse went down.
        self._dragged_to: Offset | None = None  # Where the pointer is during a drag, or else None.

    @property
    def motion_left(self) -> float:
        """The seconds until the board is still."""
        return max(motion.duration(self._scene) - self.since_guess, 0)

    def geometry(self, room: Size | None = None) -> Geometry:
        """How the board is drawn in a room of this size. The default is the room that it has."""
        scene = self._scene
        return geometry_for(
            scene.rules,
            played_count=len(scene.turns),
            room=room or self._room(),
            aside_width=max((len(aside.text) for aside in scene.asides), default=0),
            least_height=scene.least_height,
        )

    def model_changed(self) -> None:
        """Shows the model's new scene, and starts the motion if a guess has just been played."""
        old_scene = self._scene
        self._scene = self._make_scene()
        self._hidden_above_count = 0
        self._forget_press()
        if self._scene != old_scene:
            self.skip_motion()
        # A guess has just been played if the new turns are the old turns with one more at the end.
        has_new_guess = bool(self._scene.turns) and self._scene.turns[:-1] == old_scene.turns
        if has_new_guess:
            self._start_motion()
        size = self.geometry().size
        self.styles.width = size.width
        self.styles.max_height = size.height
        self.redraw()

    def skip_motion(self) -> None:
        self.app.animator.force_stop_animation(self, "since_guess")
        self.since_guess = math.inf

    def page(self, page_count: int) -> None:
        """Scrolls the played rows down by so many pages, or up if the number is negative."""
        visible_row_count = max(self.size.height - _LINES_BESIDES_ROWS, 1)
        self._scroll_by(page_count * visible_row_count)

    def draw(self) -> list[Line]:
        scene = self._scene
        frame = motion.frame_at(self.since_guess, scene.rules.length)
        view = View(self.size.height, frame, scroll=self._hidden_above_count)
        lines = board_lines(scene, self.geometry(), view)
        is_time_for_confetti = 0 < frame.confetti < 1
        if is_time_for_confetti and motion.celebrates(scene):
            lines = motion.with_confetti(lines, self.size.width, frame.confetti)
        pressed_number = None if self._pressed_spot is None else self._pressed_spot.number
        if pressed_number and self._dragged_to is not None:
            self._draw_dragged_chip(lines, pressed_number, self._dragged_to)
        return lines

    def _draw_dragged_chip(self, lines: list[Line], number: int, pointer: Offset) -> None:
        """Puts a chip on the lines, centred under the pointer but never off the board."""
        chip = Span(f"‹{wording.digit(number)}›", f"$chip-{number}")
        rightmost_x = self.size.width - len(chip.text)
        centred_x = pointer.x - len(chip.text) // 2
        x = max(min(centred_x, rightmost_x), 0)
        y = max(min(pointer.y, len(lines) - 1), 0)
        lines[y] = overlaid(lines[y], x, chip)

    def watch_since_guess(self) -> None:
        self.redraw()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._forget_press()
        self._pressed_spot = self._spot_at(event.offset)
        if self._pressed_spot is not None:
            self.capture_mouse()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        """Follows a drag, which starts when the pointer leaves the spot that was pressed."""
        if self._pressed_spot is None:
            return
        is_dragging = self._dragged_to is not None
        if is_dragging or self._spot_at(event.offset) != self._pressed_spot:
            self._dragged_to = event.offset
            self.redraw()

    def on_mouse_up(self, event: events.MouseUp) -> None:
        """Acts on a click, or on a chip that was dragged onto a cell.

        Textual's `Click` event cannot be used to detect the click. Textual sends that event even if
        the pointer was dragged away and back again, which must not count as a click here.
        """
        pressed_spot = self._pressed_spot
        released_spot = self._spot_at(event.offset)
        was_dragged = self._dragged_to is not None or released_spot != pressed_spot
        self._forget_press()
        self.redraw()
        if pressed_spot is None or released_spot is None:
            return
        was_chip_pressed = pressed_spot.number != 0
        holds_a_chip = event.button == LEFT_BUTTON and was_chip_pressed
        if not was_dragged:
            self._click_on(pressed_spot, event.button)
        elif holds_a_chip and released_spot.part is BoardPart.CELL:
            self.post_message(self.Dropped(released_spot.place, pressed_spot.number))

    def _click_on(self, spot: Spot, button: int) -> None:
        """Scrolls if the spot is a marker such as `▼ 3 more`, or else posts a `Clicked` message."""
        takes_right_click = spot.part in _PARTS_THAT_STEP_BACK
        has_effect = button == LEFT_BUTTON or (button == RIGHT_BUTTON and takes_right_click)
        if not has_effect:
            return
        if spot.part is BoardPart.SCROLL:
            self.page(spot.direction)
        else:
            self.post_message(self.Clicked(spot, STEP_OF_BUTTON[button]))

    def on_mouse_release(self) -> None:
        """Cancels a press or a drag if the board has lost the mouse, as when a dialog opens."""
        if self.app.mouse_captured is not self:
            self._forget_press()
            self.redraw()

    def on_mouse_scroll_up(self) -> None:
        self._scroll_by(-1)

    def on_mouse_scroll_down(self) -> None:
        self._scroll_by(1)

    def _spot_at(self, offset: Offset) -> Spot | None:
        target = self.target_at(offset)
        return target if isinstance(target, Spot) else None

    def _forget_press(self) -> None:
        """Cancels any press or drag of the mouse."""
        self._pressed_spot = None
        self._dragged_to = None
        self.release_mouse()

    def _start_motion(self) -> None:
        if self.app.animation_level != "none":
            seconds = motion.duration(self._scene)
            self.since_guess = 0.0
            self.animate("since_guess", seconds, duration=seconds, easing="linear", level="basic")

    def _scroll_by(self, row_count: int) -> None:
        """Scrolls down by so many rows, or up if the number is negative, and stops at the end.

        The widget does not know how far it can scroll, since the hidden rows are only worked out
        during drawing. So it scrolls one row at a time, until a step no longer changes the drawing.
        """
        step = 1 if row_count > 0 else -1
        before = self.draw()
        for _ in range(abs(row_count)):
            self._hidden_above_count += step
            after = self.draw()
            if after == before:  # That step went past the end, so it is taken back.
                self._hidden_above_count -= step
                break
            before = after
        self.redraw()
