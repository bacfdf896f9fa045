"""The words under the board.

The *notice* is what the coach or the game has to say now. *Check* is the aid that tries the row
against the played rows as it is typed, and its *remark* is what it finds. A count of a played row
is *broken* if the row being typed, or the player's marks, contradict that count.
"""

from textual.content import Content

from mastermind_tui.coach import narration
from mastermind_tui.coach.check import remark
from mastermind_tui.game.model.notice import Checked, Doubt, Hint, Marked, News, Thinking
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.state import Game
from mastermind_tui.game.text import wording
from mastermind_tui.ui.widgets.pieces import illustrated

_CHECK_BEFORE_FIRST_GUESS = "Check is on, and counts as help from guess 2."


def message(model: GameModel, default: str, *, rounded: bool) -> Content:
    """What the player should read now.

    If the player's last input was refused, the message gives the reason. Otherwise it gives any
    news, such as a step of a hint, or else the `default` words. After Undo, a first line says what
    was undone, and the `default` words are left out. `rounded` selects the wider style of chip.
    """
    news = _words_of_notice(model, rounded=rounded) or _warning_of_repeat(model)
    if model.refusal:
        refusal = Content.styled(model.refusal, "bold $error")
        # An open hint stays in view under the refusal, so that a stray key does not take away the
        # step that the player is reading.
        has_open_hint = model.work.hint is not None
        return refusal + "\n" + news if news and has_open_hint else refusal
    if model.undone is None:
        return news or _default_with_check(model, default, rounded=rounded)
    undo_words = illustrated(narration.of_undo(model.undone, model.work), rounded=rounded)
    rest = news or _default_with_check(model, default="", rounded=rounded)
    if not rest:
        return undo_words
    return undo_words + "\n" + rest


def state_of_play(game: Game) -> str:
    """A game's default message.

    A game shows its settings before the first guess, and then the counts of the latest guess. A
    puzzle shows its task. Both show their result once they are over.
    """
    if game.over:
        return game.result
    if game.is_puzzle:
        return "One code fits these rows. Name it in one guess."
    if game.turns:
        return wording.feedback(game.turns[-1].feedback)
    return wording.settings(game.rules)


def _words_of_notice(model: GameModel, *, rounded: bool) -> Content | None:
    """The notice's words, if it has any. A hint of several steps starts with, say, `2 of 5`."""
    match model.notice:
        case Hint(text, steps=1):
            return illustrated(text, rounded=rounded)
        case Hint(text, number=step_number, steps=step_count):
            progress = Content.styled(f"{step_number} of {step_count}  ", "$muted")
            return progress + illustrated(text, rounded=rounded)
        case News(text) | Checked(text) | Doubt(text) if text:
            return illustrated(text, rounded=rounded)
        case Thinking():
            return Content.styled("Thinking…", "$muted")
        case Marked() as marked if model.undone is None:  # After Undo, `message` has other words.
            return illustrated(_words_of_mark(model, marked), rounded=rounded)
    return None


def _words_of_mark(model: GameModel, marked: Marked) -> str:
    """Describes the mark just made. If Check is on and a count is broken, its warning follows."""
    game = model.game
    words = narration.of_mark(marked)
    if model.checking and model.picture.broken_rows(game.rules, game.turns):
        return f"{words} {remark(game.rules, game.turns, model.draft.cells, model.picture)}"
    return words


def _warning_of_repeat(model: GameModel) -> Content | None:
    """A warning such as "Same as guess 2", if the typed row has already been played."""
    if model.repeated is None:
        return None
    return Content.styled(f"Same as guess {model.repeated}", "bold $warning")


def _default_with_check(model: GameModel, default: str, *, rounded: bool) -> Content:
    """The default words, followed by Check's remark if Check is on.

    In a puzzle, or once a number is typed, the remark takes the place of the default words. There
    is no remark once the game is over.
    """
    game = model.game
    if game.won:
        return Content.styled(default, "bold $success")
    if game.over or not model.checking:
        return Content(default)
    cells = model.draft.cells
    if game.turns:
        words = remark(game.rules, game.turns, cells, model.picture)
    else:
        words = _CHECK_BEFORE_FIRST_GUESS
    if default and not any(cells) and not game.is_puzzle:
        words = f"{default}\n{words}"
    return illustrated(words, rounded=rounded)
