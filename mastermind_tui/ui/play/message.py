"""The words under the board."""

from textual.content import Content

from mastermind_tui.coach import narration
from mastermind_tui.coach.check import remark
from mastermind_tui.game.model.notice import Checked, Doubt, Hint, Marked, News, Thinking
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.state import Game
from mastermind_tui.game.text import wording
from mastermind_tui.ui.widgets.pieces import illustrated

_CHECK_WAITS = "Check is on, and counts as help from guess 2."


def message(model: GameModel, default: str, *, rounded: bool) -> Content:
    """What the player should read now.

    A refusal comes before all else. Next comes any news, and the `default` words show only if there
    is none. After Undo, a first line says what was undone.
    """
    news = _words_of_notice(model, rounded=rounded) or _warning_of_repeat(model)
    if model.refusal:
        refusal = Content.styled(model.refusal, "bold $error")
        # A stray key must not cost the player the step that they are reading.
        return refusal + "\n" + news if news and model.work.hint else refusal
    if model.undone is None:
        return news or _default_with_check(model, default, rounded=rounded)
    about_undo = illustrated(narration.of_undo(model.undone, model.work), rounded=rounded)
    rest = news or _default_with_check(model, default="", rounded=rounded)
    if not rest:
        return about_undo
    return about_undo + "\n" + rest


def state_of_play(game: Game) -> str:
    """A game's default message: its settings at first, then the latest counts, then its result."""
    if game.over:
        return game.result
    if game.is_puzzle:
        return "One code fits these rows. Name it in one guess."
    if game.turns:
        return wording.feedback(game.turns[-1].feedback)
    return wording.settings(game.rules)


def _words_of_notice(model: GameModel, *, rounded: bool) -> Content | None:
    match model.notice:
        case Hint(text, steps=1):
            return illustrated(text, rounded=rounded)
        case Hint(text, number=number, steps=steps):
            progress = Content.styled(f"{number} of {steps}  ", "$muted")
            return progress + illustrated(text, rounded=rounded)
        case News(text) | Checked(text) | Doubt(text) if text:
            return illustrated(text, rounded=rounded)
        case Thinking():
            return Content.styled("Thinking…", "$muted")
        case Marked() as marked if model.undone is None:  # Undo has its own words for a mark.
            return illustrated(narration.of_mark(marked), rounded=rounded)
    return None


def _warning_of_repeat(model: GameModel) -> Content | None:
    if model.repeated is None:
        return None
    return Content.styled(f"Same as guess {model.repeated}", "bold $warning")


def _default_with_check(model: GameModel, default: str, *, rounded: bool) -> Content:
    """The default words, followed by Check's remark if Check is on.

    In a puzzle, or once a number is typed, the remark takes the place of the default words.
    """
    game = model.game
    if game.won:
        return Content.styled(default, "bold $success")
    if game.over or not model.checking:
        return Content(default)
    cells = model.draft.cells
    words = remark(game.rules, game.turns, cells, model.picture) if game.turns else _CHECK_WAITS
    if default and not any(cells) and not game.is_puzzle:
        words = f"{default}\n{words}"
    return illustrated(words, rounded=rounded)
