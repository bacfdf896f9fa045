"""Sets an exercise in a rule of the method, and asks the judge about its answer."""

from mastermind_tui.coach import ask
from mastermind_tui.coach.check import Assessment, check
from mastermind_tui.coach.exercises.drill import Exercise
from mastermind_tui.coach.method import Habit, Method
from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import Turn, contradictions, score
from mastermind_tui.game.state import Game
from mastermind_tui.game.text.markup import chips
from mastermind_tui.reasoning.phrases import codes, pegs_from


def exercise_in(habit: Habit, game: Game) -> Exercise:
    """The task of keeping a rule: Make it fit, or the one that decides in this position."""
    if habit is Habit.APART:
        left = codes(Method(game.rules, game.turns).codes, "or")
        task = f"which of {left} best tells the others apart by their counts?"
    else:
        task = habit.rule[0].lower() + habit.rule[1:]
    return Exercise(game, f"{habit.value}: {task}", by_fit if habit is Habit.FIT else by_method)


def by_fit(game: Game, guess: Code) -> Assessment:
    """Passes only a guess that could be the code."""
    grade = check(game.rules, game.turns, guess)
    if grade.right and Method(game.rules, game.turns).size == 1:
        return Assessment(
            True, f"{chips(*guess)} is the code: no other gives every guess its counts."
        )
    return grade


def by_method(game: Game, guess: Code) -> Assessment:
    """Passes what the review calls Good or better. Only a broken rule needs the solver."""
    method = Method(game.rules, game.turns)
    habit = method.broken_by(guess)
    reason = method.fault(guess) if habit else f"It {method.virtue(guess)}."
    if method.habit is Habit.APART and habit is not Habit.FIT:
        reason = f"{reason.removesuffix('.')}: {pegs_from(method.codes, guess)}."
    if not habit:
        return Assessment(True, reason)
    refused = game.rules.hard and contradictions(guess, game.turns)
    turns = (*game.turns, Turn(guess, score(game.code, guess)))
    if not refused and ask.judge(game.rules, turns).verdict.passes:
        return Assessment(True, f"It breaks the rule {habit.value}, but costs little. {reason}")
    return Assessment(False, f"{habit.value}. {reason}")
