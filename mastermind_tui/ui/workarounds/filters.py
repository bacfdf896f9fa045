"""Last changes to what is painted, for terminals that would show it wrongly."""

from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

_STAND_INS = str.maketrans(  # Each glyph is above its stand-in.
    "●◐○✓✗★…‹›−–—━╴╶╸╺▌▐╵╷╭╮╰╯▄▀▁▂▃▅▆▇▓≡▖╳□",
    "@o-vx*.<>---─────││││┌┐└┘  ___███#=,Xo",
)
_UPRIGHT, _NOT_BOLD = Style(reverse=False), Style(bold=False)
_BLACK = Color.parse("ansi_black").rich_color


class PlainBlack(LineFilter):
    """Takes the bold off black, which many terminals turn into gray in 16 colours."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            Segment(text, style + _NOT_BOLD if style and style.color == _BLACK else style)
            for text, style, _ in segments
        ]


class ConsoleGlyphs(LineFilter):
    """Stand-ins for the glyphs that the Linux console's fonts lack."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            # The lower edge of a tall chip is a reversed half block, which must go blank too.
            Segment(
                text.translate(_STAND_INS), style + _UPRIGHT if style and "▄" in text else style
            )
            for text, style, _ in segments
        ]
