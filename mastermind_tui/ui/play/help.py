"""The help for a game, a puzzle and an exercise. Its keys come from the table of actions."""

from collections.abc import Sequence
from typing import Any

from textual.content import Content

from mastermind_tui.coach.method import Habit
from mastermind_tui.game.marks.signs import Sign
from mastermind_tui.game.state import Game, GameKind
from mastermind_tui.game.text import wording
from mastermind_tui.ui.actions import Action
from mastermind_tui.ui.play.actions import EXERCISE_ACTIONS, GAME_ACTIONS, for_help
from mastermind_tui.ui.screens.help import HelpCard, HelpScreen, example_card, keys_card, table_card
from mastermind_tui.ui.widgets.pieces import signed_chip
from mastermind_tui.ui.widgets.spans import Span, as_content

_RULES = (
    "The computer hides a code of numbers. Break it before your guesses run out. "
    f"Each guess gets two counts. {wording.COUNTS_EXPLAINED}\n\n"
    "New to it? Learn (l) has five lessons of two minutes each."
)
_RULES_OF_A_PUZZLE = (
    "Exactly one code would give these guesses their counts. Work it out, and name it in one "
    f"guess. {wording.COUNTS_EXPLAINED}\n\n"
    "Marks are free, but a hint or Check counts as help. "
    "Solved or missed, you can then see the Solution."
)
_WHAT_IS_AT_STAKE = {
    GameKind.LADDER_PUZZLE: "Solving without help takes you up the ladder, and a miss down.",
    GameKind.DAILY_PUZZLE: "The daily puzzle is the same for everyone, and has no second try.",
    GameKind.POSTED_PUZZLE: "A posted puzzle does not move you on the ladder.",
}
_SAMPLE_NUMBER = 4  # The number on the chips that illustrate the signs.
_SAMPLE_CHIP_WIDTH = 5
_SIGN_MEANINGS = {
    Sign.NO_PEG: "earns no peg",
    Sign.CORRECT: "correct, position unknown",
    Sign.WRONG_POSITION: "correct, wrong position",
    Sign.IN_POSITION: "in position",
}
_CLICK_EFFECTS = {
    "a cell": "step through the numbers; right click steps back",
    "palette": "add a number, or drag it onto a cell",
    "a chip": "mark it ○, ✓, ● or not at all; drag it onto a cell to copy it",
}


def help_for_game(game: Game | None = None) -> HelpScreen:
    """The help screen for this game or puzzle. If `game` is None, the help is for any game."""
    if game is not None and game.is_puzzle:
        rules_text = f"{_RULES_OF_A_PUZZLE} {_WHAT_IS_AT_STAKE[game.kind]}"
        actions = for_help(GAME_ACTIONS, offers_best_guess=False)
        return HelpScreen(
            "How to solve a puzzle", _rules_cards(rules_text), _controls_cards(actions)
        )
    actions = for_help(GAME_ACTIONS, offers_best_guess=True)
    return HelpScreen(
        "How to play", _rules_cards(_RULES), [*_controls_cards(actions), _method_card()]
    )


def help_for_exercise(*, is_an_explanation: bool) -> HelpScreen:
    actions = for_help(
        EXERCISE_ACTIONS, offers_best_guess=False, is_an_explanation=is_an_explanation
    )
    return HelpScreen(
        "How to play", _rules_cards(_RULES), [*_controls_cards(actions), _method_card()]
    )


def _rules_cards(rules_text: str) -> list[HelpCard]:
    """The cards that explain the game: these rules, an example, and the signs on chips.

    A *sign* is the peg that one played chip earns, drawn beside its number.
    """
    sign_lines = (
        [signed_chip(_SAMPLE_NUMBER, sign, _SAMPLE_CHIP_WIDTH), Span(f" {meaning}")]
        for sign, meaning in _SIGN_MEANINGS.items()
    )
    return [
        HelpCard("Rules", rules_text),
        example_card(),
        HelpCard("Signs on played chips", as_content(*sign_lines)),
    ]


def _controls_cards(actions: Sequence[Action[Any]]) -> list[HelpCard]:
    typing_help = {"a number": "put it in the row; a dot leaves a gap"}
    return [keys_card(typing_help, actions), table_card("Click or tap", _CLICK_EFFECTS)]


def _method_card() -> HelpCard:
    """The card that lists the *habits*, which are the three rules of the coach's method."""
    lines = (Content.assemble((f"{habit.value}. ", "bold"), habit.rule) for habit in Habit)
    return HelpCard("The method", Content("\n").join(lines))
