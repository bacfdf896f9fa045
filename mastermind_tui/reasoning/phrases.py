"""Facts in words. Counts are spelled out, so that they are not taken for numbers of the code."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from mastermind_tui.game.marks.facts import Fact, places_in
from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import score
from mastermind_tui.game.text.markup import chips, pegs
from mastermind_tui.game.text.wording import listing, plural, spelled

_ORDINALS = ("", "second ", "third ", "fourth ", "fifth ", "sixth ", "seventh ")


def sentences(*clauses: str) -> str:
    return " ".join(f"{clause[0].upper()}{clause[1:]}." for clause in clauses)


def joined(clauses: Sequence[str]) -> str:
    """Joins clauses with `and`, after a comma if a clause holds a list of its own."""
    *rest, last = clauses
    plain = len(rest) == 1 and {"and", "or", "but"}.isdisjoint(" ".join(clauses).split())
    return f"{', '.join(rest)}{'' if plain else ','} and {last}" if rest else last


def guesses(rows: Sequence[int]) -> str:
    return f"{plural(len(rows), 'guess')} {listing(sorted(rows), 'and')}"


def positions(places: Sequence[int], conjunction: str = "and") -> str:
    noun = plural(len(places), "position") if conjunction == "and" else "position"
    return f"{noun} {listing((place + 1 for place in sorted(places)), conjunction)}"


def codes(cases: Iterable[Code], conjunction: str = "and") -> str:
    return listing((chips(*case) for case in cases), conjunction)


def pegs_from(cases: Iterable[Code], guess: Code) -> str:
    """Each of the other codes, with the pegs that it would give the guess."""
    others = (code for code in cases if code != guess)
    return "; ".join(f"{pegs(score(c, guess), len(guess))} from {chips(*c)}" for c in others)


def listed(numbers: Iterable[int], conjunction: str = "and") -> str:
    return listing(map(chips, numbers), conjunction)


def in_order(numbers: Sequence[int]) -> str:
    """`3`, `5 and 3`, or `4s` if they are all the same."""
    return f"{chips(numbers[0])}s" if len(numbers) > len(set(numbers)) == 1 else listed(numbers)


def nth(fact: Fact) -> str:
    """`4`, or `second 4`."""
    return _ORDINALS[fact.copies - 1] + chips(fact.number)


def amounts(facts: Iterable[Fact], article: str = "a") -> str:
    """So many of each number as the facts name: `a 3 and two 4s`, `the 3 and 5`, `1, 2 and 3`."""
    most = {fact.number: fact.copies for fact in sorted(facts)}
    if set(most.values()) == {1} and (article == "the" or len(most) > 2):
        return f"the {listed(most)}" if article == "the" else listed(most)
    names = (
        f"{spelled(copies)} {chips(number)}s" if copies > 1 else f"{article} {chips(number)}"
        for number, copies in most.items()
    )
    return listing(names, "and")


def further(facts: Sequence[Fact], article: str = "a") -> str:
    """The same, but `a second 4` where the first 4 is not among the facts."""
    whole = [fact for fact in facts if Fact(fact.number) in facts]
    later = [f"a {nth(fact)}" for fact in facts if fact not in whole]
    return joined([amounts(whole, article), *later] if whole else later)


def supply(facts: Sequence[Fact]) -> str:
    """Where more numbers can come from: `5, 6 and another 1`."""
    new = [fact.number for fact in facts if fact.copies == 1]
    again = sorted({fact.number for fact in facts}.difference(new))
    return listing(
        [*map(chips, new), *([f"another {listed(again, 'or')}"] if again else [])], "and"
    )


def placed(facts: Iterable[Fact]) -> str:
    """`the 3 in position 1`, `the 5 and 3 in positions 1 and 4`."""
    cells = _cells(facts)
    return f"the {in_order([*cells.values()])} in {positions([*cells])}"


def statement(facts: Sequence[Fact]) -> str:
    """The facts as one clause: `there is a 4 but no 3, and position 1 is 1`."""
    numbers = sorted(fact for fact in facts if fact.place is None)
    clauses = [_contents(numbers)] if numbers else []
    if cells := _cells(fact for fact in facts if fact.holds):
        verb = "is" if len(cells) == 1 else "are"
        clauses.append(f"{positions([*cells])} {verb} {in_order([*cells.values()])}")
    return joined([*clauses, *_bars([f for f in facts if f.place is not None and not f.holds])])


def _cells(facts: Iterable[Fact]) -> dict[int, int]:
    return dict(sorted((fact.place, fact.number) for fact in facts if fact.place is not None))


def _contents(facts: Sequence[Fact]) -> str:
    has, lacks = [fact for fact in facts if fact.holds], defaultdict(list)
    for fact in facts:
        if not fact.holds:
            lacks[fact.copies].append(fact.number)
    denials = [f"no {_ORDINALS[n - 1]}{listed(lacks[n], 'or')}" for n in sorted(lacks)]
    parts = ([amounts(has)] if has else []) + ([joined(denials)] if denials else [])
    opening = "the code has" if sum(fact.copies for fact in has) > 1 else "there is"
    return f"{opening} {' but '.join(parts)}"


def _bars(facts: Sequence[Fact]) -> list[str]:
    """Where numbers are not: by position or by number, whichever takes fewer clauses."""
    by_place, by_number = defaultdict(list), defaultdict[str, list[int]](list)
    for fact in sorted(facts):
        by_place[positions(places_in([fact]))].append(fact.number)
        by_number[chips(fact.number)] += places_in([fact])
    if len(by_number) < len(by_place):
        return [f"{number} is not in {positions(at, 'or')}" for number, at in by_number.items()]
    return [f"{place} is not {listed(each, 'or')}" for place, each in sorted(by_place.items())]
