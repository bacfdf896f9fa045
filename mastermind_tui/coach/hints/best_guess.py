"""The solver's best guess, with what it is good for."""

from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.game.text import wording
from mastermind_tui.solver.chance import chance_to_win, highest_chance
from mastermind_tui.solver.cost import Choice, Outlook
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.strategy import best

_SLIM_CHANCE = 0.01


def best_guess(rules: Rules, turns: tuple[Turn, ...]) -> tuple[str, Code]:
    """The advice in words, and its guess."""
    position = Position.of(rules, turns)
    choice = best(position)
    advice = f"Best guess: {wording.digits(choice.guess)} ({choice.label})."
    return f"{advice} {_reason(position, choice)}", choice.guess


def _reason(position: Position, choice: Choice) -> str:
    """The sentence that says what the guess achieves."""
    codes = len(position.codes)
    if codes == 1:
        return "It is the only code that fits."
    if position.left == 1:
        return f"It is one of {codes:,} codes that fit, and this is the last guess."
    effect = f"leaves at most {position.most_left(choice.guess):,} of {codes:,} codes"
    if not position.fits(choice.guess):
        effect = f"cannot be the code, but {effect}"
    prospect = _prospect(position, choice)
    return f"It {effect}; {prospect}." if prospect else f"It {effect}."


def _prospect(position: Position, choice: Choice) -> str | None:
    """How soon a safe game will be won, or else how likely a win is, if that is known."""
    outlook = Outlook.of(choice.cost, len(position.codes))
    if outlook.chance == 1:
        about = "" if choice.proven else "about "
        return f"expect to win in {about}{outlook.guesses:.1f} more guesses"
    chance = chance_to_win(position, choice)
    if chance is not None:
        return f"your chance to win is {wording.percent(chance)}"
    if highest_chance(position) < _SLIM_CHANCE:
        return f"your chance to win is under {_SLIM_CHANCE:.0%}"
    return None
