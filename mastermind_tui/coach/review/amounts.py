"""The review's figures in words."""

from mastermind_tui.game.text import wording


def in_guesses(cost: float) -> str:
    """`a whole guess`, `0.4 guesses`. A small cost has two decimals, to tell it from a trifle."""
    if round(cost, 1) == 1:
        return "a whole guess"
    return f"{cost:.{2 if cost < 0.15 else 1}f} guesses"


def percents(first: float, second: float) -> tuple[str, str]:
    """Two chances that differ."""
    plain = wording.percent(first), wording.percent(second)
    return plain if plain[0] != plain[1] else wording.percents_apart(first, second)
