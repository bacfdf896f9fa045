"""The pages of the statistics: one for each record, but one for all the grades of puzzle."""

from collections.abc import Sequence
from typing import NamedTuple

from mastermind_tui.game.state import GRADES
from mastermind_tui.game.text import wording
from mastermind_tui.storage.statistics import Record
from mastermind_tui.ui.widgets.drawing import Drawing
from mastermind_tui.ui.widgets.spans import Line, Span, blank, space

_COLUMNS = ("played", "% won", "streak", "best")


class RecordPage(NamedTuple):
    name: str
    records: Sequence[Record]

    @property
    def of_puzzles(self) -> bool:
        return bool(self.records[0].grade)

    @property
    def played(self) -> int:
        return sum(record.played for record in self.records)

    def figures(self) -> dict[str, str]:
        if not self.of_puzzles:
            return _figures(self.records[0])
        won = sum(record.won for record in self.records)
        return {"played": str(self.played), "won": str(won), "% won": _share(won, self.played)}

    def help_note(self) -> str:
        """How many were played with help, with a key to the chart's hatching if it has any."""
        helped = sum(record.played_with_help for record in self.records)
        key = "░ " if self.records[0].wins_with_help.total() and not self.of_puzzles else ""
        return f"{key}{helped:,} played with help" if helped else ""


def pages_of(records: Sequence[Record]) -> list[RecordPage]:
    """The most played first."""
    pages = [RecordPage(record.name, [record]) for record in records if not record.grade]
    if puzzles := [record for grade in GRADES for record in records if record.grade == grade]:
        pages.append(RecordPage("Puzzles", puzzles))
    return sorted(pages, key=lambda page: -page.played)


class GradeTable(Drawing):
    """A line of figures for each grade of puzzle."""

    _records: Sequence[Record] = ()

    def show(self, records: Sequence[Record]) -> None:
        self._records = records
        self.redraw()

    def draw(self) -> list[Line]:
        width, height = self.size
        rows = [["", *_COLUMNS]]
        for record in self._records:
            rows.append(
                [str(record.grade).capitalize(), *map(_figures(record).__getitem__, _COLUMNS)]
            )
        first, *rest = (max(map(len, column)) for column in zip(*rows, strict=True))
        spare = width - first - sum(rest)
        gap = min(max((spare - 2) // len(rest), 1), 6)
        margin = space((spare - gap * len(rest)) // 2)
        lines = []
        for index, (name, *cells) in enumerate(rows):
            text = "".join(cell.rjust(gap + room) for cell, room in zip(cells, rest, strict=True))
            lines += blank(height >= 2 * len(rows))
            lines.append([margin, Span(name.ljust(first)), Span(text, "" if index else "$muted")])
        return lines


def _figures(record: Record) -> dict[str, str]:
    average = record.average_guesses
    return {
        "played": str(record.played),
        "% won": _share(record.won, record.played),
        "average": f"{average:.1f}" if average else "-",
        "streak": str(record.streak),
        "best": str(record.best_streak),
    }


def _share(won: int, played: int) -> str:
    percent = wording.percent(won / played)
    return percent.replace("under ", "<").replace("over ", ">").removesuffix("%")
