"""The ways to assess the answer to an exercise, and the exercise for each rule of the method.

The *method* is the three rules for choosing a guess that the coach teaches. Each is a `Habit`.
"""

from mastermind_tui.coach import ask
from mastermind_tui.coach.check import Assessment, check
from mastermind_tui.coach.exercises.drill import Exercise
from mastermind_tui.coach.method import Habit, Method
from mastermind_tui.coach.review.report import Judgement
from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import contradictions
from mastermind_tui.game.state import Game
from mastermind_tui.game.text.markup import chips
from mastermind_tui.reasoning.phrases import codes, pegs_from


def exercise_in(habit: Habit, game: Game) -> Exercise:
    """An exercise that asks for the game's next guess, which must follow the rule `habit`."""
    if habit is Habit.APART:
        listed_codes = codes(Method(game.rules, game.turns).codes, "or")
        task = f"which of {listed_codes} best tells the others apart by their counts?"
    else:
        task = habit.rule[0].lower() + habit.rule[1:]
    assess = by_fit if habit is Habit.FIT else by_method
    return Exercise(game, f"{habit.value}: {task}", assess)


def by_fit(game: Game, guess: Code) -> Assessment:
    """Passes only a guess that could be the code."""
    assessment = check(game.rules, game.turns, guess)
    if assessment.right and Method(game.rules, game.turns).codes_left == 1:
        reason = f"{chips(*guess)} is the code: no other gives every guess its counts."
        return Assessment(True, reason)
    return assessment


def by_method(game: Game, guess: Code) -> Assessment:
    """Passes only a guess that keeps every rule of the method."""
    method = Method(game.rules, game.turns)
    broken_rule = method.habit_broken_by(guess)
    reason = method.fault(guess) if broken_rule else f"It {method.virtue(guess)}."
    # When the task is to tell the last few codes apart, the reason also lists the pegs that the
    # guess would get from each code. The list is left out if the guess does not even fit.
    if method.habit is Habit.APART and broken_rule is not Habit.FIT:
        reason += f" It gets {pegs_from(method.codes, guess)}."
    if broken_rule:
        return Assessment(False, f"{broken_rule.value}. {reason}")
    return Assessment(True, reason)


def by_review(game: Game, guess: Code) -> Assessment:
    """Passes a guess that follows the method, or that the review rates as Good or better."""
    assessment = by_method(game, guess)
    if assessment.right:
        return assessment
    judgement = _judged(game, guess)
    if judgement is not None and judgement.verdict.passes:
        return Assessment(True, judgement.reason)
    return assessment


def by_bettering(original: Judgement, game: Game, guess: Code) -> Assessment:
    """Passes a guess that improves on the player's earlier guess, which was already good.

    `original` is the review's judgement of that earlier guess. If the review does not rate the new
    guess as good, the new guess is assessed with `by_method` instead.
    """
    judgement = _judged(game, guess)
    if judgement is None or not judgement.verdict.passes:
        return by_method(game, guess)
    is_the_best = not judgement.better  # `better` holds the guesses that the review recommends.
    was_recommended = guess in original.better
    is_closer_to_the_best = judgement.shortfall < original.shortfall
    if is_the_best or was_recommended or is_closer_to_the_best:
        return Assessment(True, judgement.reason)
    return Assessment(False, "That is a good guess, but no better than yours was.")


def _judged(game: Game, guess: Code) -> Judgement | None:
    """What the review would say of this guess, or None if hard mode would not let it be played."""
    if game.rules.hard and contradictions(guess, game.turns):
        return None
    return ask.judge(game.rules, game.play(guess).turns)
