"""What is on the board, whichever model it comes from, and what on it can be clicked."""

from enum import Enum, auto
from typing import NamedTuple

from mastermind_tui.game.draft import Draft
from mastermind_tui.game.marks.signs import Picture
from mastermind_tui.game.model.notice import Doubt, Hint
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Feedback, Turn
from mastermind_tui.game.text import wording
from mastermind_tui.ui.widgets.spans import Span


class Scene(NamedTuple):
    rules: Rules
    turns: tuple[Turn, ...]
    code: Code | None = None  # It is set once the code is uncovered.
    draft: Draft | None = None  # The active row, if there is one.
    button: str = ""
    ready: bool = False  # Whether the button is lit.
    editable: bool = True  # Whether there is a palette.
    cursor: bool = True
    given: Feedback | None = None  # The counts that the player is giving the active row.
    lit_rows: frozenset[int] = frozenset()
    picture: Picture = Picture()
    pictured: int | None = None  # If it is set, only this many rows show the picture.
    building: bool = False  # Whether the active row is one that a hint is building.
    prompt: str = ""
    legend: bool = False
    least_height: int = 0
    asides: tuple[Span, ...] = ()  # One follows the counts of each row, and lends them its target.


class BoardPart(Enum):
    CELL = auto()
    PALETTE = auto()
    PLAYED_CHIP = auto()
    ERASE = auto()
    PLAYED_ROW = auto()
    BUTTON = auto()
    SCROLL = auto()


class Spot(NamedTuple):
    part: BoardPart
    place: int = 0  # For a marker that scrolls, this is the direction.
    number: int = 0
    row: int = 0

    @property
    def takes_double_clicks(self) -> bool:
        """Whether a double click counts as two."""
        return self.part in (
            BoardPart.CELL,
            BoardPart.PALETTE,
            BoardPart.PLAYED_CHIP,
            BoardPart.ERASE,
        )


def game_scene(model: GameModel) -> Scene:
    game, picture, is_hint = model.game, model.picture, isinstance(model.notice, Hint)
    scene = Scene(game.rules, game.turns, picture=picture, lit_rows=_lit_rows(model, picture))
    if game.over:
        if game.is_puzzle:  # A wrong answer is tried only on the rows before it.
            answer = game.rules.guesses
            scene = scene._replace(pictured=answer - 1, lit_rows=scene.lit_rows - {answer})
        return scene._replace(code=game.code, editable=False)
    first_words = f"Type or click {wording.count(game.rules.length, 'number')}, then Enter"
    return scene._replace(
        draft=model.row_shown,
        button=f"Guess #{len(game.turns) + 1}",
        ready=model.draft.full and not is_hint,
        building=is_hint,
        prompt="" if game.turns else first_words,
    )


def _lit_rows(model: GameModel, picture: Picture) -> frozenset[int]:
    """The guesses that the message is about."""
    if isinstance(model.notice, Hint | Doubt):
        return model.notice.rows
    if picture.tallied:
        return frozenset(picture.broken_rows(model.rules, model.game.turns))
    return frozenset({model.repeated} if model.repeated else ())
