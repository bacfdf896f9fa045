"""How hard each part of an argument is to follow. Of two proofs, the one with less effort is told.

The unit is the effort of keeping one number in mind. The figures are a judgement, tuned until the
threads read well.
"""

from collections.abc import Sequence

from mastermind_tui.game.marks.facts import Fact

# A direct argument.
OF_A_SENTENCE = 8
OF_WHAT_GOES_UNSAID = 1
OF_READING_A_CLUE = 4
OF_SPARE_ROOM = 5  # It is harder to see that a second 4 is too many than that a count is used up.
SUBTLE_PREMISE_FACTOR = 5  # In a subtle argument, a premise takes this many times the effort.

# Listing a few cases, and testing them.
OF_A_LIST = 8
OF_A_CASE = 4
OF_TESTING_BY_A_CLUE = 8
LIST_PREMISE_FACTOR = 2

# Supposing.
OF_A_SUPPOSITION = 20  # This is for saying something, and for taking it back.
OF_HALVING_THE_CODES = 60  # This is a guess at the work still ahead, where no proof is in sight.

_OF_A_DENIED_COPY = 4  # "No second 4" is harder to keep in mind than "no 4".


def of_recalling(premises: Sequence[Fact]) -> int:
    """The effort of keeping the premises in mind: one for each number that they mention.

    A limit such as "no second 4" costs extra, unless the premises also say "no 4".
    """
    numbers = {fact.number for fact in premises}
    limited = {fact.number for fact in premises if fact.copies > 1 and not fact.holds}
    limited_but_not_out = [
        number for number in limited if Fact(number, holds=False) not in premises
    ]
    return len(numbers) + _OF_A_DENIED_COPY * len(limited_but_not_out)
