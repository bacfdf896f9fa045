"""The sizes of window that the screens tell apart."""

from typing import NamedTuple

from textual.dom import DOMNode

# A window is wide, or widest, if it has at least this many columns.
_WIDE = 78
_WIDEST = 120
# A window is tall, taller or tallest if it has at least this many lines.
_TALL = 22
_TALLER = 34
_TALLEST = 38
# A phone usually has this many lines. A window with fewer lines is classed as shortest.
_USUAL_PHONE = 16


class Window(NamedTuple):
    """The size classes of a window. Several can be true at once: a tallest window is also tall."""

    narrow: bool
    wide: bool
    widest: bool
    shortest: bool
    short: bool
    tall: bool
    taller: bool
    tallest: bool

    @property
    def classes(self) -> dict[str, bool]:
        """The CSS class for each size, such as `-narrow`, and whether the window has it."""
        return {f"-{name}": holds for name, holds in self._asdict().items()}


def window_of(node: DOMNode) -> Window:
    """The size classes of the window in which a widget or a screen is shown."""
    width, height = node.app.size
    return Window(
        narrow=width < _WIDE,
        wide=width >= _WIDE,
        widest=width >= _WIDEST,
        shortest=height < _USUAL_PHONE,
        short=height < _TALL,
        tall=height >= _TALL,
        taller=height >= _TALLER,
        tallest=height >= _TALLEST,
    )
