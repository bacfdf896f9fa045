"""How the daily game and the daily puzzle stand today, in words."""

from typing import NamedTuple, Self

from mastermind_tui.storage.statistics import DailyStatus, daily_puzzle_status, daily_status
from mastermind_tui.storage.store import Store

_GAME_STATE_WORDS = {None: "to do", "begun": "begun", "won": "won", "lost": "lost"}
_PUZZLE_STATE_WORDS = {None: "to do", "begun": "begun", "won": "solved", "lost": "missed"}


class Dailies(NamedTuple):
    game: DailyStatus
    puzzle: DailyStatus

    @classmethod
    def look_up(cls, store: Store) -> Self:
        return cls(daily_status(store.database), daily_puzzle_status(store.database))

    @property
    def game_state(self) -> str:
        return _GAME_STATE_WORDS[self.game.today]

    @property
    def puzzle_state(self) -> str:
        return _PUZZLE_STATE_WORDS[self.puzzle.today]

    @property
    def only_puzzle_is_left(self) -> bool:
        return _is_over(self.game) and not _is_over(self.puzzle)

    @property
    def sentence(self) -> str:
        """How both dailies stand, such as `Game won, puzzle to do.`"""
        return f"Game {self.game_state}, puzzle {self.puzzle_state}."

    @property
    def in_short(self) -> str:
        """What is left for today: `both to do`, `game to do`, `puzzle to do` or `both done`."""
        if _is_over(self.game):
            return "both done" if _is_over(self.puzzle) else "puzzle to do"
        return "game to do" if _is_over(self.puzzle) else "both to do"


def _is_over(status: DailyStatus) -> bool:
    return status.today in ("won", "lost")
