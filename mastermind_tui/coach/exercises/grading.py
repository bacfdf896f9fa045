"""Sets an exercise in a rule of the method, and asks the judge about its answer."""

from mastermind_tui.coach import ask
from mastermind_tui.coach.check import check
from mastermind_tui.coach.exercises.drill import Exercise, Grade
from mastermind_tui.coach.method import Habit, Method
from mastermind_tui.coach.review.report import Judgement
from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import Turn, contradictions, score
from mastermind_tui.game.state import Game
from mastermind_tui.game.text.markup import chips
from mastermind_tui.game.text.wording import digits, listing


def exercise_in(habit: Habit, game: Game) -> Exercise:
    """The task of keeping a rule: Make it fit, or the one that decides in this position."""
    if habit is Habit.APART:
        left = listing((chips(*code) for code in Method(game.rules, game.turns).codes), "or")
        task = f"which of {left} gets the most different answers from the others?"
    else:
        task = habit.rule[0].lower() + habit.rule[1:]
    return Exercise(game, f"{habit.value}: {task}", by_fit if habit is Habit.FIT else by_method)


def by_fit(game: Game, guess: Code) -> Grade:
    text, fits, broken = check(game.rules, game.turns, guess)
    if fits and Method(game.rules, game.turns).size == 1:
        text = f"{digits(guess)} is the code: nothing else gives every guess its counts."
    return Grade(fits, text, broken)


def by_method(game: Game, guess: Code) -> Grade:
    """Passes a guess that keeps the method, or that loses only a trifle against perfect play."""
    method = Method(game.rules, game.turns)
    broken = method.broken_by(guess)
    if broken and (judged := _judged(game, guess)) and judged.near_best:
        return Grade(True, judged.reason, judged.broken)
    reason = method.fault(guess) if broken else f"It {method.virtue(guess)}."
    if method.habit is Habit.APART and broken is not Habit.FIT:
        reason = f"{reason.removesuffix('.')}: {method.answers_drawn(guess)}."
    return Grade(not broken, reason, frozenset(contradictions(guess, game.turns)))


def by_review(game: Game, guess: Code) -> Grade:
    """Passes any guess that the review would blame no rule for."""
    if not (judged := _judged(game, guess)):
        return by_fit(game, guess)
    rule = f"{judged.habit.value}. " if judged.habit else ""
    return Grade(not judged.habit, rule + judged.reason, judged.broken)


def _judged(game: Game, guess: Code) -> Judgement | None:
    """None if hard mode would refuse the guess."""
    if game.rules.hard and contradictions(guess, game.turns):
        return None
    return ask.judge(game.rules, (*game.turns, Turn(guess, score(game.code, guess))))
