"""The check of a row: could it be the code?"""

from typing import NamedTuple

from mastermind_tui.game.scoring import Cells, Turn, first_contradiction


class Remark(NamedTuple):
    text: str
    fits: bool


def at_a_glance(turns: tuple[Turn, ...], cells: Cells) -> Remark:
    """A few words on a row that may still have gaps."""
    if number := first_contradiction(cells, turns):
        return Remark(f"Not the code: see guess {number}.", fits=False)
    return Remark("" if None in cells else "Could be the code.", fits=True)
