"""The account of a game as one bar, and the textures that it shares with the progress chart."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, pairwise
from typing import NamedTuple

from textual.geometry import Size

from mastermind_tui.coach.method import Habit
from mastermind_tui.coach.review.report import Account, Cause, Part, Report
from mastermind_tui.ui.widgets.drawing import Drawing
from mastermind_tui.ui.widgets.spans import Line, Span, space, width_of

SAMPLE = 0.85  # A sample in a key fills this much of its cell, so as not to join the line above.


class Texture(NamedTuple):
    glyphs: str  # They fill ever more of a cell, from the bottom up.
    colour: str

    def cell(self, filled: float = 1) -> Span:
        glyph = self.glyphs[max(round(filled * len(self.glyphs)) - 1, 0)]
        # Fonts leave hairlines between full blocks, but not between reversed spaces.
        return Span(" ", f"reverse {self.colour}") if glyph == "█" else Span(glyph, self.colour)


TEXTURES: dict[Cause, Texture] = {
    Part.PERFECT: Texture("■", "$success"),
    Habit.FIT: Texture("▁▂▃▄▅▆▇█", "$error"),
    Habit.NEW: Texture("-=≡", "$primary"),
    Habit.APART: Texture("▖▌", "$warning"),
    Part.FINER: Texture(".░", "$muted"),
    Part.GIVING_UP: Texture("x╳", "$foreground"),
    Part.LUCK: Texture("□", "$muted"),
}


class AccountBar(Drawing):
    """The sum as a picture, with its terms in words below."""

    DEFAULT_CSS = "AccountBar { height: auto; }"

    _report: Report | None = None

    def show(self, report: Report) -> None:
        self._report = report
        self.redraw()
        self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._at_width(width))

    def draw(self) -> list[Line]:
        return self._at_width(self.size.width)

    def _at_width(self, width: int) -> list[Line]:
        if not self._report:
            return []
        account = self._report.account
        terms, total = [_words(account, cause) for cause in account.parts], f" = {account.outcome}"
        key = key_of([[*chain(*words)] for words in terms], width)
        if len(key) > (2 if width >= 76 else 5):  # To save lines, one may then break within a name.
            key = _wrapped(chain(*terms), width, gap=0)
        return [[*_bar(account.parts, width - len(total)), Span(total, "bold")], *key]


def key_of(entries: Sequence[Line], width: int) -> list[Line]:
    """The entries, each of which ends in a space. They close up if that saves a line."""
    return min((_wrapped(entries, width, gap) for gap in (2, 1, 0)), key=len)


def _wrapped(pieces: Iterable[Line], width: int, gap: int) -> list[Line]:
    lines: list[Line] = []
    for piece in pieces:
        if lines and width_of(lines[-1] + piece) + gap <= width + 1:
            lines[-1] += [space(gap), *piece]
        else:
            lines.append([*piece])
    return lines


def _words(account: Account, cause: Cause) -> list[Line]:
    figure, *name = account.told(cause).split()
    sign = "" if cause is Part.PERFECT else _sign(account.parts[cause])
    first = [TEXTURES[cause].cell(SAMPLE), Span(f" {sign}{figure} ")]
    return [first, *([Span(f"{word} ", "$muted")] for word in name)]


def _bar(parts: dict[Cause, int], width: int) -> Iterator[Span]:
    """Each part is to scale, but has at least one cell. A sign stands wherever the sign changes."""
    signs = ["", *(f" {_sign(b)} " * (a * b < 0) for a, b in pairwise(parts.values()))]
    spare = width - len(parts) - len("".join(signs))
    ends = [*accumulate(map(abs, parts.values()), initial=0)]
    edges = (round(spare * end / ends[-1]) for end in ends)
    for cause, sign, (left, right) in zip(parts, signs, pairwise(edges), strict=True):
        yield Span(sign, "bold")
        yield from [TEXTURES[cause].cell()] * (1 + right - left)


def _sign(steps: int) -> str:
    return "+" if steps > 0 else "−"
