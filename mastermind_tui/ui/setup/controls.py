"""The controls of the setup screen. A setting's control changes the model and shows its value.

A *preset* is a named set of settings, such as Classic. The setting `symbols` is how many different
numbers a code may choose from.
"""

from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.content import Content

from mastermind_tui.game.model.setup import SetupModel
from mastermind_tui.game.rules import DIGITS, LABELS, PRESETS
from mastermind_tui.game.text import wording
from mastermind_tui.ui.actions import Action
from mastermind_tui.ui.widgets.buttons import Button, KeyButton, PadButton
from mastermind_tui.ui.widgets.following import Follower
from mastermind_tui.ui.window import window_of

_VALUE_COLUMNS = 4
_STEP_BUTTON_COLUMNS = 3


class Presets(HorizontalGroup, Follower, can_focus=True):
    """A button for each preset. The whole row takes the focus, and the arrow keys choose in it."""

    DEFAULT_CSS = """
    Presets {
        height: 1;
        Button { width: 1fr; height: 100%; padding: 0; }
        #classic { margin: 0 1; }
    }
    """
    BINDINGS = [Binding("left,minus", "step(-1)"), Binding("right,plus,space", "step(1)")]

    model: SetupModel

    def __init__(self, model: SetupModel) -> None:
        super().__init__()
        self.model = model

    def compose(self) -> ComposeResult:
        for name in PRESETS:
            yield Button(name.title(), id=name, focusable=False)

    def model_changed(self) -> None:
        for name, button in zip(PRESETS, self.query_children(Button), strict=True):
            is_chosen = name == self.model.preset
            label = f"‹{name.title()}›" if is_chosen and self.has_focus else name.title()
            button.set_class(is_chosen, "-chosen")
            button.label = Content(label)

    def watch_has_focus(self, has_focus: bool) -> None:
        super().watch_has_focus(has_focus)
        if self.is_mounted:  # Until then, there are no buttons.
            # Redraw the labels, since the chosen preset has brackets only while the row has focus.
            self.model_changed()

    def action_step(self, step: int) -> None:
        self.model.step_preset(step)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.model.choose_preset(str(event.button.id))


class Stepper(HorizontalGroup, Follower, can_focus=True):
    """The name of a setting, and its number between two buttons."""

    DEFAULT_CSS = f"""
    Stepper {{
        height: 1;
        align-horizontal: right;
        Button {{ width: {_STEP_BUTTON_COLUMNS}; }}
        .less {{ margin-right: {_VALUE_COLUMNS}; }}
        &:focus {{ color: $primary; text-style: bold; }}
    }}
    """
    BINDINGS = [Binding("left,minus", "step(-1)"), Binding("right,plus", "step(1)")]

    model: SetupModel

    def __init__(self, model: SetupModel, setting: str, *, quiet: bool = False) -> None:
        super().__init__(id=setting)
        self.model = model
        self._setting = setting
        self._minus_button = PadButton("−", focusable=False, quiet=quiet, classes="less")
        self._plus_button = PadButton("+", focusable=False, quiet=quiet)

    def compose(self) -> ComposeResult:
        yield self._minus_button
        yield self._plus_button

    def render(self) -> Content:
        """The setting's name and its value. With the buttons on top, it reads `Name   - 10 +`.

        The value stands just before the plus button, and the minus button covers blank padding.
        """
        name, value = self._name_and_value()
        value_start = self.size.width - _STEP_BUTTON_COLUMNS - _VALUE_COLUMNS
        line = Content.assemble(
            name.ljust(value_start),
            (f"{value:^{_VALUE_COLUMNS}}", "reverse" if self.has_focus else "bold"),
        )
        problem = self.model.problem
        if problem is not None and problem.setting == self._setting:
            return line.stylize("$error")
        return line

    def _name_and_value(self) -> tuple[str, str]:
        """The setting's name and its value as text, such as `All ten digits` and `0-9`."""
        value = self.model.settings.value_of(self._setting)
        if self._setting == "symbols" and value == len(DIGITS):
            # This setting is usually shown as the highest number, but the tenth is written as 0.
            return "All ten digits", wording.number_range(value, joiner="-")
        return LABELS[self._setting], str(value)

    def model_changed(self) -> None:
        self.refresh()

    def action_step(self, step: int) -> None:
        self.model.step(self._setting, step)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.action_step(-1 if event.button is self._minus_button else 1)


class Toggle(Button, Follower, inherit_bindings=False):
    """A tick box for a setting. It does not take Enter, so that Enter still starts the game."""

    DEFAULT_CSS = """
    Toggle {
        padding: 0;
        margin-right: 3;
        &.-quiet:focus { background: transparent; color: $primary; text-style: bold reverse; }
    }
    """
    BINDINGS = [Binding("space,left,right,plus,minus", "press")]
    FOCUS_ON_CLICK = True

    model: SetupModel

    def __init__(self, model: SetupModel, setting: str, text: str) -> None:
        super().__init__(id=setting, quiet=True)
        self.model = model
        self._setting = setting
        self._text = text

    def model_changed(self) -> None:
        tick = "x" if self.model.settings.value_of(self._setting) else " "
        self.label = Content(f"[{tick}] {self._text}")

    def on_button_pressed(self) -> None:
        self.model.toggle(self._setting)


class ModeButton(KeyButton):
    """A button for one way to play, such as Daily, with a line of description if there is room."""

    DEFAULT_CSS = """
    ModeButton {
        width: 100%;
        height: 100%;
        text-align: left;
        content-align: left middle;
        &.-quiet:blur { background: $surface; color: $foreground; }
        &.-quiet:blur:hover, &.-suggested:blur { background: $band; }
    }
    """

    def __init__(self, action: Action[Any], about: str = "") -> None:
        super().__init__(action, quiet=True)
        self._about = about
        self._after_label = ""

    def describe(self, about: str, after_label: str = "") -> None:
        """Sets the button's description.

        `about` is a line under the label. A narrow window has no room for that line, and shows
        `after_label` on the label's own line instead.
        """
        self._about = about
        self._after_label = after_label
        self.refresh()

    def render(self) -> Content:
        label = super().render()
        if window_of(self).narrow:
            return label + self._after_label
        return label + Content.styled(f"\n  {self._about}", "" if self.lit else "$muted")
