"""The sentences that every front end shares."""

from collections.abc import Callable, Iterable

from mastermind_tui.game.rules import DIGITS, Code, Rules
from mastermind_tui.game.scoring import Feedback, Peg, Turn, score

PEG_MEANINGS = {Peg.BLACK: "in position", Peg.GRAY: "wrong position", Peg.WHITE: "no match"}
PRESET_DESCRIPTIONS = {
    "quick": "A gamble: even perfect play wins only 45 games of 120.",
    "classic": "The board game. Good play needs about five guesses.",
    "super": "Five positions and eight numbers: 32,768 codes.",
}
MOVED_ON = "This game moved on in another window."
SOLVED = "You solved the puzzle!"
COUNTS_EXPLAINED = (
    "Correct is how many numbers of the guess are in the code, wherever they stand. "
    "In position is how many of those are also in the right position."
)
_NUMBER_WORDS = (
    *("none", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)


def count(amount: int, noun: str) -> str:
    """`1 guess`, `2 guesses`, `1,296 codes`."""
    return f"{amount:,} {plural(amount, noun)}"


def so_many(amount: int, noun: str) -> str:
    """`no new numbers`, `one code`, `1,296 codes`."""
    return f"{spelled(amount) if amount else 'no'} {plural(amount, noun)}"


def spelled(amount: int) -> str:
    """`none`, `three`, `36`. The coach spells a count out, to tell it from a number of the code."""
    return _NUMBER_WORDS[amount] if amount < len(_NUMBER_WORDS) else f"{amount:,}"


def plural(amount: int, noun: str) -> str:
    """The noun as it stands after this amount."""
    return noun if amount == 1 else noun + ("es" if noun.endswith("s") else "s")


def percent(share: float) -> str:
    """Never rounded to all or nothing unless it is."""
    if 0 < share < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < share < 1 else f"{share:.0%}"


def listing(items: Iterable[object], conjunction: str) -> str:
    """`1`, `1 or 2`, `1, 2 or 3`."""
    *rest, last = map(str, items)
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def digit(number: int) -> str:
    """A number of the code as it is written. The tenth is `0`."""
    return DIGITS[number - 1]


def digits(code: Code) -> str:
    return "".join(map(digit, code))


def number_range(symbols: int, joiner: str = " to ") -> str:
    """The numbers that a code may have: `1 to 6` or, if there are ten, `0 to 9`."""
    if symbols == len(DIGITS):
        return f"0{joiner}9"
    return f"1{joiner}{symbols}"


def quoted(text: str) -> str:
    """A player's text, cut short and with anything that a terminal might obey spelled out."""
    return repr(text if len(text) <= 24 else text[:21] + "...")


def rules_name(rules: Rules) -> str:
    """`Classic`, `Classic, hard`, or the settings in short where no preset has them."""
    shape = f"{rules.length} of {number_range(rules.symbols, '-')}"
    if not rules.repeats:
        shape += ", no repeats"
    name = rules.preset.title() if rules.preset else f"{shape}, {count(rules.guesses, 'guess')}"
    return with_mode(name, rules)


def with_mode(name: str, rules: Rules) -> str:
    return f"{name}, hard" if rules.hard else name


def code_shape(rules: Rules) -> str:
    repeats = "repeats allowed" if rules.repeats else "no repeats"
    return f"{count(rules.length, 'number')} from {number_range(rules.symbols)}, {repeats}"


def settings(rules: Rules) -> str:
    return f"Pattern length is {rules.length}. Maximum number of guesses is {rules.guesses}."


def feedback(given: Feedback) -> str:
    return (
        f"{count(given.correct, 'number')} correct, "
        f"{count(given.in_position, 'number')} in correct position"
    )


def counts(given: Feedback) -> str:
    return f"{given.correct} correct, {given.in_position} in position"


def won(guesses: int) -> str:
    return f"You broke the code in {count(guesses, 'guess')}!"


def lost(guesses: int, code: Code) -> str:
    return f"You were unable to break the code in {count(guesses, 'guess')}. {code_pattern(code)}"


def code_pattern(code: Code) -> str:
    return f"Code pattern is: {digits(code)}."


def difference(row: Code, number: int, turn: Turn) -> str:
    """The first count of a guess that would change, if this row were the code."""
    pairs = zip(("correct", "in position"), score(row, turn.guess), turn.feedback, strict=True)
    name, would, had = next(pair for pair in pairs if pair[1] != pair[2])
    return f"guess {number} would have {spelled(would)} {name}, not {spelled(had)}"


def codes_fit(amount: int) -> str:
    return f"{count(amount, 'code')} still {'fits' if amount == 1 else 'fit'}"


def wrong_length(given: int, needed: int) -> str:
    fault = "short" if given < needed else "long"
    return f"Too {fault}: {count(given, 'number')} given, {needed} needed."


def out_of_range(number: str, position: int, symbols: int) -> str:
    return f"{number} in position {position} is out of range: use {number_range(symbols)}."


def not_a_number(text: str, position: int, symbols: int) -> str:
    return f"{quoted(text)} in position {position} is not a number: use {number_range(symbols)}."


def numbered_turn(number: int, turn: Turn, spell: Callable[[Code], str] = digits) -> str:
    return f"guess {number} ({spell(turn.guess)}: {counts(turn.feedback)})"
