"""The list of the latest games."""

from collections.abc import Mapping, Sequence

from textual.content import Content

from mastermind_tui.game.state import Game
from mastermind_tui.ui.widgets.picker import Picker

_MARGINS = 3  # columns: the marker, the space that ends a line, and a scrollbar


class RecentGames(Picker):
    """A line for each game, with its skill or a note, and its date if there is room."""

    games: Sequence[Game] = ()
    _skills: Mapping[Game, int] = {}

    def on_resize(self) -> None:
        self.show_games(self.games, self._skills)

    def show_games(self, games: Sequence[Game], skills: Mapping[Game, int]) -> None:
        is_new, self.games, self._skills = games != self.games, games, skills
        notes = max((len(_note(game) or "skill 100") for game in games), default=0)
        captions = max((len(game.caption()) for game in games), default=0)
        entries = []
        for number, game in enumerate(games, 1):
            skill = f"skill {self._skills[game]}" if game in self._skills else ""
            entry = Content.assemble(
                (f"{number:<3}", "$muted"),
                (f"{game.progress.capitalize():9} ", "$success" if game.won else ""),
                (f"{_note(game) or skill:{notes}} ", "$muted" if _note(game) else ""),
                game.caption(),
            )
            gap = " " * (captions - len(game.caption()))
            room = self.size.width - _MARGINS - len(entry)
            dates = (f"{gap} {game.started:{form}}" for form in ("%d %b %H:%M", "%d %b"))
            date = next((date for date in dates if len(date) <= room), "")
            entries.append(entry + Content.styled(date, "$muted"))
        self.show(entries)
        if is_new:
            self.highlighted = 0


def _note(game: Game) -> str:
    return "with help" * game.helped if game.counted else "not counted"
