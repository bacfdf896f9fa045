"""The words under the board."""

from textual.content import Content

from mastermind_tui.coach.check import meaning, remark
from mastermind_tui.game.model.notice import Checked, Doubt, Hint, Marked, News, Thinking
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.state import Game
from mastermind_tui.game.text import wording
from mastermind_tui.ui.widgets.pieces import illustrated

_CHECK_WAITS = "Check is on, and counts as help from guess 2."


def message(model: GameModel, routine: str, *, rounded: bool) -> Content:
    """What the player should read now. The `routine` words come last of all."""
    if model.refusal:
        return Content.styled(model.refusal, "bold $error")
    match model.notice:
        case Hint(text, number=number, steps=steps):
            progress = Content.styled(f"{number} of {steps}  " * (steps > 1), "$muted")
            return progress + illustrated(text, rounded=rounded)
        case News(text) | Checked(text) | Doubt(text) if text:
            return illustrated(text, rounded=rounded)
        case Thinking():
            return Content.styled("Thinking…", "$muted")
        case Marked(_, mark) if mark:
            return illustrated(meaning(mark), rounded=rounded)
    if model.repeated:
        return Content.styled(f"Same as guess {model.repeated}", "bold $warning")
    if not model.checking or model.game.over:
        return Content.styled(routine, "bold $success" * model.game.won)
    game, cells = model.game, model.draft.cells
    counted = remark(game.rules, game.turns, cells, model.picture) if game.turns else _CHECK_WAITS
    is_needless = any(cells) or game.is_puzzle or not routine
    return illustrated(counted if is_needless else f"{routine}\n{counted}", rounded=rounded)


def state_of_play(game: Game) -> str:
    if game.over:
        return game.result
    if game.is_puzzle:
        return "One code fits these rows. Name it in one guess."
    return wording.feedback(game.turns[-1].feedback) if game.turns else wording.settings(game.rules)
