"""The list of the latest games."""

from collections.abc import Mapping, Sequence

from textual.content import Content

from mastermind_tui.coach.review.progress import left_out
from mastermind_tui.game.state import Game
from mastermind_tui.ui.widgets.picker import Picker

_MARGINS = 3  # columns: the marker, the space that ends a line, and a scrollbar


class RecentGames(Picker):
    """A line for each game, with its skill or why it has none, and its date if there is room."""

    _skills: Mapping[Game, int] = {}

    def __init__(self, games: Sequence[Game]) -> None:
        super().__init__()
        self._games = games

    def on_mount(self) -> None:
        self._list()
        self.highlighted = 0

    def on_resize(self) -> None:
        self._list()

    def show_skills(self, skills: Mapping[Game, int]) -> None:
        self._skills = skills
        self._list()

    def _list(self) -> None:
        games = self._games
        notes = max(len(left_out(game) or "skill 100") for game in games)
        captions = max(len(game.caption()) for game in games)
        entries = []
        for number, game in enumerate(games, 1):
            skill = f"skill {self._skills[game]}" if game in self._skills else ""
            entry = Content.assemble(
                (f"{number:<3}", "$muted"),
                (f"{game.progress.capitalize():9} ", "$success" if game.won else ""),
                (f"{left_out(game) or skill:{notes}} ", "" if skill else "$muted"),
                game.caption(),
            )
            gap = " " * (captions - len(game.caption()))
            room = self.size.width - _MARGINS - len(entry)
            dates = (f"{gap} {game.started:{form}}" for form in ("%d %b %H:%M", "%d %b"))
            date = next((date for date in dates if len(date) <= room), "")
            entries.append(entry + Content.styled(date, "$muted"))
        self.show(entries)
