"""The sizes of window that the screens tell apart."""

from typing import NamedTuple

from textual.dom import DOMNode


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
        """The same for CSS, as `-narrow` and so on."""
        return {f"-{name}": holds for name, holds in self._asdict().items()}


def window_of(node: DOMNode) -> Window:
    width, height = node.app.size
    return Window(
        narrow=width < 78,
        wide=width >= 78,
        widest=width >= 120,
        shortest=height < 16,
        short=height < 22,
        tall=height >= 22,
        taller=height >= 34,
        tallest=height >= 38,
    )
