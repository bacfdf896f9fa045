"""The hint that names the solver's best guess, and says what that guess achieves."""

from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.game.text import wording
from mastermind_tui.solver.chance import chance_to_win, highest_chance
from mastermind_tui.solver.cost import Choice, Outlook
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.strategy import best

_SLIM_CHANCE = 0.01


def best_guess(rules: Rules, turns: tuple[Turn, ...]) -> tuple[str, Code]:
    """The advice on the best next guess, in words, and that guess itself."""
    position = Position.of(rules, turns)
    choice = best(position)
    proven_or_estimated = choice.label
    advice = f"Best guess: {wording.digits(choice.guess)} ({proven_or_estimated})."
    return f"{advice} {_reason(position, choice)}", choice.guess


def _reason(position: Position, choice: Choice) -> str:
    """The sentence that says what the guess achieves.

    For example, "It leaves at most 3 of 20 codes; expect to win in 2.4 more guesses."
    """
    code_count = len(position.codes)
    if code_count == 1:
        return "It is the only code that fits."
    is_last_guess = position.left == 1
    if is_last_guess:
        return f"It is one of {code_count:,} codes that fit, and this is the last guess."
    effect = f"leaves at most {position.most_left(choice.guess):,} of {code_count:,} codes"
    if not position.fits(choice.guess):
        effect = f"cannot be the code, but {effect}"
    prospect = _prospect(position, choice)
    return f"It {effect}; {prospect}." if prospect else f"It {effect}."


def _prospect(position: Position, choice: Choice) -> str | None:
    """A clause on how the game is likely to end, or None if that is not known.

    If a win is certain, the clause says how many more guesses to expect. Otherwise it gives the
    chance to win.
    """
    outlook = Outlook.of(choice.cost, len(position.codes))
    if outlook.chance == 1:
        about = "" if choice.proven else "about "
        return f"expect to win in {about}{outlook.guesses:.1f} more guesses"
    # The outlook's chance may be only an estimate, so it is not quoted to the player.
    chance = chance_to_win(position, choice)
    if chance is not None:
        return f"your chance to win is {wording.percent(chance)}"
    if highest_chance(position) < _SLIM_CHANCE:
        return f"your chance to win is under {_SLIM_CHANCE:.0%}"
    return None
