"""Textual's button in the game's look, a button for a key, and a bar of those."""

from typing import Any

from textual import actions, widgets
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive
from textual.widget import Widget

from mastermind_tui.ui.window import window_of


class Button(widgets.Button, inherit_css=False):
    """A flat button. It is lit while it has the focus; `-chosen` marks one of a set."""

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

    repeats = False  # Whether a double click counts as two.

    def __init__(
        self, label: str = "", *, focusable: bool = True, quiet: bool = False, **options: Any
    ) -> None:
        super().__init__(Content(label), **options)
        self.can_focus, self.quiet = focusable, quiet
        self.set_class(quiet, "-quiet")
        self.active_effect_duration = 0  # Otherwise a quick second click is dropped.

    def render(self) -> Content:
        return Content.from_text(self.label)

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return self.render().get_optimal_width({}, container.width)


class PadButton(Button):
    """A button that types or steps a number, and so is meant to be clicked again and again."""

    repeats = True


class KeyButton(Button):
    """Does what one of its screen's bindings does, and shows the key where there is room."""

    default = reactive(False, layout=True, toggle_class="-lit")  # whether Enter presses it

    def __init__(self, binding: Binding, **options: Any) -> None:
        name = binding.description.lower().replace(" ", "-")
        super().__init__(binding.description, id=name, **options)
        self.binding = binding

    @property
    def lit(self) -> bool:
        return self.has_focus or self.default

    def render(self) -> Content:
        if window_of(self).narrow:
            # A binding's tooltip serves as its short name.
            return Content(self.binding.tooltip) or super().render()
        key = self.binding.key_display or self.binding.key.partition(",")[0]
        style = "bold $primary" if self.quiet and not self.lit else "bold"
        return Content.assemble(("Enter" if self.default else key, style), " ", super().render())

    def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        # In the app's queue, as for a key: the action may wait for this screen to close.
        self.app.call_later(self.app.run_action, self.binding.action, self.screen)


class KeyBar(Widget):
    """A button for each binding that can be used now. Unlike Textual's footer, it fits a phone."""

    DEFAULT_CSS = """
    KeyBar {
        dock: bottom;
        height: 1;
        layout: horizontal;
        background: $surface;
        align-horizontal: center;
    }
    """

    def __init__(self, *bindings: Binding, id: str | None = None) -> None:
        super().__init__(id=id)
        self._keys, self._shown = bindings, list[Binding]()

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, self._follow, immediate=True)

    def compose(self) -> ComposeResult:
        self._shown = self._usable()
        for key in self._shown:
            yield (button := KeyButton(key, focusable=False, quiet=True))
            button.default = key.key == "enter"

    def _follow(self, _: object) -> None:
        if self._usable() != self._shown:
            self.refresh(recompose=True)

    def _usable(self) -> list[Binding]:
        return [k for k in self._keys if self.screen.check_action(*actions.parse(k.action)[1:])]
