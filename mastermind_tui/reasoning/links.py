"""A proof as a chain of links, each of which can be told in a breath."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from mastermind_tui.game.rules import Rules
from mastermind_tui.reasoning.facts import Fact, closure, strongest
from mastermind_tui.reasoning.phrases import statement
from mastermind_tui.reasoning.proofs import Deduction, Source
from mastermind_tui.reasoning.tallies.tally import Inference


class Clauses(NamedTuple):
    """The words of a link, still without capitals and full stops."""

    reasons: list[str]
    conclusion: str | None  # what comes after `so`, unless the last reason has said it


class Use(NamedTuple):
    premise: Fact
    stated: Fact  # the earlier conclusion that implies it


class Link(NamedTuple):
    """One inference, one whole supposition, or one trial of the few cases that are left."""

    uses: tuple[Use, ...]
    facts: tuple[Fact, ...]
    rows: frozenset[int]
    words: Callable[[Sequence[Fact]], Clauses]  # for those of its facts that are to be said
    kind: object  # links of one kind that use nothing can share a step
    supposes: bool = False
    halves: tuple["Link", ...] = ()  # of a supposition, in case it is too long for one step


def links_of(rules: Rules, last: Deduction) -> list[Link]:
    """The proof of a deduction. All that hangs on a supposition is one link, the last."""
    told = [step for step in last.proof if step.tally and step.effort]
    links = [_inference(step) for step in told if not step.hypothetical]
    return [*links, _supposition(rules, last)] if last.hypothetical else links


def needed(
    rules: Rules, links: Sequence[Link], goals: Collection[Fact], known: Collection[Fact] = ()
) -> list[Link]:
    """The links that lead from what is known to the goals, without any detour."""
    gives, seen = [], set(known)
    for link in links:
        gives.append(closure(rules, link.facts) - seen)
        seen |= gives[-1]
    kept: list[Link] = []
    wanted = set(goals)
    for link, new in zip(reversed(links), reversed(gives), strict=True):
        if wanted & new:
            kept.insert(0, link)
            wanted.update(use.stated for use in link.uses if use.premise not in known)
    return kept


def numbers_first(rules: Rules, links: Sequence[Link]) -> list[Link]:
    """The links in the order in which people work: which numbers, then where."""
    first, rest, known = [], [], set[Fact]()
    for link in links:
        ready = all(use.stated in known for use in link.uses)
        if ready and all(fact.place is None for fact in link.facts):
            first.append(link)
            known |= closure(rules, link.facts)
        else:
            rest.append(link)
    return first + rest


def _inference(step: Deduction) -> Link:
    assert step.tally
    uses = tuple(Use(source.premise, source.stated) for source in _sources(step))
    kind = type(step.tally), step.tally.total == 0
    return Link(uses, step.facts, frozenset(step.tally.rows), partial(_clauses, step), kind)


def _clauses(step: Deduction, facts: Sequence[Fact]) -> Clauses:
    assert step.tally
    inference = Inference(step.inference.premises, tuple(facts))
    if clause := step.tally.in_one_breath(inference):
        return Clauses([clause], None)
    return Clauses([step.tally.reason(inference)], step.tally.conclusion(facts))


def _supposition(rules: Rules, last: Deduction) -> Link:
    supposed, *chain, _ = [s for s in last.proof if s.hypothetical and (s.effort or s is last)]
    sources = [source for step in (*chain, last) for source in _sources(step)]
    idea = statement(rules, supposed.facts)

    def reason(step: Deduction) -> str:
        assert step.tally
        if step is last:
            return f"but then {step.tally.objection(step.inference)}"
        used = strongest(rules, (each.stated for each in sources if each.step is step))
        [because], conclusion = _clauses(step, used)
        return f"{because}, so {conclusion}" if conclusion else because

    def link(opening: str, steps: Sequence[Deduction]) -> Link:
        reasons = [opening, *map(reason, steps)]
        certain = (each for step in steps for each in _sources(step) if not each.step.hypothetical)
        return Link(
            uses=tuple(Use(each.premise, each.stated) for each in certain),
            facts=last.facts if last in steps else (),
            rows=frozenset(row for step in steps if step.tally for row in step.tally.rows),
            words=lambda facts: Clauses(reasons, statement(rules, facts) if facts else None),
            kind=last,
            supposes=True,
        )

    whole = link(f"suppose {idea}", [*chain, last])
    if not (seen := strongest(rules, (s.stated for s in _sources(last) if s.step in chain))):
        return whole
    first = link(f"suppose {idea}", chain)
    second = link(f"you saw that if {idea}, {statement(rules, seen)}", [last])
    return whole._replace(halves=(first, second))


def _sources(step: Deduction) -> Iterator[Source]:
    """Where the premises come from, looking through any deduction that goes without saying."""
    for source in step.sources:
        yield from [source] if source.step.effort else _sources(source.step)
