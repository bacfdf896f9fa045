"""What is on the board, whichever model it comes from, and what on it can be clicked."""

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
    """A thing on the board that the pointer can hit."""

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
    """The board of a game, a puzzle or an exercise."""
    game = model.game
    picture = model.picture
    scene = Scene(game.rules, game.turns, picture=picture, lit_rows=_lit_rows(model, picture))
    if game.over:
        return _at_the_end(scene, game)
    has_hint = model.work.hint is not None
    first_words = f"Type or click {wording.count(game.rules.length, 'number')}, then Enter"
    return scene._replace(
        draft=model.row_shown,
        button=f"Guess #{len(game.turns) + 1}",
        ready=model.draft.full and not has_hint,
        building=has_hint,
        prompt="" if game.turns else first_words,
    )


def _at_the_end(scene: Scene, game: Game) -> Scene:
    scene = scene._replace(code=game.code, editable=False)
    if not game.is_puzzle:
        return scene
    # A wrong answer is tried on the given rows, and not on itself.
    given = len(game.given_turns)
    return scene._replace(pictured=given, lit_rows=scene.lit_rows - {given + 1})


def _lit_rows(model: GameModel, picture: Picture) -> frozenset[int]:
    """The guesses that the message is about."""
    if isinstance(model.notice, Hint | Doubt):
        return model.notice.rows
    if picture.tallied:
        return frozenset(picture.broken_rows(model.rules, model.game.turns))
    if model.repeated:
        return frozenset({model.repeated})
    return frozenset()
