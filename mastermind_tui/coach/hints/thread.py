"""A hint as a thread: the steps from the rows to a guess. It never sees the code."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from mastermind_tui.coach.hints.building import building
from mastermind_tui.coach.method import FEW, Habit, Method
from mastermind_tui.game.facts import Fact, closure, places_in, placings, strongest
from mastermind_tui.game.notes import Notes, noted
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Turn, first_contradiction
from mastermind_tui.game.text.alphabet import NUMBERS, Alphabet
from mastermind_tui.game.text.markup import chips, in_words
from mastermind_tui.game.text.wording import listing, so_many
from mastermind_tui.reasoning import phrases
from mastermind_tui.reasoning.codes import codes_of
from mastermind_tui.reasoning.links import Step
from mastermind_tui.reasoning.planner import Planner

_MOST_DOUBTS = 3  # A warning names this many marks.
_LONGEST_PROOF = 40  # steps


def thread(
    rules: Rules, turns: tuple[Turn, ...], notes: Notes = (), earlier: Sequence[Step] = ()
) -> list[Step]:
    """The steps to the method's guess, from the notes and from what `earlier` hints have told."""
    method = Method(rules, turns)
    if not turns:
        return [_opening(method)]
    known = sure_of(rules, turns, notes, earlier)
    told = next((step.candidates for step in reversed(earlier) if step.candidates), ())
    if told and not known.issuperset(placings(method.guess)):
        return _from_candidates(method, told)
    if method.size == 1:
        planner, code = Planner(rules, turns, known), method.guess
        is_proved = planner.prove_code(code)
        steps = planner.steps(placings(code)) or [Step("Every position is settled.")]
        if is_proved and len(steps) <= _LONGEST_PROOF:
            return _ending(steps, "The code is {}.", code)
    steps = list(_without_repeats(method, building(method, known), earlier))
    if method.size > FEW:
        return _ending(steps, "Try {}.", method.guess)
    return [*steps, _among_few(method)]


def sure_of(
    rules: Rules, turns: tuple[Turn, ...], notes: Notes, earlier: Sequence[Step]
) -> frozenset[Fact]:
    """What a thread may start from: the notes, as far as they are right, and what was proved."""
    board = codes_of(rules)
    right = (fact for fact in noted(rules, notes) if board.prove(board.fitting(turns), fact))
    proved = (fact for step in earlier if not step.assumed for fact in step.facts)
    return closure(rules, (*right, *proved))


def warning(rules: Rules, turns: tuple[Turn, ...], notes: Notes) -> Step | None:
    """A step about the marks that go further than the rows do, if there are any."""
    board, showing = codes_of(rules), noted(rules, notes)
    wrong = tuple(m for m in notes if m in showing and not board.prove(board.fitting(turns), m))
    doubts = []
    for number in rules.numbers:
        name, marks = phrases.a(number), [mark for mark in wrong if mark.number == number]
        if Fact(number, holds=False) in marks:
            doubts.append(f"the code can still have {name}")
        elif places := places_in(mark for mark in marks if not mark.holds):
            doubts.append(f"{name} can still be in {phrases.positions(places, 'or')}")
        if ticks := [mark for mark in marks if mark.holds]:
            doubts.append(f"nothing shows that {phrases.statement(rules, ticks)}")
    if not doubts:
        return None
    more = " Other marks go too far as well." * (len(doubts) > _MOST_DOUBTS)
    words = f"Your notes go too far: {phrases.joined(doubts[:_MOST_DOUBTS])}.{more}"
    return Step(words, doubts=wrong)


def as_text(rules: Rules, steps: Sequence[Step], alphabet: Alphabet = NUMBERS) -> Iterator[str]:
    """The steps for a reader with no board. Each recalls what it rests on, unless just said."""
    for before, step in pairwise([Step(""), *steps]):
        is_taken_back = before.assumed and not step.assumed
        just_said, recall = closure(rules, () if is_taken_back else before.facts), ""
        if facts := strongest(rules, (fact for fact in step.rests_on if fact not in just_said)):
            opening = "So far," if step.assumed else "You know that"
            recall = f"{opening} {phrases.statement(rules, facts)}. "
        yield in_words(recall + step.words, alphabet)


def _opening(method: Method) -> Step:
    guess = method.guess
    mix = so_many(len(set(guess)), "different number") if len(guess) > 1 else "any number"
    words = f"{Habit.NEW.value}: nothing is known yet, so open with {mix}. Try {chips(*guess)}."
    return Step(words, facts=tuple(placings(guess)), assumed=True, guess=guess)


def _ending(steps: list[Step], sentence: str, guess: Code) -> list[Step]:
    last = replace(steps[-1], words=f"{steps[-1].words} {sentence.format(chips(*guess))}")
    return [*steps[:-1], replace(last, guess=guess)]


def _among_few(method: Method) -> Step:
    """Sets the code that has been built against the few others that fit."""
    guess, built = method.guess, chips(*method.guess)
    others = [code for code in method.codes if code != guess]
    if not others:
        words = f"That gives every guess its counts, and no other row does. The code is {built}."
    elif method.habit is Habit.APART:
        more = f"{so_many(len(others), 'other code')} fit"
        gets = f"{built} would get {method.answers_drawn(guess)}"
        words = f"{Habit.APART.value}: {more}. {gets}. None tells more, so try {built}."
    else:
        equal = "Either is as good" if len(others) == 1 else "Each is as likely"
        words = f"Only {_listed(method.codes)} fit. {equal}, so try {built}."
    facts, codes = tuple(placings(guess)), tuple(method.codes)
    return Step(words, facts=facts, assumed=bool(others), guess=guess, candidates=codes)


def _from_candidates(method: Method, told: Sequence[Code]) -> list[Step]:
    """The short way, after a hint has named every code that fitted."""
    guess, out = method.guess, [code for code in told if code not in method.codes]
    rows = {row for code in out if (row := first_contradiction(code, method.turns))}
    if not out:  # The last guess told nothing new.
        return [_among_few(method)]
    words = f"It was not {_listed(out, 'or')}, so it is {_listed(method.codes, 'or')}."
    if not {turn.guess for turn in method.turns}.issuperset(out):
        counts = f"{phrases.guesses(list(rows))} {'their' if len(rows) > 1 else 'its'} counts"
        words = f"Of {_listed(told)}, only {_listed(method.codes)} would give {counts}."
    step = Step(words, frozenset(rows), facts=tuple(placings(guess)))
    if method.size == 1:
        return [replace(step, guess=guess)]
    step = replace(step, words=f"{words} Say it is {chips(*guess)}.", assumed=True)
    return [step, _among_few(method)]


def _listed(codes: Sequence[Code], conjunction: str = "and") -> str:
    return listing((chips(*code) for code in codes), conjunction)


def _without_repeats(method: Method, steps: list[Step], earlier: Sequence[Step]) -> Iterator[Step]:
    """The steps, with one short one for each run that an earlier hint has assumed already."""
    told = {step.words for step in earlier if step.assumed}
    for is_old, group in groupby(steps, key=lambda step: step.assumed and step.words in told):
        if not is_old:
            yield from group
            continue
        run = list(group)
        facts = tuple(fact for step in run for fact in step.facts)
        said = strongest(method.rules, [fact for fact in facts if fact.holds] or facts)
        again = f"For guess {len(method.turns) + 1}, say again that"
        words = f"{again} {phrases.statement(method.rules, said)}."
        rows = frozenset(row for step in run for row in step.rows)
        yield Step(words, rows, facts=facts, assumed=True)
