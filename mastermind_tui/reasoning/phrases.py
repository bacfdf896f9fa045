"""Facts in words. Counts are spelled out, so that they are not taken for numbers of the code."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from mastermind_tui.game.facts import Fact, places_in
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.text.markup import chips
from mastermind_tui.game.text.wording import listing, plural, spelled

ORDINALS = {1: "first", 2: "second", 3: "third", 4: "fourth", 5: "fifth", 6: "sixth"}
COUNTS_ONCE = "with no repeats a number counts only once"


def times(amount: int) -> str:
    return {1: "once", 2: "twice"}.get(amount, f"{spelled(amount)} times")


def all_of(amount: int) -> str:
    return {1: "one", 2: "both"}.get(amount, f"all {spelled(amount)}")


def is_or_are(amount: int) -> str:
    return "is" if amount == 1 else "are"


def a(number: int) -> str:
    return f"a {chips(number)}"


def listed(numbers: Iterable[int], conjunction: str = "and") -> str:
    return listing(map(chips, numbers), conjunction)


def guesses(rows: Sequence[int]) -> str:
    return f"{plural(len(rows), 'guess')} {listing(sorted(rows), 'and')}"


def positions(places: Sequence[int], conjunction: str = "and") -> str:
    numbers = [place + 1 for place in sorted(places)]
    return f"{plural(len(places), 'position')} {listing(numbers, conjunction)}"


def numbers(facts: Iterable[Fact], conjunction: str = "and", article: str = "a") -> str:
    """`3, 4 and 4`, or `3 and a second 4` where the first 4 is not among them."""
    copies = sorted((fact.number, fact.copies) for fact in facts)
    names = [chips(number) for number, _ in copies if (number, 1) in copies]
    names += [
        f"{article} {ORDINALS[copy]} {chips(number)}"
        for number, copy in copies
        if (number, 1) not in copies
    ]
    return listing(dict.fromkeys(names) if conjunction == "or" else names, conjunction)


def the(facts: Sequence[Fact]) -> str:
    """Numbers that the reader has just met: `the 3 and 5`, `the second 4`, `4 and 4`."""
    bare = len({fact.number for fact in facts}) < len(facts)
    names = numbers(facts, article="the")
    return names if bare or names.startswith("the") else f"the {names}"


def cells(row: Code, places: Sequence[int]) -> str:
    """Some of a row: `the 3 and 5`, `the second 4`, `those in positions 1 and 2`."""
    chosen = [row[place] for place in places]
    if all(row.count(number) == 1 for number in chosen):
        return f"the {listed(chosen)}"
    if len(places) > 1:
        return f"those in {positions(places)}"
    return f"the {ORDINALS[row[: places[0] + 1].count(chosen[0])]} {chips(chosen[0])}"


def joined(clauses: Sequence[str]) -> str:
    """Joins clauses with `and`, after a comma if a clause holds a list of its own."""
    *rest, last = clauses
    plain = len(rest) == 1 and {"and", "or", "but"}.isdisjoint(" ".join(clauses).split())
    return f"{', '.join(rest)}{'' if plain else ','} and {last}" if rest else last


def sentences(*clauses: str) -> str:
    return " ".join(f"{clause[0].upper()}{clause[1:]}." for clause in clauses)


def statement(rules: Rules, facts: Sequence[Fact]) -> str:
    """The facts as one clause: `the code has a 4 but no 3, and position 1 is 1`."""
    placed = [fact for fact in facts if fact.place is not None and fact.holds]
    if len(placed) == rules.length:
        code = tuple(fact.number for fact in sorted(placed, key=lambda fact: fact.place or 0))
        return f"the code is {chips(*code)}"
    crossed = [fact for fact in facts if fact.place is not None and not fact.holds]
    amounts = [fact for fact in facts if fact.place is None]
    return joined([*_amounts(amounts), *_places(placed, "{}"), *_places(crossed, "not {}")])


def _amounts(facts: Sequence[Fact]) -> list[str]:
    least = Counter({fact.number: fact.copies for fact in sorted(facts) if fact.holds})
    most = {fact.number: fact.copies - 1 for fact in sorted(facts) if not fact.holds}
    bounded = [number for number in least if number in most and most[number] - least[number] < 2]
    ranges = [_between(number, least.pop(number), most.pop(number)) for number in bounded]
    has = [*_at_least(least), *ranges]
    lacks = []
    for limit in sorted(set(most.values())):
        which = listed((number for number in most if most[number] == limit), "or")
        lacks.append(f"no {ORDINALS[limit + 1]} {which}" if limit else f"no {which}")
    if has and lacks:
        return [f"the code has {joined(has)} but {joined(lacks)}"]
    if has:
        return [f"the code has {joined(has)}"]
    return [f"there is {joined(lacks)}"] if lacks else []


def _at_least(least: Counter[int]) -> list[str]:
    if len(least) > 1:
        return [listed(least.elements())]
    return [
        f"{chips(number)} at least {times(amount)}" if amount > 1 else a(number)
        for number, amount in least.items()
    ]


def _between(number: int, least: int, most: int) -> str:
    if least < most:
        return f"{chips(number)} {times(least)} or {times(most)}"
    return f"{chips(number)} exactly {times(least)}" if least > 1 else f"just one {chips(number)}"


def _places(facts: Sequence[Fact], template: str) -> list[str]:
    """One clause for all the positions of which the same is said."""
    alike = defaultdict(list)
    for place in places_in(facts):
        here = sorted(fact.number for fact in facts if fact.place == place)
        alike[listed(here, "or")].append(place)
    return [
        f"{positions(places)} {is_or_are(len(places))} {template.format(which)}"
        for which, places in alike.items()
    ]
