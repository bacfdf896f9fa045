"""The solver's best guess, with what it is good for."""

from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.game.text import wording
from mastermind_tui.solver.chance import chance_to_win, highest_chance
from mastermind_tui.solver.cost import Choice, Outlook
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.strategy import best


def best_guess(rules: Rules, turns: tuple[Turn, ...]) -> tuple[str, Code]:
    """The advice in words, and its guess."""
    position = Position.of(rules, turns)
    choice = best(position)
    advice = f"Best guess: {wording.digits(choice.guess)} ({choice.label})."
    return f"{advice} {_reason(position, choice)}", choice.guess


def _reason(position: Position, choice: Choice) -> str:
    codes = len(position.codes)
    if codes == 1:
        return "It is the only code that fits."
    if position.left == 1:
        return f"It is one of {codes:,} codes that fit, and this is the last guess."
    probe = "" if position.fits(choice.guess) else "cannot be the code, but "
    worst = position.most_left(choice.guess)
    effect = f"It {probe}leaves at most {worst:,} of {codes:,} codes"
    prospect = _prospect(position, choice)
    return f"{effect}; {prospect}." if prospect else f"{effect}."


def _prospect(position: Position, choice: Choice) -> str | None:
    """How soon a safe game will be won, or else how likely a win is, if that is known."""
    outlook = Outlook.of(choice.cost, len(position.codes))
    if outlook.chance == 1:
        about = "" if choice.proven else "about "
        return f"expect to win in {about}{outlook.guesses:.1f} more guesses"
    if (chance := chance_to_win(position, choice)) is not None:
        return f"your chance to win is {wording.percent(chance)}"
    return "your chance to win is under 1%" if highest_chance(position) < 0.01 else None
