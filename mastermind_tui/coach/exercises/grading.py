"""The verdict on the answer to an exercise: by one rule of the method, or by the solver."""

from collections import defaultdict

from mastermind_tui.coach import ask
from mastermind_tui.coach.check import check
from mastermind_tui.coach.exercises.drill import Answer, Exercise
from mastermind_tui.coach.method import Habit, Variety, answers, keeping, untried
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import Feedback, score
from mastermind_tui.game.state import Game
from mastermind_tui.game.text.wording import digits, listing, so_many, spelled
from mastermind_tui.reasoning.codes import codes_of

_MOST_SPELLED_OUT = 3  # answers, as pegs


def exercise_in(habit: Habit, game: Game) -> Exercise:
    """The task of keeping a rule in this position."""
    match habit:
        case Habit.FIT:
            task, grade = "play a code that would give every guess its counts.", by_fit
        case Habit.NEW if not game.turns:
            task, grade = f"open with {_mix(game)}, or more.", _by_variety
        case Habit.NEW:
            new = spelled(_wanted(game).new)
            task, grade = f"play a code that fits, with {_mix(game)}, {new} untried.", _by_variety
        case Habit.APART:
            left = listing(map(digits, _left(game)), "or")
            task = f"which of {left} gets the most different answers from the rest?"
            grade = _by_answers
    return Exercise(game, f"{habit.value}: {task}", grade)


def by_fit(game: Game, guess: Code) -> Answer:
    text, fits, broken = check(game.rules, game.turns, guess)
    if fits and codes_of(game.rules).fitting(game.turns).bit_count() == 1:
        text = f"{digits(guess)} is the code: nothing else gives every guess its counts."
    return Answer(fits, text, broken)


def by_solver(game: Game, guess: Code) -> Answer:
    """The review's own reason. Any guess whose cost is a trifle is right."""
    try:
        judged = ask.judge(game.rules, game.play(guess).turns)
    except Refusal:  # hard mode allows only what fits
        return by_fit(game, guess)
    text = f"{judged.habit.value}. {judged.reason}" if judged.habit else judged.reason
    return Answer(not judged.cost, text, check(game.rules, game.turns, guess).broken)


def _by_variety(game: Game, guess: Code) -> Answer:
    if not (fit := by_fit(game, guess)).right:
        return fit
    had, wanted = Variety.of(guess, game.rules, game.turns), _wanted(game)
    fresh = untried(game.rules, game.turns)
    if game.turns and had.new != wanted.new:
        which = f" Untried: {listing(fresh, 'and')}." if fresh else ""
        return Answer(False, f"It fits, but has {_untried(had.new)}.{which}")
    mix = so_many(had.different, "different number")
    if had.different < wanted.different:
        return Answer(False, f"It has only {mix}, and could have {spelled(wanted.different)}.")
    if new := game.turns and sorted(set(guess).intersection(fresh)):
        return Answer(True, f"It fits every guess, and brings in {listing(new, 'and')}.")
    return Answer(True, f"It could be the code, and tries {mix}.")


def _by_answers(game: Game, guess: Code) -> Answer:
    if not (fit := by_fit(game, guess)).right:
        return fit
    left = _left(game)
    groups: dict[Feedback, list[str]] = defaultdict(list)
    for code in left:
        if code != guess:
            groups[score(code, guess)].append(digits(code))

    def pegs(feedback: Feedback) -> str:
        return "".join(peg.value for peg in feedback.pegs(len(guess)))

    if answers(guess, left) < max(answers(code, left) for code in left):
        same = max(groups, key=lambda feedback: len(groups[feedback]))
        alike = f"{listing(groups[same], 'and')} would answer it alike: {pegs(same)}"
        return Answer(False, f"{alike}. Another code tells more of them apart.")
    if len(left) - 1 == len(groups) <= _MOST_SPELLED_OUT:
        each = listing((f"{pegs(given)} from {code}" for given, [code] in groups.items()), "and")
        return Answer(True, f"It gets {each}. Whichever comes, you know the code.")
    gets = so_many(len(groups), "different answer")
    return Answer(True, f"It gets {gets} from the others, and no code gets more.")


def _mix(game: Game) -> str:
    return so_many(_wanted(game).different, "different number")


def _untried(amount: int) -> str:
    return so_many(amount, "untried number") if amount else "no untried number"


def _wanted(game: Game) -> Variety:
    kept = keeping(Habit.NEW, game.rules, game.turns)
    return Variety.of(codes_of(game.rules).lowest(kept), game.rules, game.turns)


def _left(game: Game) -> list[Code]:
    codes = codes_of(game.rules)
    return list(codes.each(codes.fitting(game.turns)))
