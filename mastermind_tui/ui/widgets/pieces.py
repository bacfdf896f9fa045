"""The pieces of the game: chips, the gauge of pegs, and sentences that show them."""

from collections.abc import Iterable

from textual.content import Content

from mastermind_tui.game.ladder import Level, Standing
from mastermind_tui.game.marks.signs import Sign
from mastermind_tui.game.rules import Code
from mastermind_tui.game.scoring import Feedback, Peg
from mastermind_tui.game.text import markup, wording
from mastermind_tui.ui.widgets.drawing import Drawing
from mastermind_tui.ui.widgets.spans import Line, Span, as_content, space, spaced, thick, width_of

_PEG_STYLES = {Peg.BLACK: "$peg-right", Peg.GRAY: "$peg-wrong", Peg.WHITE: "$peg-none"}
_GUESSES = r"[Gg]uess \d+|[Gg]uesses \d+(?:, \d+)* and \d+"


def chip(number: int, width: int = 3) -> Span:
    return Span(str(number).center(width), f"$chip-{number}")


def signed_chip(number: int, sign: Sign | None, width: int) -> Span:
    """The number stays where it is, and the sign stands on its right."""
    face = f"{' ' * ((width - 1) // 2)}{number}{sign.value if sign else ''}"
    return Span(face.ljust(width)[:width], "$no-peg" if sign is Sign.NO_PEG else f"$chip-{number}")


def small_chip(*numbers: int) -> Line:
    """Half blocks pad it. Spaces would do, but a line of words may break at those."""
    line = chip_row(numbers, width=1, gap=0)
    return [Span("▐", f"$fill-{numbers[0]}"), *line, Span("▌", f"$fill-{numbers[-1]}")]


def chip_row(code: Code, width: int = 3, gap: int = 1) -> Line:
    return spaced((chip(number, width) for number in code), gap)


def peg(kind: Peg, width: int) -> Span:
    return Span(f"{kind.value:^{width}}", _PEG_STYLES[kind])


def gauge(feedback: Feedback, length: int, width: int) -> Line:
    return [peg(kind, width) for kind in feedback.pegs(length)]


def legend(width: int, *, brief: bool = False) -> list[Line]:
    meanings = wording.PEG_MEANINGS | ({Peg.GRAY: "wrong pos."} if brief else {})
    return [[peg(kind, width), Span(f" {words}", "$muted")] for kind, words in meanings.items()]


def rung(level: Level, standing: Standing) -> Line:
    """A level of the ladder. It is lit if the player is on it, and has a star if it is the best."""
    name = f" {level.number} {level.length}×{level.symbols} {level.grade:7}"
    style = "$lit $background on $primary" if level.number == standing.number else ""
    return [Span(name, style), Span(" ★ best" * (level.number == standing.best), "$warning")]


def with_guesses_lit(sentence: str) -> Content:
    return Content(sentence).highlight_regex(_GUESSES, style="bold $primary")


def illustrated(text: str, *, rounded: bool) -> Content:
    """The coach's words, with their numbers as chips and their pegs as on the board."""

    def drawn(part: str | Code | list[Peg]) -> Content:
        if isinstance(part, str):
            return with_guesses_lit(part)
        if isinstance(part, list):
            return as_content([peg(kind, 1) for kind in part])
        return as_content(small_chip(*part) if rounded else chip_row(part, width=1, gap=0))

    return Content().join(map(drawn, markup.parts(text)))


class Banner(Drawing):
    """A centred row of chips that grows with the room it is given."""

    DEFAULT_CSS = "Banner { height: 1; }"

    def __init__(self, faces: Iterable[tuple[object, int]], gap: int) -> None:
        """Each face is what a chip shows, and the number whose colour it has."""
        super().__init__()
        self._faces, self._gap = list(faces), gap

    def draw(self) -> list[Line]:
        width, height = self.size
        room = (width + self._gap) // len(self._faces) - self._gap
        # The size is odd, so that the face is centred.
        size = min(room - 1 + room % 2, 3 + 2 * height)
        faces = (Span(str(face).center(size), f"$chip-{number}") for face, number in self._faces)
        line = spaced(faces, self._gap)
        return thick([space((width - width_of(line)) // 2), *line], height)
