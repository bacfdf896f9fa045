"""A row of headline numbers, as large as the room allows and never cut short."""

from collections.abc import Mapping, Sequence

from textual.containers import HorizontalGroup, VerticalGroup
from textual.widgets import Digits, Static

from mastermind_tui.game.ladder import Result, standing_after
from mastermind_tui.game.text import wording
from mastermind_tui.storage.statistics import Record
from mastermind_tui.ui.window import window_of

_MOST = 5  # figures
_DIGIT_WIDTH = 3


class Figure(VerticalGroup):
    """A number over its name."""

    def __init__(self) -> None:
        super().__init__(Digits(), Static(classes="plain"), Static(classes="name"))

    def show(self, name: str, value: str) -> None:
        self.query_one(Digits).update(value)
        self.query_one(".plain", Static).update(value)
        self.query_one(".name", Static).update(name)


class Figures(HorizontalGroup):
    """The figures are large if they fit. Otherwise they are plain, on two lines if need be."""

    DEFAULT_CSS = """
    Figures {
        Figure { width: 1fr; border-left: solid $faint; }
        Figure:first-child { border-left: none; }
        Digits, Static { width: 100%; text-align: center; text-wrap: nowrap; }
        Digits, .plain { color: $primary; }
        .plain { text-style: bold; }
        .name { color: $muted; }
        Digits, &.-large .plain { display: none; }
        &.-large Digits { display: block; }
        &.-large Figure, &.-wrapped Figure { border-left: none; }
        &.-wrapped { layout: grid; grid-size: 3; grid-rows: 2; }
    }
    """

    _values: Mapping[str, str] = {}

    def __init__(self) -> None:
        super().__init__(*(Figure() for _ in range(_MOST)))

    def show(self, values: Mapping[str, str]) -> None:
        """Each value by its name."""
        self._values = values
        for index, figure in enumerate(self.query(Figure)):
            figure.display = index < len(values)
        for figure, named in zip(self.query(Figure), values.items(), strict=False):
            figure.show(*named)
        self.on_resize()

    def on_resize(self) -> None:
        named, window = self._values.items(), window_of(self)
        room = self.size.width or self.app.size.width  # Before the first layout, it has none.
        large = [_DIGIT_WIDTH * (len(value) + 1) for _, value in named]
        plain = [max(len(name), len(value)) + 1 for name, value in named]
        is_large = window.wide and window.tall and sum(large) <= room
        self.update_classes({"-large": is_large, "-wrapped": sum(plain) > room})
        for figure, width in zip(self.children, large if is_large else plain, strict=False):
            figure.styles.min_width = width


def of_record(record: Record) -> dict[str, str]:
    average = record.average_guesses
    return {
        "played": str(record.played),
        "% won": _share(record.won, record.played),
        "average": f"{average:.1f}" if average else "-",
        "streak": str(record.streak),
        "best": str(record.best_streak),
    }


def of_puzzles(results: Sequence[Result]) -> dict[str, str]:
    standing, solved = standing_after(results), sum(result.solved for result in results)
    return {
        "level": str(standing.number),
        "best": str(standing.best or "-"),
        "played": str(len(results)),
        "% solved": _share(solved, len(results)),
    }


def _share(won: int, played: int) -> str:
    percent = wording.percent(won / played)
    return percent.replace("under ", "<").replace("over ", ">").removesuffix("%")
