"""The dialog that offers today's game and today's puzzle."""

from textual.app import ComposeResult
from textual.containers import Center
from textual.content import Content
from textual.screen import ModalScreen

from mastermind_tui.game.daily import daily_game
from mastermind_tui.game.daily_puzzle import daily_puzzle
from mastermind_tui.ui.actions import BACK, FOCUS_BY_ARROWS, QUIT, Action, HasActions, bindings
from mastermind_tui.ui.messages import Play
from mastermind_tui.ui.setup.dailies import Dailies
from mastermind_tui.ui.widgets.buttons import KeyButton
from mastermind_tui.ui.widgets.frames import Dialog
from mastermind_tui.ui.window import window_of

_GAME = Action[object]("game", "g", "Game")
_PUZZLE = Action[object]("puzzle", "p", "Puzzle")


class DailyChoice(ModalScreen[None], HasActions):
    """Offers the two dailies. The game has the focus at first, unless only the puzzle is left."""

    DEFAULT_CSS = """
    DailyChoice {
        Dialog { width: 42; }
        &.-narrow Dialog { padding: 1 1 0 1; }
    }
    """
    ACTIONS = (_GAME, _PUZZLE, BACK, QUIT, *FOCUS_BY_ARROWS)
    BINDINGS = bindings(ACTIONS)

    def __init__(self, dailies: Dailies, *, hard: bool) -> None:
        """`hard` says whether the game is to be played in hard mode."""
        super().__init__()
        self._dailies = dailies
        self._hard = hard

    def compose(self) -> ComposeResult:
        dailies = self._dailies
        with Dialog("Daily"):
            yield DailyButton(
                _GAME,
                status=f"{dailies.game_state}, streak {dailies.game.streak}",
                about="Today's code, in hard mode." if self._hard else "Break today's code.",
            )
            yield DailyButton(
                _PUZZLE,
                status=f"{dailies.puzzle_state}, streak {dailies.puzzle.streak}",
                about="A few rows, and one guess.",
            )
            yield Center(KeyButton(BACK, quiet=True))

    def on_mount(self) -> None:
        first_choice = _PUZZLE if self._dailies.only_puzzle_is_left else _GAME
        self.set_focus(self.query_one(f"#{first_choice.name}"))

    def action_game(self) -> None:
        self.post_message(Play(daily_game(hard=self._hard)))

    def action_puzzle(self) -> None:
        self.post_message(Play(daily_puzzle()))


class DailyButton(KeyButton):
    """One of the two dailies: its name and how it stands, and under that, what it is."""

    DEFAULT_CSS = """
    DailyButton {
        width: 100%;
        height: 2;
        margin-bottom: 1;
        text-align: left;
        content-align: left middle;
    }
    """

    def __init__(self, action: Action[object], status: str, about: str) -> None:
        super().__init__(action)
        self._status = status
        self._about = about

    def render(self) -> Content:
        # In a wider window the label starts with its key, as in `g Game`. The indent lines up the
        # description with the name that follows the key.
        indent = "" if window_of(self).narrow else "  "
        about = Content.styled(f"{indent}{self._about}", "not bold")
        return super().render() + f": {self._status}\n" + about
