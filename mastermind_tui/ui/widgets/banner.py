"""A centred row of chips that grows with the room it is given."""

from collections.abc import Iterable

from mastermind_tui.ui.widgets.drawing import Drawing
from mastermind_tui.ui.widgets.spans import Line, Span, space, spaced, thick, width_of


class Banner(Drawing):
    DEFAULT_CSS = """
    Banner {
        height: 1;
    }
    """

    def __init__(self, faces: Iterable[tuple[object, int]], gap: int) -> None:
        """Each face is what a chip shows, and the number whose colour it has."""
        super().__init__()
        self._faces, self._gap = list(faces), gap

    def draw(self) -> list[Line]:
        width, height = self.size
        room = (width + self._gap) // len(self._faces) - self._gap
        # The size is odd, so that the face is centred.
        size = min(room - 1 + room % 2, 3 + 2 * height)
        chips = (Span(str(face).center(size), f"$chip-{number}") for face, number in self._faces)
        line = spaced(chips, self._gap)
        return thick([space((width - width_of(line)) // 2), *line], height)
