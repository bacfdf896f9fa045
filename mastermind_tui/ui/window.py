"""The sizes of window that the screens tell apart."""

from typing import NamedTuple

from textual.dom import DOMNode

# Each is the least number of columns, or of lines, for which its name holds.
_WIDE = 78
_WIDEST = 120
_TALL = 22
_TALLER = 34
_TALLEST = 38
_USUAL_PHONE = 16  # lines. Any window with fewer is among the shortest.


class Window(NamedTuple):
    """What is true of the window's size. Several hold at once: the tallest are tall too."""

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
    """What is true of the size of the window in which a widget or a screen is shown."""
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
