"""What a thread says beside its deductions: recalls, openings, endings and warnings."""

from collections.abc import Iterator, Mapping, Sequence

from mastermind_tui.game.marks.facts import Fact, places_in
from mastermind_tui.game.rules import Code
from mastermind_tui.game.text.markup import chips
from mastermind_tui.game.text.wording import so_many
from mastermind_tui.reasoning import phrases
from mastermind_tui.reasoning.deduction import Row
from mastermind_tui.reasoning.phrases import codes, placed, statement
from mastermind_tui.reasoning.wording import Words

CAN_STILL_FIT = Words("Your row can still fit.")
SUPPOSE_YOUR_ROW = Words("Say your row is right.")
ALL_SETTLED = Words("Every position is settled.")
NO_PROOF = Words("Only one code fits, but no short proof was found. Build it instead.")
FAR_DEAD_END = Words("No code that fits can be made from your row, though that is slow to show.")


def recall(facts: Sequence[Fact], bars: Mapping[Fact, Row], *, is_sure: bool) -> Iterator[str]:
    """Some earlier conclusions, and the rows that keep numbers out of positions."""
    if facts:
        yield f"{'You know that' if is_sure else 'So far,'} {statement(facts)}."
    if rows := set(bars.values()):
        which = phrases.guesses([row.number for row in rows])
        have = "have none" if len(rows) > 1 else "has none"
        have = "can have no more" if any(row.in_position for row in rows) else have
        is_brief = len({fact.number for fact in bars}) == 1 or len(places_in(bars)) == 1
        so = f", so {statement([*bars])}" if is_brief else ""
        yield phrases.sentences(f"{which} {have} in position{so}")


def opening(rule: str, guess: Code) -> Words:
    mix = so_many(len(set(guess)), "different number") if len(guess) > 1 else "any number"
    return Words(f"{rule}: nothing is known yet, so open with {mix}. Try {chips(*guess)}.")


def fill_up(numbers: Sequence[int], rule: str | None) -> Words:
    lead = f"{rule}:" if rule else "Nothing more is needed, so"
    which = phrases.in_order(numbers) if numbers[1:] else f"a {chips(*numbers)}"
    return Words(f"{lead} fill up with {which}.", "What could fill up the row?")


def ending(guess: Code, *, is_proved: bool) -> Words:
    return Words(f"{'The code is' if is_proved else 'Try'} {chips(*guess)}.", is_brief=True)


def among_few(guess: Code, fitting: Sequence[Code], rule: str | None) -> Words:
    """Sets the guess against the few other codes that fit. A rule may have chosen among them."""
    ours, others = chips(*guess), [code for code in fitting if code != guess]
    if not others:
        return Words(f"No other row gives every guess its counts. The code is {ours}.")
    if not rule:
        equal = "Each is as likely" if others[1:] else "Either is as good"
        return Words(f"Only {codes(fitting)} fit. {equal}, so try {ours}.")
    more, gets = f"{so_many(len(others), 'other code')} fit", phrases.pegs_from(others, guess)
    return Words(f"{rule}: {more}, and {ours} would get {gets}. None tells more, so try {ours}.")


def narrowed(told: Sequence[Code], left: Sequence[Code], rows: Sequence[Row]) -> Words:
    """Goes on from the codes that an earlier hint has named, and these rows have thinned."""
    out = [code for code in told if code not in left]
    was_played = {row.guess for row in rows}.issuperset(out)
    it = "It" if was_played else f"By {phrases.guesses([row.number for row in rows])}, it"
    question = f"Only {codes(told)} were left. Which of them can it still be?"
    return Words(f"{it} was not {codes(out, 'or')}, so it is {codes(left, 'or')}.", question)


def fits(row: Code, guess: Code, rule: str | None, fault: str) -> Words:
    """For a full row that fits. If it breaks a rule of the method, the guess is another."""
    but = f" But remember the rule {rule}. {fault}" if rule else ""
    return Words(f"Your {chips(*row)} gives every guess its counts.{but} Try {chips(*guess)}.")


def against(fact: Fact) -> Words:
    return Words(f"But you know that {statement([fact])}.", "Does it agree with what you know?")


def take_out(
    culprit: Fact, suspects: Sequence[Fact], typed: Sequence[Fact], *, is_enough: bool
) -> Words:
    """Says which typed number to take back, and why. The suspects are those that led astray."""
    chip = placed([culprit])
    if len(typed) == 1:
        clauses = [f"take back {chip}"]
    elif len(suspects) == 1:
        clauses = [f"that comes from {chip}, so take it back"]
    elif is_enough:
        clauses = [f"your row can still fit without {chip}, so take that back"]
    else:
        clauses = [f"the nearest code that fits does without {chip}, so take that back"]
    if len(suspects) > 1:
        clauses.insert(0, _cannot_stay(suspects, typed))
    if not is_enough:
        clauses.append("that alone will not be enough")
    return Words(phrases.sentences(*clauses), "Which number would you take back?")


def _cannot_stay(suspects: Sequence[Fact], typed: Sequence[Fact]) -> str:
    if len(suspects) == 2:
        return f"{placed(suspects)} cannot both stay"
    if len(suspects) == len(typed):
        return "your numbers cannot all stay"
    return f"{placed(suspects)} cannot all stay"
