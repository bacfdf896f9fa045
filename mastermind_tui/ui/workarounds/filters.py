"""Last changes to what is painted, for terminals that would show it wrongly."""

from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

_STAND_INS = str.maketrans(  # Each glyph is above its stand-in.
    "●◐○✓✗★…‹›−–—━╴╶╸╺▌▐╵╷╭╮╰╯▄▀▁▂▃▅▆▇▓≡▖“”",
    '@o-vx*.<>---─────││││┌┐└┘  ___███#=,""',
)
_NOT_REVERSED = Style(reverse=False)
_NOT_BOLD = Style(bold=False)
_BLACK = Color.parse("ansi_black").rich_color


class PlainBlack(LineFilter):
    """Removes bold from black text, since many 16-colour terminals show bold black as gray."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [_without_bold_black(segment) for segment in segments]


class ConsoleGlyphs(LineFilter):
    """Puts stand-ins for the glyphs that the Linux console's fonts lack."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [_with_stand_ins(segment) for segment in segments]


def _without_bold_black(segment: Segment) -> Segment:
    style = segment.style
    if style and style.color == _BLACK:
        style += _NOT_BOLD
    return Segment(segment.text, style)


def _with_stand_ins(segment: Segment) -> Segment:
    style = segment.style
    # The stand-in for the half block `▄` is a space. The lower edge of a number's coloured tile is
    # a row of `▄` in reverse video, and a space in reverse video would show as a solid block. So
    # reverse video is turned off wherever `▄` is replaced.
    if style and "▄" in segment.text:
        style += _NOT_REVERSED
    return Segment(segment.text.translate(_STAND_INS), style)
