"""The clauses that the wording of several arguments has in common.

A *clue* is a played guess with its counts. A *dead end* is a deduction that finds a contradiction.
"""

from collections.abc import Iterable, Sequence

from mastermind_tui.game.marks.facts import Fact, places_in, strongest
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.text.wording import spelled
from mastermind_tui.reasoning import phrases
from mastermind_tui.reasoning.deduction import Clue, Deduction
from mastermind_tui.reasoning.wording import Wording


def positive_facts(facts: Iterable[Fact]) -> list[Fact]:
    """The positive facts, such as "there is a 4", without the negative ones, such as "no 4"."""
    return [fact for fact in facts if fact.is_positive]


def the_number_in(facts: Sequence[Fact]) -> int:
    """The number that the facts are about, given that they are all about the same one."""
    return facts[0].number


def not_denied_by_premises(facts: Iterable[Fact], deduction: Deduction) -> list[Fact]:
    """The facts that no premise of the deduction denies."""
    return [fact for fact in facts if fact.opposite not in deduction.premises]


def its_guesses(deduction: Deduction) -> str:
    """Names the guesses that the deduction reads: `guess 2`, `guesses 1 and 3`."""
    return phrases.guesses([clue.ordinal for clue in deduction.clues])


def its_counts(deduction: Deduction) -> str:
    return "their counts" if len(deduction.clues) > 1 else "its counts"


def correct_clause(clue: Clue, verb: str = "has") -> str:
    """States a guess's count of correct: `guess 2 has three correct`, or `all four correct`."""
    amount = spelled(clue.correct)
    is_whole_guess = clue.correct == len(clue.guess)
    if is_whole_guess and clue.correct > 2:  # Nobody says "all one" or "all two".
        amount = f"all {amount}"
    return f"guess {clue.ordinal} {verb} {amount} correct"


def in_position_clause(clue: Clue, verb: str = "has") -> str:
    """States a guess's count in position: `guess 2 has one in position`."""
    return f"guess {clue.ordinal} {verb} {spelled(clue.in_position)} in position"


def chips_of(clue: Clue, facts: Sequence[Fact]) -> str:
    """Names the chips of a guess that the facts are about. A chip is one number of the guess.

    For a fact about a position, the result is like `the 3 in position 1`. For any other fact it is
    like `the 3`, or `a 3` if the guess has more than one 3.
    """
    are_about_positions = bool(places_in(facts))
    if are_about_positions:
        return phrases.placed(facts)
    has_twin = any(clue.guess.count(fact.number) > 1 for fact in facts)
    return phrases.copies_named(facts, article="a" if has_twin else "the")


def and_you_have(found: Sequence[Fact]) -> str:
    """A clause to append, which names the facts already found: `, and you have a 3`.

    It is empty if nothing has been found.
    """
    if not found:
        return ""
    are_about_positions = bool(places_in(found))
    if are_about_positions:
        return f", and you have {phrases.placed(found)}"
    return f", and you have {phrases.amounts(found)}"


def conclusion(rules: Rules, deduction: Deduction) -> str:
    """The deduction's conclusions as one clause, leaving out any that the others imply."""
    return phrases.statement(strongest(rules, deduction.conclusions))


def therefore(rules: Rules, reason: str, deduction: Deduction) -> str:
    """Joins a reason to the deduction's conclusion: `Reason, so conclusion.`

    If the reason's last sentence already has a comma, the conclusion gets a sentence of its own.
    """
    conclusion_clause = f"so {conclusion(rules, deduction)}"
    last_sentence = reason.split(". ")[-1]
    if "," in last_sentence:
        return phrases.sentences(reason, conclusion_clause)
    return phrases.sentences(f"{reason}, {conclusion_clause}")


def asking(opening: str, question: str) -> str:
    """Makes a sentence of the opening clause, and puts the question after it."""
    return f"{phrases.sentences(opening)} {question}"


def objection(deduction: Deduction, reason: str, named: Sequence[Fact] = ()) -> Wording:
    """The words for a dead end: a question, and the answer "But <reason>."

    `named` is the premises that the reason already mentions, so that no reminder is given for them.
    """
    if deduction.clues:
        question = f"Can {its_guesses(deduction)} still get {its_counts(deduction)}?"
    else:
        question = "Is there room?"
    return Wording(f"But {reason}.", question, named)
