"""The end of a thread while several codes fit: the method's guess, and the idea behind it."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from mastermind_tui.coach.method import FEW, Habit, answers, deciding_habit, method_guess, untried
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.game.text.wording import digits, listing, so_many, spelled
from mastermind_tui.reasoning import phrases
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.facts import Fact, closure, contents, places_in, placings
from mastermind_tui.reasoning.phrases import sentences
from mastermind_tui.reasoning.telling import LONGEST_STEP, Argument


def proposal(rules: Rules, turns: Sequence[Turn], proved: Collection[Fact]) -> list[Argument]:
    """One step, or two if it is long. It assumes whatever is not `proved`."""
    codes, guess = codes_of(rules), method_guess(rules, turns)
    fitting = codes.fitting(turns)
    if not turns:
        return [_ending(guess, _opening(guess))]
    if fitting.bit_count() <= FEW:
        habit = deciding_habit(rules, turns)
        return [_ending(guess, *_among_few(habit, list(codes.each(fitting)), guess))]
    steps = _by_assuming(rules, turns, closure(rules, proved), guess)
    if all(len(step.text) <= LONGEST_STEP for step in steps):
        return steps
    return [_ending(guess, f"{Habit.FIT.value}: play a code that gives every guess its counts")]


def _ending(guess: Code, *clauses: str, rows: Collection[int] = ()) -> Argument:
    return Argument(sentences(*clauses, f"try {digits(guess)}"), frozenset(rows), guess=guess)


def _opening(guess: Code) -> str:
    different = len(set(guess))
    if different == len(guess):
        mix = "any number" if different == 1 else f"any {spelled(different)} different numbers"
    else:
        doubled = ", one of them twice" if different == len(guess) - 1 else ", evenly mixed"
        mix = so_many(different, "different number") + doubled
    return f"{Habit.NEW.value}: nothing is known yet, so open with {mix}"


def _among_few(habit: Habit, left: list[Code], guess: Code) -> list[str]:
    listed = f"{habit.value}: only {listing(map(digits, left), 'and')} fit"
    if habit is Habit.FIT:
        return [listed, "either is as good" if len(left) == 2 else "each is as likely"]
    different = answers(guess, left) - 1  # its own is the win
    if different == len(left) - 1:
        return [listed, f"each of the others gives {digits(guess)} a different answer"]
    if different == 1:
        return [listed, "none of them can tell the others apart, so any will do"]
    gets = f"{digits(guess)} gets {so_many(different, 'different answer')}"
    return [listed, f"from the others, {gets}, and none gets more"]


def _by_assuming(
    rules: Rules, turns: Sequence[Turn], known: set[Fact], guess: Code
) -> list[Argument]:
    """As a person does: say which numbers earned the counts, row by row, and fill up the rest."""
    chosen = Counter(fact.number for fact in contents(rules, guess) if fact in known)
    placed = {fact for fact in placings(guess) if fact in known}
    said: dict[int, str] = {}
    for number, turn in enumerate(turns, 1):
        correct = Counter(turn.guess) & Counter(guess)
        in_position = set(placings(turn.guess)) & set(placings(guess))
        if correct - chosen or in_position - placed:
            label = "" if said else f"{Habit.FIT.value}: "
            news = correct if correct - chosen else None
            said[number] = f"{label}guess {number} has {_assumed(turn, news, in_position)}"
        chosen, placed = chosen | correct, placed | in_position
    rest = [*_moves(chosen, placed), *_filling(rules, turns, guess, chosen)]
    whole = _ending(guess, *said.values(), *rest, rows=said)
    if len(whole.text) <= LONGEST_STEP or not said:
        return [whole]
    return [Argument(sentences(*said.values()), frozenset(said)), _ending(guess, *rest)]


def _assumed(turn: Turn, correct: Counter[int] | None, in_position: set[Fact]) -> str:
    """A row's counts, and what to put them down to. `correct` is None if that is said already."""
    counts, row = turn.feedback, turn.guess
    cells = _cells(row, places_in(in_position))
    if correct is None:
        return f"{spelled(counts.in_position)} in position: say {cells}"
    has = f"{spelled(counts.correct)} correct"
    say = "Say it is" if counts.correct == 1 else "Say they are"
    if counts.correct == counts.in_position:
        return f"{has}, and in position. {say} {cells}"
    names = listing(sorted(correct.elements()), "and")
    if counts.correct == 1:
        names = phrases.a(*correct) if row.count(*correct) > 1 else f"the {names}"
    staying = f", and do not move {cells}" if cells else ""
    return f"{has} and {spelled(counts.in_position)} in position. {say} {names}{staying}"


def _cells(row: Code, places: Sequence[int]) -> str:
    """`the 3 and 5` or, where the row has a number twice, `the 4 in position 2`."""
    if len(places) == 1 and row.count(row[places[0]]) > 1:
        return f"the {row[places[0]]} in {phrases.positions(places)}"
    return phrases.cells(row, places) if places else ""


def _moves(chosen: Counter[int], placed: set[Fact]) -> Iterator[str]:
    staying = Counter(fact.number for fact in placed)
    if loose := sorted((chosen - staying).elements()):
        names = listing((f"the other {n}" if n in staying else f"the {n}" for n in loose), "and")
        if len(set(loose)) < len(loose) or len(loose) > 2:
            names = "the rest of them" if staying else "all of them"
        yield f"put {names} where no guess has had {'it' if len(loose) == 1 else 'them'}"


def _filling(
    rules: Rules, turns: Sequence[Turn], guess: Code, chosen: Counter[int]
) -> Iterator[str]:
    """The numbers of the guess that no count called for."""
    spare = Counter(guess) - chosen

    def named(number: int) -> str:
        if spare[number] > 1:
            return f"{number} {phrases.times(spare[number])}{' more' * (number in chosen)}"
        return f"another {number}" if number in chosen else str(number)

    if spare:
        new = set(spare).intersection(untried(rules, turns)).difference(chosen)
        label = f"{Habit.NEW.value}: " if new else ""
        numbers = listing(map(named, sorted(spare, key=lambda n: (n in chosen, n))), "and")
        yield f"{label}{'fill up with' if chosen else 'use'} {numbers}"
