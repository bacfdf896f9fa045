"""The review of a game, a few lines for each guess."""

import math
from typing import TYPE_CHECKING

from mastermind_tui.game import wording
from mastermind_tui.game.state import Game
from mastermind_tui.ui.drawing.pieces import chips, pegs
from mastermind_tui.ui.drawing.spans import (
    Line,
    Span,
    flowed,
    labelled,
    padded,
    space,
    stacked,
    wrapped,
)

if TYPE_CHECKING:
    from mastermind_tui.solver.review import Step

_INTRODUCTION = (
    "Each choice is compared with the best guess that the feedback so far allowed. "
    "Luck is how kind the answer was, and does not affect the verdict."
)
_VERDICT_ROLES = {"best": "chip4", "good": "chip7", "weak": "chip3", "mistake": "chip2"}
_ROOMY_WIDTH = 60


def review_lines(game: Game, steps: list["Step"], width: int) -> list[Line]:
    summary = wrapped(game.result, width, "good" if game.won else "strong")
    return stacked(
        [
            summary + wrapped(_knowable(steps), width) + wrapped(_INTRODUCTION, width, "muted"),
            *(_step(number, step, steps[0].before, width) for number, step in enumerate(steps, 1)),
        ]
    )


def _knowable(steps: list["Step"]) -> str:
    for number, step in enumerate(steps, 1):
        if step.turn.wins:
            return f"The code could not yet be known: you picked it from {step.before:,} that fit."
        if step.after == 1:
            return f"The code could first be known after guess {number}."
    return f"The code could not yet be known: {wording.codes_fit(steps[-1].after)}."


def _step(number: int, step: "Step", all_codes: int, width: int) -> list[Line]:
    guess, roomy = step.turn.guess, width >= _ROOMY_WIDTH
    column = 10 if roomy else 7
    heading = [
        padded([Span(f"Guess {number}" if roomy else f"#{number}", "strong")], column - 1),
        chips(guess, gap=int(roomy)),
        pegs(step.turn.feedback, len(guess), spaced=roomy),
        [Span(f" {step.verdict.title()} ", _VERDICT_ROLES.get(step.verdict, "chip1"))],
    ]
    counts = f"{step.before:,} → {step.after:,} {'that ' * roomy}fit".ljust(26 * roomy)
    codes = labelled(Span("Codes", "muted"), column, counts, width)
    if roomy:
        codes = [[*padded(codes[0], column + 26), *_bar(step, all_codes, width - column - 26)]]
    else:
        codes.append([space(column), *_bar(step, all_codes, width - column)])
    return [
        *flowed(heading, width),
        *codes,
        *labelled(Span("Choice", "muted"), column, _choice(step), width),
        *labelled(Span("Luck", "muted"), column, _luck(step), width),
    ]


def _bar(step: "Step", all_codes: int, width: int) -> Line:
    """Solid for the codes that still fit, dashed for those that this guess ruled out."""

    def length(codes: int) -> int:
        # By ratio, since each guess divides the codes rather than subtracts from them.
        return 1 + round((width - 1) * math.log(codes) / math.log(all_codes))

    left = length(step.after)
    return [Span("━" * left, "accent"), Span("╌" * (length(step.before) - left), "muted")]


def _choice(step: "Step") -> str:
    label = "proven" if step.proven else "estimated"
    if step.verdict == "best":
        probe = " It could not be the code, but it was the best probe." if step.probe else ""
        return f"No guess was better ({label}).{probe}"
    costs = []
    if step.chosen.chance < step.best.chance:
        before, after = wording.percents_apart(step.best.chance, step.chosen.chance)
        costs.append(f"cut your chance to win from {before} to {after}")
    if (extra := step.chosen.guesses - step.best.guesses) >= 0.01:
        costs.append(f"cost {extra:.2f} guesses on average")
    cost = " and ".join(costs) or "cost under 0.01 guesses on average"
    return f"Best was {wording.digits(step.best_guess)}. Yours {cost} ({label})."


def _luck(step: "Step") -> str:
    if step.luck is None:
        return "None: only one answer was possible."
    if step.turn.wins:
        return f"{step.luck.capitalize()}: a 1 in {step.before:,} shot."
    if step.last:
        return "None: it could not win." if step.probe else f"A 1 in {step.before:,} shot missed."
    left = wording.count(step.after, "code")
    return f"{step.luck.capitalize()}: it left {left}, against {step.usual:,.1f} on average."
