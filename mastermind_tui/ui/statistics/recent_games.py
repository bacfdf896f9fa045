"""The list of the latest games.

A game's *skill* is the coach's score for it, from 0 to 100. A game is *counted* if it goes into the
statistics.
"""

from collections.abc import Mapping, Sequence

from textual.content import Content

from mastermind_tui.game.state import Game
from mastermind_tui.ui.widgets.picker import Picker

# One column each is kept for the list's marker, a space at the end of the line, and a scrollbar.
_MARGINS = 3
_GAP_BEFORE_DATE = 1
_OUTCOME_WIDTH = len("Won in 10")
_LONGEST_SKILL = "skill 100"
_DATE_FORMATS = ("%d %b %H:%M", "%d %b")  # The first that fits is used.


class RecentGames(Picker):
    """A line for each game: its outcome, its skill, its name, and its date if there is room."""

    _games: Sequence[Game] = ()
    _skills: Mapping[Game, int] = {}

    def on_resize(self) -> None:
        self._list_games()

    def show_games(self, games: Sequence[Game], skills: Mapping[Game, int]) -> None:
        """Lists the games. `skills` has the skill score of each game that has been judged."""
        is_new_list = games != self._games
        self._games = games
        self._skills = skills
        self._list_games()
        if is_new_list:
            self.highlighted = 0

    def _list_games(self) -> None:
        """Shows a line for each game, with the dates lined up after the longest line."""
        entries = [self._entry(number, game) for number, game in enumerate(self._games, 1)]
        dates_start = max(map(len, entries), default=0) + _GAP_BEFORE_DATE
        room_for_date = self.size.width - _MARGINS - dates_start
        dated_entries = []
        for game, entry in zip(self._games, entries, strict=True):
            if date := _date_of(game, room_for_date):
                entry = entry.pad_right(dates_start - len(entry)) + Content.styled(date, "$muted")
            dated_entries.append(entry)
        self.show(dated_entries)

    def _entry(self, number: int, game: Game) -> Content:
        """A game's line without its date, such as `1  Won in 4  skill 96  Classic`."""
        outcome = game.progress.capitalize().ljust(_OUTCOME_WIDTH)
        return Content.assemble(
            (f"{number:<3}", "$muted"),
            (f"{outcome} ", "$success" if game.won else ""),
            self._skill_column(game),
            game.caption(),
        )

    def _skill_column(self, game: Game) -> Content:
        """The game's skill, or a caveat in its place. It is blank until the game is judged."""
        # Room is kept for the longest skill, so that nothing shifts as the skills arrive.
        longest_texts = [_caveat(listed_game) or _LONGEST_SKILL for listed_game in self._games]
        width = max(map(len, longest_texts))
        if caveat := _caveat(game):
            return Content.styled(f"{caveat:{width}} ", "$muted")
        skill_text = f"skill {self._skills[game]}" if game in self._skills else ""
        return Content(f"{skill_text:{width}} ")


def _caveat(game: Game) -> str:
    """The words to show instead of the skill, for a game that did not count or that had help."""
    if not game.counted:
        return "not counted"
    return "with help" if game.helped else ""


def _date_of(game: Game, room: int) -> str:
    """When the game began, in the longest format that fits in `room` columns, or else ""."""
    for date_format in _DATE_FORMATS:
        date = game.started.strftime(date_format)
        if len(date) <= room:
            return date
    return ""
