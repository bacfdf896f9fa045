"""Textual's button in the game's look, a button for a key, and a bar of such buttons."""

from typing import Any

from textual import widgets
from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive
from textual.widget import Widget

from mastermind_tui.ui.actions import Action, HasActions
from mastermind_tui.ui.window import window_of


class Button(widgets.Button, inherit_css=False):
    """A flat button, which is *lit* (highlighted) while it has the focus.

    In a set of buttons that offer a choice, the CSS class `-chosen` marks the chosen button.
    """

    DEFAULT_CSS = """
    Button {
        width: auto;
        height: 1;
        padding: 0 1;
        background: $button;
        color: $foreground;
        text-align: center;
        content-align: center middle;
        text-wrap: nowrap;
        text-overflow: ellipsis;
        &.-quiet { background: transparent; color: $muted; }
        &:hover { background: $band; color: $foreground; text-style: underline; }
        &:focus, &.-lit { background: $primary; color: $background; text-style: $lit; }
        &.-chosen { background: $foreground; color: $background; text-style: $lit; }
        &:focus:hover, &.-lit:hover, &.-chosen:hover { text-style: $lit underline; }
    }
    """
    FOCUS_ON_CLICK = False

    takes_double_clicks = False  # Whether a double click counts as two clicks.

    def __init__(
        self, label: str = "", *, focusable: bool = True, quiet: bool = False, **options: Any
    ) -> None:
        super().__init__(Content(label), **options)
        self.can_focus = focusable
        self.quiet = quiet
        self.set_class(quiet, "-quiet")
        self.active_effect_duration = 0  # Textual ignores clicks during its "pressed" effect.

    def render(self) -> Content:
        return Content.from_text(self.label)

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return self.render().get_optimal_width({}, container.width)


class PadButton(Button):
    """A button that types or steps a number, and so is meant to be clicked again and again."""

    takes_double_clicks = True


class KeyButton(Button):
    """The button for one of its screen's actions. It shows the key where there is room."""

    default = reactive(False, layout=True, toggle_class="-lit")  # Whether Enter presses it.

    def __init__(self, action: Action[Any], **options: Any) -> None:
        self._action = action
        super().__init__(action.label, id=action.name, **options)

    @property
    def lit(self) -> bool:
        return self.has_focus or self.default

    def render(self) -> Content:
        """The key and the label, or only the label if the button is too narrow for both."""
        text = self._full_text()
        is_laid_out = self.size.width > 0
        if is_laid_out and len(text) > self.size.width:
            return super().render()
        return text

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return len(self._full_text())

    def _full_text(self) -> Content:
        """The text that the button shows if it has enough room: the key, and then the label.

        A narrow window leaves the key out, and uses the action's short label if there is one.
        """
        label = super().render()
        if window_of(self).narrow:
            return Content(self._action.short_label) or label
        key_name = self._key_name()
        if not key_name:
            return label
        key_style = "bold $primary" if self.quiet and not self.lit else "bold"
        return Content.assemble((key_name, key_style), " ", label)

    def _key_name(self) -> str:
        """The key to show on the button.

        That is Enter for the default button, and for a focused button that has no key of its own.
        """
        if self.default or (self.has_focus and not self._action.key_name):
            return "Enter"
        return self._action.key_name

    def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        # The action is run from the app's message queue, as it is after a key press. Some actions
        # wait for this screen to close, and a screen cannot close while it is handling a message.
        # If such an action were run from the screen's own queue, it would wait for ever.
        self.app.call_later(self.app.run_action, self._action.binding.action, self.screen)


class KeyBar(Widget):
    """A button for each action that can be used now. Unlike Textual's footer, it fits a phone."""

    DEFAULT_CSS = """
    KeyBar {
        dock: bottom;
        height: 1;
        layout: horizontal;
        background: $surface;
        align-horizontal: center;
    }
    """

    def __init__(self, *actions: Action[Any], id: str | None = None) -> None:
        super().__init__(id=id)
        self._actions = actions
        self._shown_actions: list[Action[Any]] = []

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(
            self, self._recompose_if_actions_changed, immediate=True
        )

    def compose(self) -> ComposeResult:
        self._shown_actions = self._usable_actions()
        for action in self._shown_actions:
            button = KeyButton(action, focusable=False, quiet=True)
            button.default = action.key == "enter"
            yield button

    def _recompose_if_actions_changed(self, _: object) -> None:
        if self._usable_actions() != self._shown_actions:
            self.refresh(recompose=True)

    def _usable_actions(self) -> list[Action[Any]]:
        screen = self.screen
        assert isinstance(screen, HasActions)
        return [action for action in self._actions if screen.offers(action)]
