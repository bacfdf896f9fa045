"""The sizes of window that the screens tell apart."""

from typing import NamedTuple

from textual.dom import DOMNode


class Window(NamedTuple):
    """What is true of the window's size. Several can hold at once: a huge window is wide too."""

    narrow: bool
    wide: bool
    huge: bool
    cramped: bool
    short: bool
    high: bool
    lofty: bool
    tall: bool

    @property
    def classes(self) -> dict[str, bool]:
        """The same for CSS, as `-narrow` and so on."""
        return {f"-{name}": holds for name, holds in self._asdict().items()}


def window_of(node: DOMNode) -> Window:
    width, height = node.app.size
    return Window(
        narrow=width < 78,
        wide=width >= 78,
        huge=width >= 120,
        cramped=height < 16,
        short=height < 22,
        high=height >= 22,
        lofty=height >= 34,
        tall=height >= 38,
    )
