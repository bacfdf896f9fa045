"""Turns a text of rows, and the flags that go with it, into the rules and turns of a game.

"Bare counts" are two numbers with no names, such as `3,1`, and people mean two things by them. In
this program `3,1` is three correct and one of them in position, but many people would write the
same feedback as `1,2`, for one black peg and two white ones. So if the text leaves a doubt, both
meanings are tried, and the rows are refused if each meaning has a code that fits.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, replace
from statistics import mode
from typing import NamedTuple

from mastermind_tui.game.refusal import Refusal, SettingRefusal
from mastermind_tui.game.rules import LIMITS, PRESETS, Rules
from mastermind_tui.game.scoring import Turn
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.alphabet import NUMBERS, Alphabet
from mastermind_tui.game.text.wording import quoted
from mastermind_tui.notation import titles
from mastermind_tui.notation.grammar import Grammar
from mastermind_tui.notation.key_pegs import KeyPegs
from mastermind_tui.notation.layout import Document, read_document
from mastermind_tui.notation.peg_names import (
    CORRECT,
    IN_POSITION,
    RIGHT_POSITION,
    WRONG_POSITION,
    PegNames,
)
from mastermind_tui.notation.rows import MOST_ROWS, TOO_MANY_ROWS
from mastermind_tui.notation.symbols import COLOUR_INITIALS, read_alphabet, read_symbol
from mastermind_tui.notation.written import WrittenRow

LONGEST_TEXT = 20_000  # characters

# These are the names of the first and second bare count, under each of the two meanings.
_AS_COUNTS = [CORRECT, IN_POSITION]
_AS_PEGS = [RIGHT_POSITION, WRONG_POSITION]

AnyCodeFits = Callable[[Rules, Sequence[Turn]], bool]


@dataclass(frozen=True)
class RowFlags:
    """The command-line flags that describe the rows. With no flags, the rules are classic."""

    alphabet: str | None = None
    pegs: str | None = None
    preset: str | None = None
    settings: Mapping[str, int] = field(default_factory=dict)  # These override the preset.

    @property
    def given_settings(self) -> dict[str, int]:
        """The settings that the flags decide, those of the preset included."""
        preset_settings = asdict(PRESETS[self.preset]) if self.preset else {}
        return preset_settings | dict(self.settings)


class Transcript(NamedTuple):
    """A game that was played elsewhere. It may be that no code fits its turns."""

    rules: Rules
    turns: tuple[Turn, ...]
    alphabet: Alphabet
    caveat: str = ""  # This tells the player of another meaning that the rows may have.


def read_rows(
    text: str,
    flags: RowFlags,
    any_code_fits: AnyCodeFits,
    more_rows: str = "",
    *,
    widen: bool = False,
) -> Transcript:
    """Reads the game in `text`, followed by any further rows in `more_rows`.

    `text` may be a table or lines of rows. `any_code_fits` is used to decide what bare counts
    mean. If `widen` is true and a guess uses a higher number than the rules allow, the rules are
    extended to include that number.

    Raises a `Refusal` if the text cannot be read or can be read in several ways, and a
    `SettingRefusal` if a flag is at fault.
    """
    check_size(text + more_rows)
    grammar = _grammar_for(flags, f"{text}\n{more_rows}")
    document = _read_both(text, more_rows, grammar, flags.given_settings.get("length"))
    rules = _rules_for(document.rows, flags, grammar.alphabet)
    if widen:
        rules = replace(rules, symbols=max(rules.symbols, _highest_number(document.rows)))
    alphabet = grammar.alphabet or _usual_alphabet(document.rows, rules)
    zero_is_a_symbol = bool(alphabet.number("0"))
    if zero_is_a_symbol and "length" not in flags.given_settings:
        _check_for_dropped_zero(document.rows)
    return _Interpreter(document, rules, alphabet, grammar.peg_names).transcript(any_code_fits)


def check_size(text: str) -> None:
    if len(text) > LONGEST_TEXT:
        raise Refusal(f"The rows have over {LONGEST_TEXT:,} characters: give just one game.")


@contextmanager
def _blaming(flag: str) -> Iterator[None]:
    """Turns a `Refusal` raised in the block into a `SettingRefusal` that names the flag."""
    try:
        yield
    except Refusal as refusal:
        raise SettingRefusal(flag, str(refusal)) from None


def _grammar_for(flags: RowFlags, text_of_rows: str) -> Grammar:
    """Builds the grammar from `--pegs` and `--alphabet`. Refuses a bad value of either flag.

    `text_of_rows` is needed because an alphabet can be ambiguous: `up,down` may be two words or six
    letters. If the rows use `up` and `down` as words, the alphabet is read as two words.
    """
    with _blaming("pegs"):
        peg_names = PegNames(flags.pegs)
    if flags.alphabet is None:
        return Grammar(peg_names, alphabet=None)
    with _blaming("alphabet"):
        alphabet = read_alphabet(flags.alphabet, text_of_rows)
        symbol_count = len(alphabet.names)
        if "symbols" in flags.settings and flags.settings["symbols"] != symbol_count:
            raise Refusal(f"it has {symbol_count} symbols: leave --symbols out.")
    return Grammar(peg_names, alphabet)


def _read_both(text: str, more_rows: str, grammar: Grammar, length: int | None) -> Document:
    """Reads `text` and then `more_rows` into one document.

    A header in `text` does not apply to `more_rows`. So if the header names its counts differently
    from the default, as `black,white` does, bare counts in `more_rows` are ambiguous and are
    refused.
    """
    document = read_document(text, grammar, length)
    later_document = read_document(more_rows, grammar, length)
    header_gives_other_meaning = bool(document.count_names) and document.count_names != _AS_COUNTS
    for row in later_document.rows:
        if row.feedback.is_bare and header_gives_other_meaning:
            raise row.refusal("The header above may not be meant for it: write pegs, as in 1b2w.")
    document.rows += later_document.rows
    document.titles += later_document.titles
    document.comments += later_document.comments
    if len(document.rows) > MOST_ROWS:
        raise Refusal(TOO_MANY_ROWS)
    return document


def _rules_for(rows: list[WrittenRow], flags: RowFlags, alphabet: Alphabet | None) -> Rules:
    """Works out the rules of the game from its rows, the flags and the alphabet.

    The rules start as classic, with the commonest length among the guesses as the length of the
    code. The flags override those settings. An alphabet decides the number of symbols.
    """
    settings = asdict(PRESETS["classic"])
    lengths = [len(row.symbols) for row in rows if len(row.symbols) in LIMITS["length"]]
    if lengths:
        settings["length"] = mode(lengths)
    settings |= flags.given_settings
    if alphabet is None:
        return Rules.of(settings)
    with _blaming("alphabet"):
        return Rules.of(settings | {"symbols": len(alphabet.names)})


def _highest_number(rows: list[WrittenRow]) -> int:
    """The highest number in any guess, or 0 if there is none. The digit `0` stands for ten."""
    symbols: set[str] = set()
    for row in rows:
        symbols.update(row.symbols)
    return max((NUMBERS.number(symbol) or 0 for symbol in symbols), default=0)


def _usual_alphabet(rows: list[WrittenRow], rules: Rules) -> Alphabet:
    """The alphabet to use when `--alphabet` is not given.

    It is the colours' initials if the first guess is in letters, and otherwise the numbers.
    """
    is_in_letters = bool(rows) and "".join(rows[0].symbols).isalpha()
    usual = COLOUR_INITIALS if is_in_letters else NUMBERS
    if len(usual.names) < rules.symbols:
        raise SettingRefusal("alphabet", f"give the letters for all {rules.symbols} symbols.")
    return Alphabet(usual.names[: rules.symbols])


def _check_for_dropped_zero(rows: list[WrittenRow]) -> None:
    """Refuses a guess in digits that is shorter than the longest guess.

    The likely cause is a spreadsheet, which drops a leading zero and so turns 0123 into 123.
    """
    longest_guess = max((row.symbols for row in rows), key=len, default=())
    if len(longest_guess) not in LIMITS["length"]:
        return  # No code has that length, so the longest guess is the one at fault.
    for row in rows:
        if len(row.symbols) < len(longest_guess) and "".join(row.symbols).isdecimal():
            raise row.refusal(
                f"It is shorter than {''.join(longest_guess)}. "
                "A spreadsheet may have dropped a 0 at its start: put it back."
            )


@dataclass(frozen=True)
class _Interpreter:
    """Turns the written rows of a document into turns, once the rules and alphabet are known."""

    document: Document
    rules: Rules
    alphabet: Alphabet
    peg_names: PegNames

    def transcript(self, any_code_fits: AnyCodeFits) -> Transcript:
        """Reads the game, taking bare counts such as `3,1` to mean correct, then in position.

        The player may have meant black pegs, then white pegs. If a code fits only that meaning,
        advice to write pegs is added to the caveat or to the refusal. If a code fits each meaning
        and a row is written unclearly, the rows are refused.
        """
        bare_rows = [row for row in self.document.rows if row.feedback.is_bare]
        if not bare_rows:
            return self._read(_AS_COUNTS)
        self._check_no_line_names_counts(bare_rows[0])
        try:
            as_counts = self._read(_AS_COUNTS)
        except Refusal as refusal:
            raise Refusal(f"{refusal} {self._advice_on_pegs(any_code_fits)}".rstrip()) from None
        if not any_code_fits(self.rules, as_counts.turns):
            caveat = self._advice_on_pegs(any_code_fits) or as_counts.caveat
            return as_counts._replace(caveat=caveat)
        self._check_has_one_meaning(bare_rows, as_counts, any_code_fits)
        return as_counts

    def _check_has_one_meaning(
        self, bare_rows: list[WrittenRow], as_counts: Transcript, any_code_fits: AnyCodeFits
    ) -> None:
        """Refuses the rows if their bare counts are ambiguous.

        The caller has found that a code fits the rows read as correct, then in position. They are
        ambiguous if a row is written unclearly and a code also fits them read as black, then white.
        """
        unclear_row = next(filter(self._is_unclear, bare_rows), None)
        if unclear_row is None:
            return
        if rows_in_pegs := self._rewritten_in_pegs(any_code_fits):
            raise unclear_row.line.refusal(
                f"{quoted(unclear_row.line.text)} can be read in two ways. "
                f"For black, then white, write: {rows_in_pegs}. "
                f"For correct, then in position, write: {self._written_in_counts(as_counts.turns)}"
            )

    def _read(self, meaning: list[str]) -> Transcript:
        """Reads the game. `meaning`, which is `_AS_COUNTS` or `_AS_PEGS`, names any bare counts."""
        rows = [row.with_bare_counts_as(meaning) for row in self.document.rows]
        key_pegs = KeyPegs([row.feedback for row in rows], self.rules.length)
        white_peg_warning = key_pegs.doubt  # It is "" unless white pegs may have been misread.
        turns = []
        for row in rows:
            try:
                turns.append(self._turn(row, key_pegs))
            except Refusal as refusal:
                raise row.refusal(f"{refusal} {white_peg_warning}".rstrip()) from None
        return Transcript(self.rules, tuple(turns), self.alphabet, caveat=white_peg_warning)

    def _turn(self, row: WrittenRow, key_pegs: KeyPegs) -> Turn:
        numbered_symbols = enumerate(row.symbols, 1)
        guess = tuple(
            read_symbol(symbol, position, self.alphabet) for position, symbol in numbered_symbols
        )
        if len(guess) != self.rules.length:
            raise Refusal(wording.wrong_length(len(guess), self.rules.length))
        self.peg_names.check(row.feedback)  # This refuses feedback that `--pegs` makes unclear.
        return Turn(guess, key_pegs.read(row.feedback))

    def _check_no_line_names_counts(self, bare_row: WrittenRow) -> None:
        """Refuses bare counts if a title or a comment looks like a header that was not understood.

        A line such as `Guess Hits Misses` probably says what the counts mean, so it would be unsafe
        to assume the default meaning. `bare_row` is the row that the error points to.
        """
        title_texts = [title.text for title in self.document.titles]
        comment_texts = [comment.text for comment in self.document.comments]
        headers = [
            *filter(titles.title_may_name_counts, title_texts),
            *filter(titles.comment_may_name_counts, comment_texts),
        ]
        if headers:
            raise bare_row.line.refusal(
                f"The header {quoted(headers[0])} does not say what the two counts are: "
                "write guess,black,white or guess,correct,in position."
            )

    def _is_unclear(self, bare_row: WrittenRow) -> bool:
        """Whether there is reason to doubt that a row means correct, then in position.

        The documented forms `3,1` and `3/1` are trusted, unless a title may be a header for them.
        Other forms, such as `3 1`, are doubted.
        """
        if all(count.amount == 0 for count in bare_row.feedback.counts):
            return False  # Two zeros mean the same either way.
        has_usual_separator = "," in bare_row.feedback.text or "/" in bare_row.feedback.text
        # A row with no sign such as `=` after its guess looks like a line of a table. A title above
        # such a row may really be a header that gives the counts another meaning.
        title_may_be_header = bool(self.document.titles) and not bare_row.is_set_apart
        return title_may_be_header or not has_usual_separator

    def _advice_on_pegs(self, any_code_fits: AnyCodeFits) -> str:
        """Advice to write the rows with pegs, or "" if no code fits them as black, then white."""
        if rows_in_pegs := self._rewritten_in_pegs(any_code_fits):
            return (
                "The rows do fit as black and white pegs. "
                f"If you meant those, write: {rows_in_pegs}"
            )
        return ""

    def _rewritten_in_pegs(self, any_code_fits: AnyCodeFits) -> str:
        """The rows written as in `1122=1b2w`, taking bare counts for black, then white pegs.

        Returns "" if the rows cannot be read in that way, or if no code then fits them.
        """
        try:
            turns = self._read(_AS_PEGS).turns
        except Refusal:
            return ""
        if not any_code_fits(self.rules, turns):
            return ""
        return " ".join(
            f"{self.alphabet.spell(guess)}={in_position}b{correct - in_position}w"
            for guess, (correct, in_position) in turns
        )

    def _written_in_counts(self, turns: Sequence[Turn]) -> str:
        """The turns written as in `1122=3,1`."""
        return " ".join(
            f"{self.alphabet.spell(guess)}={correct},{in_position}"
            for guess, (correct, in_position) in turns
        )
