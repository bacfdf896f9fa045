"""The controls of the setup screen. Those for settings change the model, and follow it."""

from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.content import Content

from mastermind_tui.game.model.setup import SetupModel
from mastermind_tui.game.rules import LABELS, PRESETS
from mastermind_tui.ui.widgets.buttons import Button, KeyButton, PadButton
from mastermind_tui.ui.widgets.following import Follower
from mastermind_tui.ui.window import window_of


class Presets(HorizontalGroup, Follower, can_focus=True):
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
        super().__init__(*(Button(name.title(), id=name, focusable=False) for name in PRESETS))
        self.model = model

    def model_changed(self) -> None:
        for name, button in zip(PRESETS, self.query_children(Button), strict=True):
            chosen = name == self.model.preset
            label = f"‹{name.title()}›" if chosen and self.has_focus else name.title()
            button.set_class(chosen, "-chosen")
            button.label = Content(label)

    def watch_has_focus(self, has_focus: bool) -> None:
        super().watch_has_focus(has_focus)
        if self.is_mounted:
            self.model_changed()

    def action_step(self, step: int) -> None:
        self.model.step_preset(step)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.model.choose_preset(str(event.button.id))


class Stepper(HorizontalGroup, Follower, can_focus=True):
    """The name of a setting, and its number between two buttons."""

    DEFAULT_CSS = """
    Stepper {
        height: 1;
        align-horizontal: right;
        Button { width: 3; }
        .less { margin-right: 4; }
        &:focus { color: $primary; text-style: bold; }
    }
    """
    BINDINGS = [Binding("left,minus", "step(-1)"), Binding("right,plus", "step(1)")]

    model: SetupModel

    def __init__(self, model: SetupModel, setting: str, *, quiet: bool = False) -> None:
        less, more = (PadButton(sign, focusable=False, quiet=quiet) for sign in "−+")
        super().__init__(less.add_class("less"), more, id=setting)
        self.model, self._setting, self._less = model, setting, less

    def render(self) -> Content:
        name, problem = self._setting, self.model.problem
        line = Content.assemble(
            LABELS[name].ljust(self.size.width - len(" 99  + ")),
            (f"{getattr(self.model.settings, name):^4}", "reverse" if self.has_focus else "bold"),
        )
        return line.stylize("$error") if problem and problem.setting == name else line

    def model_changed(self) -> None:
        self.refresh()

    def action_step(self, step: int) -> None:
        self.model.step(self._setting, step)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.action_step(-1 if event.button is self._less else 1)


class Toggle(Button, Follower, inherit_bindings=False):
    """Yes or no. Enter is left to start the game."""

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
        self.model, self._setting, self._text = model, setting, text

    def model_changed(self) -> None:
        tick = "x" if getattr(self.model.settings, self._setting) else " "
        self.label = Content(f"[{tick}] {self._text}")

    def on_button_pressed(self) -> None:
        self.model.toggle(self._setting)


class ModeButton(KeyButton):
    """A way to play, with a line about it: the long one, or on a phone the short one."""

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

    def __init__(self, binding: Binding, about: str = "") -> None:
        super().__init__(binding, quiet=True)
        self._about, self._in_short = about, ""

    def describe(self, about: str, in_short: str = "") -> None:
        if about != self._about:
            self._about, self._in_short = about, in_short
            self.refresh()

    def render(self) -> Content:
        if window_of(self).narrow:
            return super().render() + self._in_short
        return super().render() + Content.styled(f"\n  {self._about}", "" if self.lit else "$muted")
