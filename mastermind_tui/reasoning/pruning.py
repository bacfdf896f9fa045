"""Cuts a chain of deductions down to what a reader needs.

The *goals* are the facts that the chain must prove. A *dead end* is a deduction that finds a
contradiction, and a chain that leads to one needs no goals.
"""

from collections.abc import Collection, Mapping, Sequence, Set
from dataclasses import replace

from mastermind_tui.game.marks.facts import Fact, implied
from mastermind_tui.game.rules import Rules
from mastermind_tui.reasoning.deduction import Argument, Chain, Deduction, facts_of, premises_of


def pruned(
    rules: Rules, known: frozenset[Fact], chain: Sequence[Deduction], goals: Collection[Fact] = ()
) -> Chain:
    """Shortens a chain that leads from the known facts to the goals, or to a dead end.

    It removes the deductions that are not needed, and then the conclusions that are not worth
    saying.
    """
    needed = _without_spare_deductions(rules, known, chain, goals)
    return _without_spare_conclusions(rules, known, needed, goals)


def _without_spare_deductions(
    rules: Rules, known: frozenset[Fact], chain: Sequence[Deduction], goals: Collection[Fact]
) -> list[Deduction]:
    """Removes the deductions that are not needed. A dead end is never removed.

    It tries leaving out each deduction in turn, from the last to the first.
    """
    facts_from = {deduction: facts_of(rules, [deduction]) for deduction in chain}
    kept = list(chain)
    for deduction in reversed(chain):
        if deduction.is_dead_end:
            continue
        chain_without_it = [other for other in kept if other is not deduction]
        if _reaches(goals, known, chain_without_it, facts_from):
            kept = chain_without_it
    return kept


def _reaches(
    goals: Collection[Fact],
    known: frozenset[Fact],
    chain: Sequence[Deduction],
    facts_from: Mapping[Deduction, Set[Fact]],
) -> bool:
    """Whether the chain is a complete proof of the goals, starting from the known facts.

    Each deduction's premises must be known, or be proved earlier in the chain. `facts_from` maps
    each deduction to the facts that it proves.
    """
    facts = set(known)
    for deduction in chain:
        if not facts.issuperset(deduction.premises):
            return False
        facts |= facts_from[deduction]
    return facts.issuperset(goals)


def _without_spare_conclusions(
    rules: Rules, known: frozenset[Fact], chain: Sequence[Deduction], goals: Collection[Fact]
) -> Chain:
    """The chain with each deduction cut down to the conclusions that are new and worth saying."""
    # These facts are needed as goals or as premises, and have not been concluded yet.
    wanted = {*goals, *premises_of(chain)} - known
    trimmed_chain = []
    for deduction in chain:
        conclusions = [fact for fact in deduction.conclusions if fact not in known]
        # An OVERLAP may state all its conclusions in one phrase, "nothing from outside those
        # guesses". The reader is then told every conclusion, so all of them are kept.
        if deduction.argument is not Argument.OVERLAP:
            conclusions = [fact for fact in conclusions if _is_worth_saying(rules, fact, wanted)]
        trimmed_deduction = replace(deduction, conclusions=tuple(conclusions))
        trimmed_chain.append(trimmed_deduction)
        known |= facts_of(rules, [trimmed_deduction])
        wanted -= known
    return tuple(trimmed_chain)


def _is_worth_saying(rules: Rules, fact: Fact, wanted: Set[Fact]) -> bool:
    """Whether the fact is plain, or implies one of the `wanted` facts.

    A plain fact says that a number is in the code, is out of the code, or stands in some position.
    Such a fact is worth saying even if the proof does not need it.
    """
    says_number_is_out = fact == Fact(fact.number, is_positive=False)
    is_plain = fact.is_positive or says_number_is_out
    return is_plain or any(each in wanted for each in implied(rules, fact))
