"""Makes a puzzle of rows that the player has brought. It needs no NumPy."""

from collections.abc import Sequence
from dataclasses import replace

from mastermind_tui.game.daily import digest
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import DIGITS, LIMITS, PRESETS, Code, Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.game.state import Game
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.alphabet import NUMBERS, Alphabet
from mastermind_tui.notation.reader import RowFlags, Transcript, read_rows
from mastermind_tui.notation.symbols import COLOUR_INITIALS, COLOUR_NAMES
from mastermind_tui.reasoning.codes import codes_of

_MOST_ROWS = LIMITS["guesses"][-1] - 1  # The answer takes the last guess.


class NotOneCode(Refusal):
    """The rows were read, but they are no puzzle, since several codes fit them or none does."""


def posted_puzzle(text: str, flags: RowFlags, more_rows: str = "") -> Game:
    """A new puzzle of the rows in a text. The same rules and rows always give it the same ID.

    Unless a flag says otherwise, the board has six numbers, or as many more as the rows need.
    """
    may_choose_symbols = flags.alphabet is None and "symbols" not in flags.given_settings
    transcript = read_rows(text, flags, any_code_fits, more_rows, widen=may_choose_symbols)
    _check_can_be_a_puzzle(transcript.turns)
    turns = _in_numbers(transcript)
    rules = transcript.rules
    if may_choose_symbols:
        rules = _widened_until_a_code_fits(rules, turns)
    code = _only_code(rules, turns, transcript.caveat)
    puzzle = Game.puzzle(rules, code, [turn.guess for turn in turns])
    return replace(puzzle, id=_id_of(puzzle))


def any_code_fits(rules: Rules, turns: Sequence[Turn]) -> bool:
    return _fitting(rules, turns) != 0


def _fitting(rules: Rules, turns: Sequence[Turn]) -> int:
    """The codes that fit, as a set of `reasoning.codes`. The counts may well be false."""
    board = codes_of(rules)
    codes = board.all
    for turn in turns:
        codes = board.scoring(codes, turn)
    return codes


def _check_can_be_a_puzzle(turns: Sequence[Turn]) -> None:
    if not turns:
        raise Refusal("The text holds no rows. Give them as in 1122=1b2w 3344=0.")
    if len(turns) > _MOST_ROWS:
        raise Refusal(f"There are over {_MOST_ROWS} rows, which leaves no guess for the answer.")
    for number, turn in enumerate(turns, 1):
        if turn.wins:
            raise Refusal(f"Guess {number} is the code itself: leave it out to make a puzzle.")


def _in_numbers(transcript: Transcript) -> list[Turn]:
    """The turns in the game's own numbers, in which a digit looks the same and red is 1."""
    own_numbers = _own_numbers(transcript.alphabet)
    turns = []
    for turn in transcript.turns:
        guess = tuple(own_numbers[number - 1] for number in turn.guess)
        turns.append(Turn(guess, turn.feedback))
    return turns


def _own_numbers(alphabet: Alphabet) -> list[int]:
    """The game's number for each symbol of an alphabet: 10, 1, 2 and so on for `0-9`.

    Refuses an alphabet that is not the first so many of the game's numbers or colours.
    """
    first_numbers = list(range(1, len(alphabet.names) + 1))
    for own in (NUMBERS, COLOUR_INITIALS, COLOUR_NAMES):
        numbers = [number for number in map(own.number, alphabet.names) if number]
        if sorted(numbers) == first_numbers:
            return numbers
    raise Refusal(
        f"The board has no chips for {wording.quoted(alphabet.symbols)}. It has the numbers "
        "from 1, the digits 0 to 9, and the colours ROYGBP. `explain` takes any symbols."
    )


def _widened_until_a_code_fits(rules: Rules, turns: Sequence[Turn]) -> Rules:
    """The rules with more numbers, if the code must have one that no row has tried.

    Rows that keep to the usual six are left so, since a slip in their counts is likelier.
    """
    if rules.symbols > PRESETS["classic"].symbols:
        for symbols in range(rules.symbols, len(DIGITS) + 1):
            wider = replace(rules, symbols=symbols)
            if any_code_fits(wider, turns):
                return wider
    return rules


def _only_code(rules: Rules, turns: Sequence[Turn], caveat: str) -> Code:
    """The one code that fits. Otherwise the refusal ends in the reader's caveat on the rows."""
    codes = _fitting(rules, turns)
    if codes.bit_count() == 1:
        return codes_of(rules).lowest(codes)
    if codes:
        reason = f"{codes.bit_count():,} codes fit these rows, and a puzzle needs just one."
        advice = _advice_on_repeats(rules, turns)
    else:
        reason = f"No code of {wording.code_shape(rules)}, fits these rows."
        advice = "" if caveat else "`mastermind-tui solve` names those that conflict."
    raise NotOneCode(" ".join(filter(None, [reason, advice, caveat])))


def _advice_on_repeats(rules: Rules, turns: Sequence[Turn]) -> str:
    """Whether one code would be left if the code could not repeat a number."""
    if not rules.repeats or rules.length > rules.symbols:
        return ""
    left = _fitting(replace(rules, repeats=False), turns).bit_count()
    if left == 1:
        return "If the code has no repeats, one is left: use `mastermind-tui play --no-repeats`."
    return f"--no-repeats would leave {left:,}." if left else "--no-repeats would leave none."


def _id_of(puzzle: Game) -> str:
    """An ID that is made from all that decides the puzzle. Stored puzzles need it unchanged."""
    rules = puzzle.rules
    guesses = " ".join(wording.digits(turn.guess) for turn in puzzle.turns)
    text = f"{rules.symbols} {rules.repeats} {wording.digits(puzzle.code)} {guesses}"
    return f"posted {digest(text):x}"
