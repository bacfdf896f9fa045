"""How hard each part of an argument is to follow. A hint prefers the proof with least effort.

The unit is the effort of keeping one number in mind. The figures were chosen by judgement, and
tuned until the hints read well.
"""

from collections.abc import Sequence

from mastermind_tui.game.marks.facts import Fact

# These are the efforts of a direct argument.
OF_A_SENTENCE = 8
OF_WHAT_GOES_UNSAID = 1
OF_READING_A_CLUE = 4
# This is added when a deduction rules something out although a count is not yet used up. For
# example, room for one more number rules out a pair of 4s, which is harder to see.
OF_SPARE_ROOM = 5
SUBTLE_PREMISE_FACTOR = 5  # In a subtle argument, a premise takes this many times the effort.

# These are the efforts of listing a few cases, and of testing them.
OF_A_LIST = 8
OF_A_CASE = 4
OF_TRYING_A_CASE = 1  # To make a list, a person tries more cases than end up on it.
OF_TESTING_BY_A_CLUE = 8
LIST_PREMISE_FACTOR = 2

# These are the efforts of supposing.
OF_A_SUPPOSITION = 20  # This covers both making the supposition and taking it back.
OF_HALVING_THE_CODES = 60  # This estimates one stage of a proof that is not yet found.

_OF_A_DENIED_COPY = 4  # "No second 4" is harder to keep in mind than "no 4".


def of_recalling(premises: Sequence[Fact]) -> int:
    """The effort of keeping the premises in mind: one for each different number they mention.

    A limit such as "no second 4" costs extra. The extra is not charged if the premises also say "no
    4", since the reader then needs to remember only that simpler fact.
    """
    numbers = {fact.number for fact in premises}
    limited = {fact.number for fact in premises if fact.copies > 1 and not fact.is_positive}
    out = {number for number in limited if Fact(number, is_positive=False) in premises}
    return len(numbers) + _OF_A_DENIED_COPY * len(limited - out)
