"""Makes a puzzle from scored guesses that the player has typed or pasted, without using NumPy.

A *puzzle* is a game whose given rows leave just one code that *fits*, which means that it would
give every row its counts. To *widen* a board is to give it more numbers to choose from.
"""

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
    flags_fix_the_symbols = flags.alphabet is not None or "symbols" in flags.given_settings
    may_widen = not flags_fix_the_symbols
    # A board is widened twice: here to the highest number played, and below until a code fits.
    transcript = read_rows(text, flags, any_code_fits, more_rows, widen=may_widen)
    _check_can_be_a_puzzle(transcript.turns)
    turns = _in_numbers(transcript)
    rules = transcript.rules
    if may_widen:
        rules = _widened_until_a_code_fits(rules, turns)
    code = _only_code(rules, turns, transcript.caveat)
    puzzle = Game.puzzle(rules, code, [turn.guess for turn in turns])
    return replace(puzzle, id=_id_of(puzzle))


def any_code_fits(rules: Rules, turns: Sequence[Turn]) -> bool:
    return _fitting_codes(rules, turns) != 0


def _fitting_codes(rules: Rules, turns: Sequence[Turn]) -> int:
    """The codes that fit the turns, as an integer with one bit for each code.

    The player gave the counts, so it may be that no code fits.
    """
    code_sets = codes_of(rules)
    codes = code_sets.all
    for turn in turns:
        codes = code_sets.scoring(codes, turn)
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
    """The turns, with their guesses converted to the game's own numbers.

    A transcript numbers each symbol by its place in the alphabet. In the alphabet `0-9`, the digit
    1 comes second, so the transcript stores it as 2. The game's own number for the digit 1 is
    always 1, whatever the alphabet.
    """
    own_numbers = _own_numbers(transcript.alphabet)
    turns = []
    for turn in transcript.turns:
        guess = tuple(own_numbers[place_in_alphabet - 1] for place_in_alphabet in turn.guess)
        turns.append(Turn(guess, turn.feedback))
    return turns


def _own_numbers(alphabet: Alphabet) -> list[int]:
    """The game's number for each symbol of an alphabet: 10, 1, 2 and so on for `0-9`.

    An alphabet of N symbols must consist of the game's first N numbers or first N colours, in any
    order. Any other alphabet raises a `Refusal`.
    """
    first_numbers = list(range(1, len(alphabet.names) + 1))
    for usual_alphabet in (NUMBERS, COLOUR_INITIALS, COLOUR_NAMES):
        looked_up = [usual_alphabet.number(name) for name in alphabet.names]
        numbers = [number for number in looked_up if number]  # An unknown symbol has no number.
        if sorted(numbers) == first_numbers:
            return numbers
    raise Refusal(
        f"The board has no chips for {wording.quoted(alphabet.symbols)}. It has the numbers "
        "from 1, the digits 0 to 9, and the colours ROYGBP. `explain` takes any symbols."
    )


def _widened_until_a_code_fits(rules: Rules, turns: Sequence[Turn]) -> Rules:
    """The rules, with the fewest extra numbers that let some code fit.

    Extra numbers can help because the code may hold a number that no row has tried. The rules are
    returned unchanged if no amount helps. They are also unchanged if they have at most the usual
    six numbers, since a mistake in the counts is then the likelier reason that no code fits.
    """
    if rules.symbols > PRESETS["classic"].symbols:
        for symbol_count in range(rules.symbols, len(DIGITS) + 1):
            wider = replace(rules, symbols=symbol_count)
            if any_code_fits(wider, turns):
                return wider
    return rules


def _only_code(rules: Rules, turns: Sequence[Turn], caveat: str) -> Code:
    """The one code that fits the turns. Raises `NotOneCode` if several fit, or none does.

    `caveat` is a sentence about another way to read the rows, or is empty. It is added to the end
    of the refusal's message.
    """
    codes = _fitting_codes(rules, turns)
    code_count = codes.bit_count()
    if code_count == 1:
        return codes_of(rules).lowest(codes)
    if code_count > 1:
        reason = f"{code_count:,} codes fit these rows, and a puzzle needs just one."
        advice = _advice_on_repeats(rules, turns)
    else:
        reason = f"No code of {wording.code_shape(rules)}, fits these rows."
        # A caveat already suggests why no code fits, so it takes the place of this advice.
        advice = "" if caveat else "`mastermind-tui solve` names those that conflict."
    raise NotOneCode(" ".join(filter(None, [reason, advice, caveat])))


def _advice_on_repeats(rules: Rules, turns: Sequence[Turn]) -> str:
    """A sentence on how many codes `--no-repeats` would leave, or "" if that flag is of no use."""
    has_enough_numbers_for_no_repeats = rules.symbols >= rules.length
    can_turn_repeats_off = rules.repeats and has_enough_numbers_for_no_repeats
    if not can_turn_repeats_off:
        return ""
    code_count = _fitting_codes(replace(rules, repeats=False), turns).bit_count()
    if code_count == 1:
        return "If the code has no repeats, one is left: use `mastermind-tui play --no-repeats`."
    if code_count == 0:
        return "--no-repeats would leave none."
    return f"--no-repeats would leave {code_count:,}."


def _id_of(puzzle: Game) -> str:
    """An ID made from the puzzle's rules, code and guesses.

    The formula must never change, because stored puzzles are found by their IDs.
    """
    rules = puzzle.rules
    guesses = " ".join(wording.digits(turn.guess) for turn in puzzle.turns)
    text = f"{rules.symbols} {rules.repeats} {wording.digits(puzzle.code)} {guesses}"
    return f"posted {digest(text):x}"
