"""The pieces of the game: chips, the gauge of pegs, and sentences that show them.

A *chip* is a number on a patch of that number's colour. A *sign* is the peg that one chip earns,
drawn beside its number as in `4◐`. A *gauge* is the row of pegs that a whole guess earns.
"""

from collections.abc import Iterable
from itertools import cycle
from typing import Self

from textual.content import Content

from mastermind_tui.game.ladder import Level, Standing
from mastermind_tui.game.marks.signs import Sign
from mastermind_tui.game.rules import PRESETS, Code
from mastermind_tui.game.scoring import Feedback, Peg
from mastermind_tui.game.text import markup, wording
from mastermind_tui.ui.widgets.drawing import Drawing
from mastermind_tui.ui.widgets.spans import (
    Line,
    Span,
    as_content,
    lines_of_chips,
    space,
    spaced,
    width_of,
)

LIT = "$lit $background on $primary"  # The style of a lit button.

_PEG_STYLES = {Peg.BLACK: "$peg-right", Peg.GRAY: "$peg-wrong", Peg.WHITE: "$peg-none"}
_BRIEF_PEG_MEANINGS = wording.PEG_MEANINGS | {Peg.GRAY: "wrong pos."}
# It matches "guess 2" and "guesses 1, 2 and 4".
_NAMED_GUESSES = r"[Gg]uess \d+|[Gg]uesses \d+(?:, \d+)* and \d+"
_WIDER_THAN_SQUARE = 3  # A banner's chip may be this many columns wider than a square.
_COLUMNS_PER_LINE = 2  # A terminal's cell is about twice as tall as it is wide.


def chip(number: int, width: int = 3) -> Span:
    return Span(wording.digit(number).center(width), f"$chip-{number}")


def signed_face(number: int, sign: Sign | None, width: int) -> str:
    """What a chip shows: its number in the middle, and any sign just after the number."""
    indent = " " * ((width - 1) // 2)
    face = indent + wording.digit(number)
    if sign is not None:
        face += sign.value
    return face.ljust(width)[:width]


def signed_chip(number: int, sign: Sign | None, width: int) -> Span:
    """A chip with its sign. A chip that earns no peg is drawn in gray."""
    style = "$no-peg" if sign is Sign.NO_PEG else f"$chip-{number}"
    return Span(signed_face(number, sign, width), style)


def small_chip(*numbers: int) -> Line:
    """Chips of one column each between two half blocks, as in `▐14▌`.

    The result contains no spaces, so a sentence never wraps in the middle of the chips.
    """
    left_side = Span("▐", f"$fill-{numbers[0]}")
    right_side = Span("▌", f"$fill-{numbers[-1]}")
    return [left_side, *chip_row(numbers, width=1, gap=0), right_side]


def chip_row(code: Code, width: int = 3, gap: int = 1) -> Line:
    return spaced((chip(number, width) for number in code), gap)


def peg(kind: Peg, width: int) -> Span:
    return Span(f"{kind.value:^{width}}", _PEG_STYLES[kind])


def gauge(feedback: Feedback, length: int, width: int) -> Line:
    """The pegs of a guess, one for each position of the code. Each peg is `width` columns wide."""
    return [peg(kind, width) for kind in feedback.pegs(length)]


def legend(width: int, *, brief: bool = False) -> list[Line]:
    """A line for each kind of peg, with what it means. Each peg is `width` columns wide."""
    meanings = _BRIEF_PEG_MEANINGS if brief else wording.PEG_MEANINGS
    return [[peg(kind, width), Span(f" {words}", "$muted")] for kind, words in meanings.items()]


def rung(level: Level, standing: Standing) -> Line:
    """A level's line on the ladder. The player's level is lit, and their best level has a star.

    The *ladder* is the series of puzzle levels, and the *standing* is where the player is on it.
    """
    label = f" {level.number} {level.length}×{level.symbols} {level.argument:10}"
    line = [Span(label, LIT if level.number == standing.number else "")]
    if level.number == standing.best:
        line.append(Span(" ★ best", "$warning"))
    return line


def with_guesses_lit(sentence: str) -> Content:
    """The sentence, with words such as "guess 2" in the colour of a highlighted row."""
    return Content(sentence).highlight_regex(_NAMED_GUESSES, style="bold $primary")


def illustrated(text: str, *, rounded: bool) -> Content:
    """The coach's words, with their numbers as chips and their pegs as on the board.

    Chips that are `rounded` look better, and take two more columns.
    """
    return Content().join(_illustrated_part(part, rounded) for part in markup.parts(text))


def _illustrated_part(part: str | Code | list[Peg], rounded: bool) -> Content:
    """One part of a sentence, which is plain words, a list of pegs, or a tuple of numbers."""
    if isinstance(part, str):
        return with_guesses_lit(part)
    if isinstance(part, list):
        return as_content([peg(kind, width=1) for kind in part])
    if rounded:
        return as_content(small_chip(*part))
    return as_content(chip_row(part, width=1, gap=0))


class Banner(Drawing):
    """A centred row of chips that grows with the room it is given."""

    DEFAULT_CSS = "Banner { height: 1; }"

    def __init__(self, faces: Iterable[tuple[object, int]], gap: int) -> None:
        """Each face is a pair: the text on a chip, and the number whose colour the chip takes."""
        super().__init__()
        self._chips = [Span(str(text), f"$chip-{number}") for text, number in faces]
        self._gap = gap

    @classmethod
    def of_code(cls, code: Code) -> Self:
        return cls(zip(wording.digits(code), code, strict=True), gap=1)

    @classmethod
    def of_word(cls, word: str) -> Self:
        """A chip for each letter, in the colours of the classic game."""
        return cls(zip(word, cycle(PRESETS["classic"].numbers)), gap=0)

    def draw(self) -> list[Line]:
        chip_width = self._chip_width()
        chips = [Span(each.text.center(chip_width), each.style) for each in self._chips]
        line = spaced(chips, self._gap)
        indent = (self.size.width - width_of(line)) // 2
        return lines_of_chips([space(indent), *line], row_height=self.size.height)

    def _chip_width(self) -> int:
        """The widest that a chip can be, given the banner's width and its height."""
        gaps_width = self._gap * (len(self._chips) - 1)
        room = (self.size.width - gaps_width) // len(self._chips)
        odd_room = room if room % 2 else room - 1  # Only an odd width can centre one character.
        square_width = _COLUMNS_PER_LINE * self.size.height
        return min(odd_room, square_width + _WIDER_THAN_SQUARE)
