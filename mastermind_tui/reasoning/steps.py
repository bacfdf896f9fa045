"""Tells links as steps: only what is needed, and one idea to a step."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from mastermind_tui.game.facts import Fact, closure, implied, strongest
from mastermind_tui.game.rules import Rules
from mastermind_tui.reasoning.links import Clauses, Link, Step
from mastermind_tui.reasoning.phrases import statement

_MOST_WORDS = 22  # Two short steps are told as one if they have no more than this.


def steps_of(
    rules: Rules, links: Sequence[Link], goals: Collection[Fact], known: frozenset[Fact]
) -> list[Step]:
    """The steps that lead from what is known to the goals."""
    chain = _merged(rules, _needed(rules, links, goals, known))
    used = {*goals, *(use.stated for link in chain for use in link.uses)}
    steps: list[Step] = []
    for link in chain:
        news = [fact for fact in link.facts if fact not in known]
        if not link.is_said:
            news = [fact for fact in news if _is_worth_saying(rules, link, fact, used - known)]
        if news:
            known |= closure(rules, news)
            steps += [*link.dead_end, link.step(rules, strongest(rules, news))]
    return merged(rules, steps)


def merged(rules: Rules, steps: Iterable[Step]) -> list[Step]:
    """The steps, with each short one joined to the one before if no other row comes into it."""
    told: list[Step] = []
    for step in steps:
        if told and _goes_with(told[-1], step):
            first = told.pop()
            given = closure(rules, (*first.rests_on, *first.facts))
            step = replace(
                step,
                words=f"{first.words} {step.words}",
                rows=first.rows | step.rows,
                rests_on=(*first.rests_on, *(fact for fact in step.rests_on if fact not in given)),
                facts=first.facts + step.facts,
            )
        told.append(step)
    return told


def _goes_with(first: Step, second: Step) -> bool:
    one_row = not first.rows or second.rows <= first.rows
    short = len(f"{first.words} {second.words}".split()) <= _MOST_WORDS
    return one_row and short and first.assumed == second.assumed


def _is_worth_saying(rules: Rules, link: Link, fact: Fact, used: Collection[Fact]) -> bool:
    """Whether a later step uses the fact, or a player would mark it on paper anyway."""
    if fact.copies > 1:
        is_plain = not link.uses and len({each.number for each in link.facts}) == 1
    else:
        is_plain = fact.place is None or not link.uses
    return is_plain or any(each in used for each in implied(rules, fact))


def _needed(
    rules: Rules, links: Sequence[Link], goals: Collection[Fact], known: frozenset[Fact]
) -> list[Link]:
    """The links without any that neither gives a goal nor is used on the way to one."""
    gives, seen = [], known
    for link in links:
        gives.append(closure(rules, link.facts) - seen)
        seen |= gives[-1]
    kept: list[Link] = []
    wanted = set(goals)
    for link, new in zip(reversed(links), reversed(gives), strict=True):
        if wanted & new:
            kept.insert(0, link)
            wanted.update(use.stated for use in link.uses)
    return kept


def _merged(rules: Rules, links: Sequence[Link]) -> list[Link]:
    """The links, with one for all those that give the same reason and use nothing."""
    alike: dict[object, list[Link]] = {}
    for index, link in enumerate(links):
        reason = None if link.uses or link.dead_end else link.words(link.facts).reason
        alike.setdefault(reason or index, []).append(link)
    return [_for_one_reason(rules, group) if group[1:] else group[0] for group in alike.values()]


def _for_one_reason(rules: Rules, links: Sequence[Link]) -> Link:
    reason = links[0].words(links[0].facts).reason
    return links[0]._replace(
        facts=tuple(fact for link in links for fact in link.facts),
        words=lambda facts: Clauses(reason, statement(rules, facts)),
    )
