"""The setup form, as roomy as its space allows."""

from mastermind_tui.game import wording
from mastermind_tui.game.rules import LABELS, LIMITS, PRESETS
from mastermind_tui.game.setup import FIELDS, SetupModel
from mastermind_tui.ui.drawing.spans import (
    Line,
    Span,
    Target,
    at_least,
    button,
    centred,
    centred_text,
    first_fitting,
    joined,
    padded,
    space,
    stacked,
    thick,
    width_of,
)

_LABELS = LABELS | {"repeats": "Repeats in code", "hard": "Hard mode"}
_WIDEST = 62
_ROOMY_WIDTH = 50
_FIELD_HELP = {
    "length": "How many numbers the code has.",
    "guesses": "How many guesses you get.",
    "symbols": "Each number is from 1 to this.",
    "repeats": "Whether the code may repeat a number. A guess always may.",
    "hard": "In hard mode each guess must fit all the feedback so far.",
}


def setup_lines(model: SetupModel, width: int, height: int) -> list[Line]:
    inner = min(width, _WIDEST)
    roomy = width >= _ROOMY_WIDTH

    def middle(line: Line) -> list[Line]:
        return [centred(line, inner)]

    logo, presets = middle(_logo(roomy)), middle(_presets(model, roomy))
    about = at_least(centred_text(_about(model), inner, "muted"), 1 if inner == _WIDEST else 2)
    fields = [middle(_field(model, field, roomy)) for field in FIELDS[1:]]
    status = at_least(_status(model, inner), 2 if roomy else 3)
    offer, start = _offer(model, inner), middle(_starts(model, roomy))
    tall_logo, tall_presets, tall_start = (thick(*block) for block in (logo, presets, start))
    spaced, packed = stacked(fields), stacked(fields, 0)
    layouts = (
        stacked([tall_logo, offer, tall_presets + about, spaced, status, tall_start], 2),
        stacked([tall_logo, offer, tall_presets + about, spaced, status + tall_start]),
        stacked([logo, offer, presets + about, spaced, status + start]),
        stacked([logo, offer, presets + about, packed, status + start]),
        stacked([logo, offer + presets + about + packed + status + start]),
        logo + offer + presets + about + packed + status + start,
        offer[:1] + presets + packed + status + start,
    )
    lines = next((lines for lines in layouts if len(lines) <= height), layouts[-1])
    left = space((width - inner) // 2)
    return at_least([], (height - len(lines)) // 2) + [[left, *line] for line in lines]


def _logo(roomy: bool) -> Line:
    letters = enumerate("MASTERMIND")
    size = 5 if roomy else 3
    return [Span(letter.center(size), f"chip{index % 6 + 1}") for index, letter in letters]


def _offer(model: SetupModel, width: int) -> list[Line]:
    """The button that continues an unfinished game, and which game that is."""
    if not (game := model.offered):
        return []
    roomy = width >= _ROOMY_WIDTH
    key = ("Enter  " if model.continues else "c  ") * roomy
    buttons = [button(f"{key}Continue", "continue", "primary" if model.continues else "button")]
    if (games := len(model.unfinished)) > 1:
        place = model.unfinished.index(game) + 1
        buttons.append(button(f"{'o  ' * roomy}Other ({place}/{games})", "other"))
    summary = [Span(f"{game.title}: {game.progress}", "muted")]
    summary = first_fitting([summary, [Span(game.progress.capitalize(), "muted")]], width)
    if width_of(one_line := joined([*buttons, *summary])) <= width:
        return [centred(one_line, width)]
    return [centred(joined(buttons), width), centred(summary, width)]


def _starts(model: SetupModel, roomy: bool) -> Line:
    ready = not (model.continues or model.problem)
    keys = ("n  " if model.continues else "Enter  ", "d  ", "b  ") if roomy else ("", "", "")
    return joined(
        [
            button(f"{keys[0]}Start", "start", "primary" if ready else "button"),
            button(f"{keys[1]}Daily", "daily"),
            button(f"{keys[2]}Computer breaks", "breaker"),
        ]
    )


def _presets(model: SetupModel, roomy: bool) -> Line:
    choices = (
        Span(
            name.title().center(13 if roomy else 9),
            "primary" if name == model.preset else "button",
            Target(f"preset('{name}')"),
        )
        for name in PRESETS
    )
    left, right = ("‹ ", " ›") if model.field == "preset" else ("  ", "  ")
    return [
        Span(left, "accent", Target("adjust(-1,'preset')")),
        *joined(choices),
        Span(right, "accent", Target("adjust(1,'preset')")),
    ]


def _about(model: SetupModel) -> str:
    if model.field != "preset":
        return _FIELD_HELP[model.field]
    if model.code:
        return "A friend has set the code."
    return wording.PRESET_DESCRIPTIONS[model.preset] if model.preset else "Your own settings."


def _field(model: SetupModel, field: str, roomy: bool) -> Line:
    value, focused = model.settings[field], field == model.field
    wrong = model.problem is not None and model.problem.setting == field
    role = "error" if wrong else "accent" if focused else "text"
    label = Span(f"{'›' if focused else ' '} {_LABELS[field]}", role, Target(f"visit('{field}')"))
    if field in LIMITS:
        control = [
            button("−", f"adjust(-1,'{field}')"),
            Span(str(value).center(5), "error" if wrong else "strong", label.target),
            button("+", f"adjust(1,'{field}')"),
        ]
    else:
        control = joined(_switch(field, choice, lit=choice == value) for choice in (True, False))
    return [*padded([label], 28 if roomy else 20), *control, space(2)]


def _switch(field: str, choice: bool, *, lit: bool) -> Span:
    word = "yes" if choice else "no "
    return button(word, f"set('{field}',{choice})", "primary" if lit else "button")


def _status(model: SetupModel, width: int) -> list[Line]:
    if problem := model.refusal or model.problem:
        return centred_text(str(problem), width, "error")
    return centred_text(wording.settings(model.rules()), width)
