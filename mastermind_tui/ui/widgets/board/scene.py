"""What is on the board, whichever model it comes from, and what on it can be clicked.

The *active row* is the one that is being filled in or scored. The *picture* is what is known or
assumed about the code. It decides the *sign* on each played chip, which is the peg that the chip
earns. *Check* is the aid that tries the active row as the code against every played row.
"""

from enum import Enum, auto
from typing import NamedTuple

from mastermind_tui.game.draft import Draft
from mastermind_tui.game.marks.signs import Picture
from mastermind_tui.game.model.notice import Doubt, Hint
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Feedback, Turn
from mastermind_tui.game.state import Game
from mastermind_tui.game.text import wording
from mastermind_tui.ui.widgets.spans import Span


class Scene(NamedTuple):
    rules: Rules
    turns: tuple[Turn, ...]
    code: Code | None = None  # It is set once the code is uncovered.
    draft: Draft | None = None  # The active row, if there is one.
    button: str = ""  # The label of the button beside the active row.
    ready: bool = False  # Whether the button is lit.
    editable: bool = True  # Whether the player can edit the active row, and so has a palette.
    cursor: bool = True  # Whether the active row shows its cursor.
    given: Feedback | None = None  # The counts that the player is giving the active row.
    lit_rows: frozenset[int] = frozenset()  # The rows that are highlighted, counted from 1.
    picture: Picture = Picture()  # What is known of the code, shown as signs on the played chips.
    last_row_with_picture: int | None = None  # If it is None, every played row shows the picture.
    has_open_hint: bool = False  # If a hint is open, the active row shows the hint's numbers.
    prompt: str = ""  # An instruction that the board shows until the first guess is played.
    legend: bool = False  # Whether the board explains the three pegs.
    least_height: int = 0
    # One word for each played row, to stand after the row's counts. A click on the counts has the
    # same target as a click on that word.
    asides: tuple[Span, ...] = ()

    @property
    def rows_in_play(self) -> int:
        """How many rows are played or active."""
        return len(self.turns) + (0 if self.draft is None else 1)


class BoardPart(Enum):
    CELL = auto()
    PALETTE = auto()
    PLAYED_CHIP = auto()
    ERASE = auto()
    PLAYED_ROW = auto()
    BUTTON = auto()
    SCROLL = auto()


class Spot(NamedTuple):
    """A thing on the board that the pointer can hit."""

    part: BoardPart
    place: int = 0  # The position of a cell or a chip in its row, counted from 0.
    number: int = 0  # The number on a chip, or 0 if the spot is not a chip.
    row: int = 0  # The played row, counted from 1.
    direction: int = 0  # The way in which a marker scrolls: -1 for up, and 1 for down.

    @property
    def takes_double_clicks(self) -> bool:
        """Whether a double click counts as two clicks."""
        return self.part in (
            BoardPart.CELL,
            BoardPart.PALETTE,
            BoardPart.PLAYED_CHIP,
            BoardPart.ERASE,
        )


def game_scene(model: GameModel) -> Scene:
    """The board of a game, a puzzle or an exercise."""
    game = model.game
    picture = model.picture
    scene = Scene(game.rules, game.turns, picture=picture, lit_rows=_lit_rows(model, picture))
    if game.over:
        return _at_the_end(scene, game)
    has_hint = model.work.hint is not None
    how_to_begin = f"Type or click {wording.count(game.rules.length, 'number')}, then Enter"
    return scene._replace(
        draft=model.row_shown,
        button=f"Guess #{len(game.turns) + 1}",
        ready=model.draft.full and not has_hint,
        has_open_hint=has_hint,
        prompt="" if game.turns else how_to_begin,
    )


def _at_the_end(scene: Scene, game: Game) -> Scene:
    """The scene as it is once the game is over: with the code uncovered, and no palette."""
    scene = scene._replace(code=game.code, editable=False)
    if not game.is_puzzle:
        return scene
    # The picture and the highlights show which of the given rows contradict a wrong answer. The
    # answer is played as one more row, but it is no part of the puzzle, so it gets neither.
    last_given_row_number = len(game.given_turns)
    answer_row_number = last_given_row_number + 1
    lit_rows = scene.lit_rows - {answer_row_number}
    return scene._replace(last_row_with_picture=last_given_row_number, lit_rows=lit_rows)


def _lit_rows(model: GameModel, picture: Picture) -> frozenset[int]:
    """The numbers of the played rows to highlight, because the message is about those rows."""
    if isinstance(model.notice, Hint | Doubt):  # A doubt is a hint's warning about the marks.
        return model.notice.rows
    is_check_on = picture.tallied
    if is_check_on:  # The rows that contradict the player's row are lit.
        return frozenset(picture.broken_rows(model.rules, model.game.turns))
    repeated_row_number = model.repeated  # The earlier guess that the active row repeats, if any.
    if repeated_row_number is not None:
        return frozenset({repeated_row_number})
    return frozenset()
