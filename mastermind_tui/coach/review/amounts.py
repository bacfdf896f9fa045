"""The amounts of an account, as a person would say them.

An *account* splits a game's result into perfect play, luck and *waste*, which is how much worse the
player's guesses were than the best ones. It counts in *steps*, such as tenths of a guess. On a
*gamble*, a board that even perfect play often loses, it counts chance to win. "Your chance" is then
the chance that perfect play has at the start, which is `account.perfect`.
"""

from mastermind_tui.coach.review.account import Account
from mastermind_tui.game.text.wording import listing, percent

# Each key is an upper bound. A share is described by the first entry whose bound is above the
# share.
_SHARES = {
    0.07: "a sliver of",
    0.15: "about a tenth of",
    0.225: "about a fifth of",
    0.29: "about a quarter of",
    0.4: "about a third of",
    0.61: "about half",
    1: "most of",
}


def spoken(account: Account, steps: int) -> str:
    """An amount of waste: `about half a guess`, `2.5 guesses`, `about a third of your chance`."""
    if account.gamble:
        return f"{_share_in_words(steps / account.perfect)} your chance"
    guess_count = account.amount(steps)
    if guess_count < 1:
        return f"{_share_in_words(guess_count)} a guess"
    return "a whole guess" if guess_count == 1 else f"{guess_count:g} guesses"


def _share_in_words(share: float) -> str:
    for bound, words in _SHARES.items():
        if share < bound:
            return words
    return "all of"


def waste_figure(account: Account, steps: float) -> str:
    """An amount of waste as a figure: `0.4` guesses or, on a gamble, `34%` of the whole chance."""
    if account.gamble:
        return percent(steps / account.perfect)
    return account.figure(round(steps))


def perfect_play(account: Account) -> str:
    """What perfect play gets on average, as a sentence."""
    figure = account.figure(account.perfect)
    if account.gamble:
        return f"Perfect play wins {figure} of games."
    return f"Perfect play takes {figure} guesses."


def waste_by_cause(account: Account) -> str:
    """All the waste in one sentence: `You wasted 0.2 guesses on Make it fit and 0.1 on …`."""
    if not account.wasted:
        return "You wasted nothing." if account.faultless else "You wasted next to nothing."
    parts: list[str] = []
    for cause in account.causes:
        amount = waste_figure(account, account.waste[cause])
        if not parts:  # Only the first amount names its unit.
            amount += " of your chance" if account.gamble else " guesses"
        parts.append(f"{amount} on {cause.value}")
    return f"You wasted {listing(parts, 'and')}."
