"""What is on the board, whichever model it comes from, and what on it can be clicked."""

from enum import Enum, auto
from typing import NamedTuple

from mastermind_tui.game.draft import Draft
from mastermind_tui.game.model.notice import Findings
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Feedback, Turn
from mastermind_tui.game.text import wording


class Scene(NamedTuple):
    rules: Rules
    turns: tuple[Turn, ...]
    code: Code | None = None  # once it is uncovered
    draft: Draft | None = None  # the active row, if there is one
    button: str = ""
    ready: bool = False  # the button is lit
    editable: bool = True  # there is a palette
    answer: Feedback | None = None  # the feedback that the player is giving the active row
    lit_rows: frozenset[int] = frozenset()
    findings: Findings = Findings()  # marked on the played chips
    building: bool = False  # the active row shows what the findings place, and not the draft
    prompt: str = ""
    checked: Code | None = None  # the row that is being tried as the code


class Part(Enum):
    CELL = auto()
    PALETTE = auto()
    PLAYED_CHIP = auto()
    ERASE = auto()
    BUTTON = auto()
    SCROLL_UP = auto()
    SCROLL_DOWN = auto()


class Spot(NamedTuple):
    part: Part
    place: int = 0
    number: int = 0
    row: int = 0
    label: str = ""  # A button with a new label counts as another target.


def game_scene(model: GameModel) -> Scene:
    game, rules = model.game, model.rules
    if game.over:
        return Scene(rules, game.turns, game.code, editable=False, lit_rows=model.lit_rows)
    first_words = f"Type or click {wording.count(rules.length, 'number')}, then Enter"
    return Scene(
        rules,
        game.turns,
        draft=model.draft,
        button=f"Guess #{len(game.turns) + 1}",
        ready=model.draft.full and not model.following,
        lit_rows=model.lit_rows,
        findings=model.findings,
        building=model.following,
        prompt="" if game.turns else first_words,
        checked=model.notice.checked,
    )
