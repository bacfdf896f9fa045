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
_NUMBER_WORDS = [
    "none",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
]
_LONGEST_QUOTE = 24  # This is a number of characters.


def count(amount: int, noun: str) -> str:
    """An amount in figures, with its noun: `1 guess`, `2 guesses`, `1,296 codes`."""
    return f"{amount:,} {plural(amount, noun)}"


def so_many(amount: int, noun: str) -> str:
    """An amount in words, with its noun: `no new numbers`, `one code`, `1,296 codes`."""
    in_words = spelled(amount) if amount else "no"
    return f"{in_words} {plural(amount, noun)}"


def spelled(amount: int) -> str:
    """An amount in words, up to twelve: `none`, `three`, `36`.

    The coach spells amounts out, so that they are not taken for numbers of the code.
    """
    return _NUMBER_WORDS[amount] if amount < len(_NUMBER_WORDS) else f"{amount:,}"


def plural(amount: int, noun: str) -> str:
    """The noun in the singular if the amount is 1, and otherwise in the plural."""
    if amount == 1:
        return noun
    return f"{noun}es" if noun.endswith("s") else f"{noun}s"


def percent(share: float) -> str:
    """A share from 0 to 1 as a percentage. Only exactly 0 or 1 is shown as 0% or 100%."""
    if 0 < share < 0.01:
        return "under 1%"
    if 0.99 < share < 1:
        return "over 99%"
    return f"{share:.0%}"


def listing(items: Iterable[object], conjunction: str) -> str:
    """The items as a list in a sentence: `1`, `1 or 2`, `1, 2 or 3`."""
    *rest, last = map(str, items)
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def digit(number: int) -> str:
    """A number of the code as it is written. The tenth is `0`."""
    return DIGITS[number - 1]


def digits(code: Code) -> str:
    """A code as it is written: `1215`."""
    return "".join(map(digit, code))


def number_range(symbol_count: int, joiner: str = " to ") -> str:
    """The numbers that a code may have: `1 to 6` or, if there are ten, `0 to 9`."""
    if symbol_count == len(DIGITS):
        return f"0{joiner}9"
    return f"1{joiner}{symbol_count}"


def quoted(text: str) -> str:
    """A player's text in quotes, cut short if it is long, with control characters escaped."""
    if len(text) > _LONGEST_QUOTE:
        text = text[: _LONGEST_QUOTE - len("...")] + "..."
    return repr(text)


def rules_name(rules: Rules) -> str:
    """Names the rules by their preset, as in `Classic, hard`, or else by their settings.

    Settings read like `4 of 1-8, no repeats, 10 guesses`.
    """
    if rules.preset:
        return with_mode(rules.preset.title(), rules)
    name = f"{rules.length} of {number_range(rules.symbols, '-')}"
    if not rules.repeats:
        name += ", no repeats"
    name += f", {count(rules.guesses, 'guess')}"
    return with_mode(name, rules)


def with_mode(name: str, rules: Rules) -> str:
    """The name of a game, with `, hard` after it in hard mode."""
    return f"{name}, hard" if rules.hard else name


def code_shape(rules: Rules) -> str:
    """What the code may be: `4 numbers from 1 to 6, repeats allowed`."""
    repeats = "repeats allowed" if rules.repeats else "no repeats"
    return f"{count(rules.length, 'number')} from {number_range(rules.symbols)}, {repeats}"


def settings(rules: Rules) -> str:
    return f"Pattern length is {rules.length}. Maximum number of guesses is {rules.guesses}."


def feedback(given: Feedback) -> str:
    """The line that follows a guess: `2 numbers correct, 1 number in correct position`."""
    return (
        f"{count(given.correct, 'number')} correct, "
        f"{count(given.in_position, 'number')} in correct position"
    )


def counts(given: Feedback) -> str:
    """The two counts in short: `2 correct, 1 in position`."""
    return f"{given.correct} correct, {given.in_position} in position"


def won(guess_count: int) -> str:
    return f"You broke the code in {count(guess_count, 'guess')}!"


def lost(guess_count: int, code: Code) -> str:
    return (
        f"You were unable to break the code in {count(guess_count, 'guess')}. {code_pattern(code)}"
    )


def code_pattern(code: Code) -> str:
    return f"Code pattern is: {digits(code)}."


def difference(row: Code, ordinal: int, turn: Turn) -> str:
    """Says which count of a played guess would be different, if `row` were the code.

    `turn` is the played guess with its counts, and `ordinal` is the number of that guess, from 1.
    At least one count must differ. If both do, only the count of correct numbers is named. For
    example: `guess 2 would have three correct, not one`.
    """
    given = turn.feedback
    would_get = score(row, turn.guess)
    if would_get.correct != given.correct:
        change = f"{spelled(would_get.correct)} correct, not {spelled(given.correct)}"
    else:
        change = f"{spelled(would_get.in_position)} in position, not {spelled(given.in_position)}"
    return f"guess {ordinal} would have {change}"


def codes_fit(amount: int) -> str:
    """How many codes would give every guess its counts: `1 code still fits`."""
    return f"{count(amount, 'code')} still {'fits' if amount == 1 else 'fit'}"


def wrong_length(given: int, needed: int) -> str:
    """The refusal of a row by its count of numbers: `Too short: 3 numbers given, 4 needed.`"""
    fault = "short" if given < needed else "long"
    return f"Too {fault}: {count(given, 'number')} given, {needed} needed."


def out_of_range(number: str, position: int, symbol_count: int) -> str:
    return f"{number} in position {position} is out of range: use {number_range(symbol_count)}."


def not_a_number(text: str, position: int, symbol_count: int) -> str:
    return (
        f"{quoted(text)} in position {position} is not a number: use {number_range(symbol_count)}."
    )


def numbered_turn(ordinal: int, turn: Turn, spell: Callable[[Code], str] = digits) -> str:
    """Names a played guess, with its counts: `guess 1 (1122: 2 correct, 1 in position)`."""
    return f"guess {ordinal} ({spell(turn.guess)}: {counts(turn.feedback)})"
