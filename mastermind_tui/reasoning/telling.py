"""A chain of links, told as steps of a few sentences each."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from mastermind_tui.game.notes import NO_NOTES, Notes
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.text.wording import digits
from mastermind_tui.reasoning.facts import Fact, closure, implied, marks, strongest
from mastermind_tui.reasoning.links import Clauses, Link, Use
from mastermind_tui.reasoning.phrases import guesses, sentences, statement
from mastermind_tui.reasoning.tallies.row_counts import Correct, InPosition

LONGEST_STEP = 240  # characters
_TWO_SHORT_ONES = 200  # characters, in which unrelated links may share a step
_MOST_LINKS = 3  # in one step
_NONE_CORRECT, _NONE_IN_POSITION = (Correct, True), (InPosition, True)


@dataclass(frozen=True)
class Argument:
    """One step of a thread."""

    text: str
    rows: frozenset[int] = frozenset()  # the guesses that it is about, from 1
    facts: frozenset[Fact] = frozenset()  # all that it concludes
    guess: Code | None = None  # the one in which the thread ends
    doubts: Notes = NO_NOTES  # the player's marks that it warns of


def steps_for(rules: Rules, link: Link) -> int | None:
    """How many steps it takes to tell a link; None if it is too long to be told."""
    parts = _parts(rules, link)
    return len(parts) if all(_has_room(rules, [part]) for part in parts) else None


def steps_of(
    rules: Rules,
    links: Sequence[Link],
    goals: Collection[Fact],
    known: Collection[Fact],
    code: Code | None,
) -> list[Argument]:
    """The links in as few steps as read well. If they settle the code, the last says so."""
    groups: list[list[Link]] = []
    worth_saying = _worth_saying(rules, _merged(rules, links), goals, known)
    chain = [part for link in worth_saying for part in _parts(rules, link)]
    if code and chain:
        chain[-1] = _ending_in(code, chain[-1])
    for link in chain:
        if groups and _belongs(rules, link, groups[-1]):
            groups[-1].append(link)
        else:
            groups.append([link])
    steps = [_argument(rules, group) for group in groups]
    if code:
        last = steps.pop() if steps else Argument(f"Every position is settled: {_is(code)}.")
        steps.append(replace(last, guess=code))
    return steps


def _merged(rules: Rules, links: Sequence[Link]) -> Iterator[Link]:
    """The links, with one for all that give the same reason, or only read out such rows."""

    def reason(link: Link) -> object:
        if link.kind in (_NONE_CORRECT, _NONE_IN_POSITION):
            return link.kind
        return link if link.uses else tuple(link.words(link.facts).reasons)

    alike: dict[object, list[Link]] = {}
    for link in links:
        alike.setdefault(reason(link), []).append(link)
    for group in alike.values():
        link = group[0]._replace(
            facts=tuple(fact for each in group for fact in each.facts),
            rows=frozenset(row for each in group for row in each.rows),
        )
        if link.kind in (_NONE_CORRECT, _NONE_IN_POSITION):
            yield _none_of(rules, link)
        else:
            yield _for_one_reason(rules, group[0], link.facts) if group[1:] else link


def _for_one_reason(rules: Rules, link: Link, all_facts: tuple[Fact, ...]) -> Link:
    reasons = link.words(link.facts).reasons
    return link._replace(
        facts=all_facts, words=lambda said: Clauses(reasons, statement(rules, said))
    )


def _none_of(rules: Rules, link: Link) -> Link:
    named = guesses(list(link.rows))
    has, their = ("have", "their") if len(link.rows) > 1 else ("has", "its")

    def words(facts: Sequence[Fact]) -> Clauses:
        if link.kind == _NONE_CORRECT:
            return Clauses([f"{named} {has} none correct"], statement(rules, facts))
        conclusion = f"each of {their} numbers can be crossed out where it stands"
        return Clauses([f"{named} {has} none in position"], conclusion)

    return link._replace(words=words)


def _worth_saying(
    rules: Rules, links: Iterator[Link], goals: Collection[Fact], known: Collection[Fact]
) -> Iterator[Link]:
    """The links with only those facts that are news, and either used later or fit for the notes."""
    chain, old = list(links), set(known)
    used = {*goals, *(use.stated for link in chain for use in link.uses)}
    for link in chain:
        news = [
            fact
            for fact in link.facts
            if fact not in old
            and (marks(rules, [fact]) or used.intersection(implied(rules, fact)) - old)
        ]
        if news:
            old |= closure(rules, news)
            yield link._replace(facts=tuple(strongest(rules, news)))


def _belongs(rules: Rules, link: Link, group: Sequence[Link]) -> bool:
    """Whether a link has room in a step: more if it goes on from it, or is of its kind."""
    found = closure(rules, (fact for each in group for fact in each.facts))
    goes_on = any(use.premise in found for use in link.uses)
    alike = not link.uses and link.kind == group[-1].kind
    easy = len(group) < _MOST_LINKS and not link.supposes and bool(group[-1].facts)
    room = LONGEST_STEP if goes_on or alike else _TWO_SHORT_ONES
    return easy and len(_text(rules, [*group, link])) <= room


def _parts(rules: Rules, link: Link) -> list[Link]:
    if not link.halves or _has_room(rules, [link]):
        return [link]
    first, second = link.halves
    return [first, second._replace(facts=link.facts)]


def _has_room(rules: Rules, group: Sequence[Link]) -> bool:
    return len(_text(rules, group)) <= LONGEST_STEP


def _argument(rules: Rules, group: Sequence[Link]) -> Argument:
    text = _text(rules, group)
    if len(text) > LONGEST_STEP:  # on a large board, one link can lean on too much to recall
        text = _text(rules, [link._replace(uses=()) for link in group])
    rows = frozenset(row for link in group for row in link.rows)
    facts = closure(rules, (fact for link in group for fact in link.facts))
    return Argument(text, rows, frozenset(facts))


def _text(rules: Rules, group: Sequence[Link]) -> str:
    clauses: list[str] = []
    said: set[Fact] = set()
    for link in group:
        if recalled := [use for use in link.uses if use.premise not in said]:
            facts = _to_recall(rules, recalled)
            clauses.append(f"you know that {statement(rules, facts)}")
            said |= closure(rules, facts)
        reasons, conclusion = link.words(link.facts)
        if conclusion and len(reasons) == 1 and link is not group[-1]:
            clauses.append(f"{reasons[0]}, so {conclusion}")
        else:
            clauses += [*reasons, f"so {conclusion}"] if conclusion else reasons
        said |= closure(rules, link.facts)
    return sentences(*clauses)


def _to_recall(rules: Rules, uses: Sequence[Use]) -> list[Fact]:
    """`position 1 is 3` or `position 1 is not 2`, whichever makes the shorter sentence."""
    ways = [use.stated for use in uses], [use.premise for use in uses]
    return min((strongest(rules, way) for way in ways), key=lambda way: len(statement(rules, way)))


def _ending_in(code: Code, link: Link) -> Link:
    def words(facts: Sequence[Fact]) -> Clauses:
        reasons, conclusion = link.words(facts)
        if conclusion in (None, _is(code)):
            return Clauses(reasons, _is(code))
        return Clauses(reasons, f"{conclusion}, and {_is(code)}")

    return link._replace(words=words)


def _is(code: Code) -> str:
    return f"the code is {digits(code)}"
