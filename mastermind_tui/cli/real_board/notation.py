"""Reads the rows of a game played elsewhere, all in one notation."""

from collections import Counter
from collections.abc import Sequence

from mastermind_tui.cli.real_board.key_pegs import KeyPegs
from mastermind_tui.cli.real_board.rows import BadRow, Row
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import LIMITS
from mastermind_tui.game.scoring import Turn
from mastermind_tui.game.text.alphabet import Alphabet


def length_of(rows: Sequence[Row]) -> int | None:
    """The length of most of the guesses, of those that a code can have."""
    lengths = Counter(row.guess.length for row in rows if row.guess.length in LIMITS["length"])
    return max(lengths, key=lengths.__getitem__, default=None)


def in_letters(rows: Sequence[Row]) -> bool:
    return "".join(piece for row in rows for piece in row.guess.pieces).isalpha()


def read_turns(rows: Sequence[Row], alphabet: Alphabet, length: int) -> tuple[Turn, ...]:
    key_pegs, turns = _key_pegs(rows, length), []
    for row in rows:
        try:
            turns.append(Turn(row.guess.read(alphabet, length), key_pegs.read(row.counts)))
        except Refusal as refusal:
            raise BadRow(row.text, str(refusal)) from None
    return tuple(turns)


def doubt(rows: Sequence[Row], length: int) -> str:
    """Another reading that no row rules out, and how to ask for it. Empty if there is none."""
    return _key_pegs(rows, length).doubt


def read_as_pegs(rows: Sequence[Row], alphabet: Alphabet, length: int) -> tuple[Turn, ...] | None:
    """The turns if two bare counts are black and white pegs, unless that cannot be either."""
    try:
        return read_turns([_as_pegs(row) if row.bare else row for row in rows], alphabet, length)
    except Refusal:
        return None


def _key_pegs(rows: Sequence[Row], length: int) -> KeyPegs:
    return KeyPegs((row.counts for row in rows), length)


def _as_pegs(row: Row) -> Row:
    (_, right), (_, wrong) = row.counts
    return row._replace(counts=(("black", right), ("cow", wrong)))  # a cow is never no match
