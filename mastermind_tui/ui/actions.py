"""What a player can do on a screen.

Each screen has one table of actions. Its keys, its buttons and its help are all made from that
table, so a new key takes one entry there and one method on the screen.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from textual.actions import SkipAction
from textual.binding import Binding, BindingType
from textual.dom import DOMNode

ScreenType = TypeVar("ScreenType", contravariant=True)

_KEY_NAMES = {
    "enter": "Enter",
    "escape": "Esc",
    "question_mark": "?",
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "backspace": "Bksp",
    "delete": "Delete",
    "ctrl+u": "Ctrl+U",
}


def always(screen: object) -> bool:
    return True


@dataclass(frozen=True)
class Action(Generic[ScreenType]):
    """One thing that a player can do, by a key or by a button.

    `Action("best_guess", "g", "Best guess")` calls the screen's `action_best_guess`.
    """

    name: str  # The name is unique on its screen, and is also the ID of the action's button.
    keys: str  # Textual's key names, as in `question_mark,f1`. Empty if there is only a button.
    label: str = ""
    short_label: str = ""  # A narrow window shows this in place of the label.
    help: str = ""  # What the help screen says about the action.
    when: Callable[[ScreenType], bool] = always  # Whether the action can be used now.
    has_button: Callable[[ScreenType], bool] = always  # Whether a key bar shows it, if usable.
    runs: str = ""  # The Textual action to run, if it is not the name: `page(-1)`, `app.quit`.
    shown_key: str = ""  # The key name to show, if not the name of the first key.
    priority: bool = False  # Whether the action gets its keys before the focused widget does.

    @property
    def all_keys(self) -> list[str]:
        return self.keys.split(",")

    @property
    def key(self) -> str:
        return self.all_keys[0]

    @property
    def key_name(self) -> str:
        """The key as a player reads it: `Esc`, `?`, `h`."""
        return self.shown_key or _KEY_NAMES.get(self.key, self.key)

    @property
    def binding(self) -> Binding:
        return Binding(self.keys, f"perform('{self.name}')", priority=self.priority)


def bindings(actions: Sequence[Action[Any]]) -> list[BindingType]:
    """Textual's bindings for a table of actions.

    If several actions share a key, the key runs the first of those actions that can be used.
    """
    return [action.binding for action in actions if action.keys]


class HasActions(DOMNode):
    """A screen with a table of actions.

    A subclass sets `ACTIONS` to its table, and `BINDINGS` to `bindings(ACTIONS)`.
    """

    ACTIONS: ClassVar[Sequence[Action[Any]]] = ()

    def can(self, name: str) -> bool:
        """Whether the screen has this action, and it can be used now."""
        action = self._action_named(name)
        return action is not None and action.when(self)

    def offers(self, action: Action[Any]) -> bool:
        """Whether a key bar should show this action's button now."""
        return action.when(self) and action.has_button(self)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Tells Textual whether an action may run now.

        Every action of the table runs as `perform(name)`. Any other action is always allowed.
        """
        if action == "perform":
            return self.can(str(parameters[0]))
        return True

    async def action_perform(self, name: str) -> None:
        """Runs the table's action of this name."""
        action = self._action_named(name)
        assert action
        was_handled = await self.app.run_action(action.runs or action.name, self)
        if not was_handled:
            raise SkipAction  # Textual then tries the next action that is bound to the same key.

    def _action_named(self, name: str) -> Action[Any] | None:
        return next((action for action in self.ACTIONS if action.name == name), None)


# These actions are shared by several screens.
STATS = Action[object]("stats", "s", "Stats", help="statistics", runs="app.statistics")
THEME = Action[object]("theme", "t", "Theme", help="dark or light", runs="app.toggle_theme")
HELP = Action[object]("help", "question_mark,f1", "Help", runs="app.help")
QUIT = Action[object]("quit", "q", "Quit", help="quit; the game is kept", runs="app.quit")
LEARN = Action[object]("learn", "l", "Learn", runs="app.learn")
NEW = Action[object]("new", "n", "New", help="a new game", runs="app.setup")
BACK = Action[object]("back", "escape", "Back", runs="dismiss")
FOCUS_BY_ARROWS = (
    Action[object]("focus_next", "right,down", runs="app.focus_next"),
    Action[object]("focus_previous", "left,up", runs="app.focus_previous"),
)
