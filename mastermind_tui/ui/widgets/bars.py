"""The title bar above a screen and the bar of keys below it."""

from collections.abc import Callable, Iterable

from textual.binding import Binding

from mastermind_tui.game.observable import Observable
from mastermind_tui.ui.drawing.spans import (
    Line,
    Span,
    Target,
    centred,
    first_fitting,
    space,
    spread,
    width_of,
)
from mastermind_tui.ui.widgets.canvas import Canvas

_KEY_NAMES = {
    "question_mark": "?",
    "escape": "Esc",
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
    "pageup": "PgUp",
    "pagedown": "PgDn",
}
_DROPPED_WHEN_NARROW = ("Theme", "Stats")


def key_name(binding: Binding) -> str:
    key = binding.key.split(",")[0]
    return binding.key_display or _KEY_NAMES.get(key, key if len(key) == 1 else key.title())


class TitleBar(Canvas):
    """Shows what `titles` returns: names from the fullest to the shortest, and a status."""

    def __init__(self, titles: Callable[[], tuple[list[Line], str]], *models: Observable) -> None:
        super().__init__(*models)
        self._titles = titles

    def draw(self, width: int) -> list[Line]:
        names, status = self._titles()
        name = first_fitting(names, width - len(status) - 4)
        return [spread([space(), *name], [Span(status), space()], width)]


class KeyBar(Canvas):
    """The screen's bindings as buttons. Unlike Textual's footer, it fits a phone."""

    def draw(self, width: int) -> list[Line]:
        bindings = shown_bindings(self)
        essential = [b for b in bindings if b.description not in _DROPPED_WHEN_NARROW]
        choices = [
            _buttons(bindings, gap=3, keys=True),
            _buttons(bindings, gap=2, keys=True),
            _buttons(essential, gap=2, keys=True),
            _buttons(bindings, gap=2, keys=False),
            _buttons(essential, gap=2, keys=False),
            _buttons(essential, gap=1, keys=False),
        ]
        line = first_fitting(choices, width - 2)
        return [centred(line, width) if width_of(line) < width else line]


def shown_bindings(widget: Canvas) -> list[Binding]:
    """The bindings of the widget's screen that are to be shown and can be used now."""
    active = widget.screen.active_bindings.values()
    shown = (entry.binding for entry in active if entry.binding.show)
    by_action: dict[str, Binding] = {}
    for binding in shown:
        by_action.setdefault(binding.action, binding)
    return list(by_action.values())


def _buttons(bindings: Iterable[Binding], *, gap: int, keys: bool) -> Line:
    line = []
    for binding in bindings:
        target = Target(binding.action)
        key = Span(f"{key_name(binding)} " if keys else "", "accent", target)
        line += [space(gap), key, Span(binding.description, "text", target)]
    return line[1:]
