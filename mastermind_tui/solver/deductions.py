"""What follows from the feedback for certain, in plain words."""

from collections.abc import Iterator
from itertools import combinations

from mastermind_tui.game.wording import listing
from mastermind_tui.solver.position import Position


def deductions(position: Position) -> Iterator[str]:
    """Facts that hold for every code that fits, the most useful first."""
    space, codes, rules = position.space, position.codes, position.rules
    copies = {number: space.copies(codes, number) for number in rules.numbers}
    absent = [number for number, counts in copies.items() if not counts.any()]
    possible = [number for number in rules.numbers if number not in absent]
    places = sorted(enumerate(space.numbers_by_place(codes), 1), key=lambda item: len(item[1]))
    narrowed = [(place, numbers) for place, numbers in places if numbers != possible]
    if absent:
        yield f"there is no {listing(absent, 'or')}"
    if len(possible) == 1:
        yield f"every number is {possible[0]}"
    for place, numbers in narrowed:
        if len(numbers) <= 2:
            yield f"position {place} is {listing(numbers, 'or')}"
    fewest = {number: int(counts.min()) for number, counts in copies.items()}
    # Copies that the places above do not already account for.
    unplaced = {
        number: least
        for number, least in fewest.items()
        if least > sum(numbers == [number] for _, numbers in places)
    }
    if present := [number for number, least in unplaced.items() if least == 1]:
        yield f"{listing(present, 'and')} {'are' if present[1:] else 'is'} in the code"
    for number, least in unplaced.items():
        if least > 1:
            bound = "exactly" if copies[number].max() == least else "at least"
            yield f"{number} is in the code {bound} {'twice' if least == 2 else f'{least} times'}"
    for place, numbers in narrowed:
        if len(numbers) > 2:
            ruled_out = [number for number in possible if number not in numbers]
            yield f"position {place} is not {listing(ruled_out, 'or')}"
    uncertain = [number for number in possible if not fewest[number]]
    for size in range(2, len(uncertain)):
        for group in combinations(uncertain, size):
            if sum((copies[number] for number in group[1:]), copies[group[0]]).all():
                yield f"the code has at least one {listing(group, 'or')}"
                return
