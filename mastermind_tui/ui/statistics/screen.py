"""The statistics screen. Each tab shows one record, with its progress and its recent games.

A *record* sums up the games of one kind, such as classic games or the daily puzzle. The *ladder*
is the series of puzzle levels. The coach *judges* a game by writing a report, whose *account* gives
the *waste*: how much worse than perfect play the game was. A game is *counted* unless it had a
friend's code or was a replayed challenge.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Grid, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import OptionList, Static, Tab, Tabs

from mastermind_tui.coach.ask import report_on
from mastermind_tui.coach.method import Habit
from mastermind_tui.coach.review.progress import costliest_rule, trend
from mastermind_tui.coach.review.report import Report
from mastermind_tui.game.ladder import Result
from mastermind_tui.game.state import Game
from mastermind_tui.storage.statistics import NO_GAMES, Record, statistics
from mastermind_tui.storage.store import Store
from mastermind_tui.ui.actions import BACK, QUIT, Action, bindings
from mastermind_tui.ui.messages import Practise, Review
from mastermind_tui.ui.screens.page import PAGE_DOWN, PAGE_UP, Page
from mastermind_tui.ui.statistics.climb_chart import ClimbChart
from mastermind_tui.ui.statistics.figures import (
    Figures,
    figures_of_daily_puzzle,
    figures_of_games,
    figures_of_ladder,
)
from mastermind_tui.ui.statistics.progress_card import PRACTISE, ProgressCard
from mastermind_tui.ui.statistics.recent_games import RecentGames
from mastermind_tui.ui.statistics.wins_chart import WinsChart
from mastermind_tui.ui.thinking import think
from mastermind_tui.ui.widgets.buttons import KeyBar
from mastermind_tui.ui.widgets.frames import TitleBar, card

_NONE_COUNTED = "No game counts yet: a friend's code and a replayed challenge do not."
_ABOUT_DAILY_PUZZLE = "The streak is the days in a row on which you solved that day's puzzle."
_REVIEW = "Review a recent game"

_StatisticsAction = Action["StatisticsScreen"]

_BACK = replace(BACK, keys="escape,s")
_NEXT_RECORD = _StatisticsAction(
    "next_record", "right", "Record", shown_key="← →", when=lambda screen: screen.tab_count > 1
)
_PREVIOUS_RECORD = _StatisticsAction("previous_record", "left", when=_NEXT_RECORD.when)
_REVIEW_BY_NUMBER = [
    _StatisticsAction(f"review_{digit}", digit, runs=f"review({digit})") for digit in "123456789"
]


class _Ladder(NamedTuple):
    """The results of the ladder's puzzles, which all share one tab.

    It has `title` and `played` as a `Record` does, so that the tabs can treat the two alike.
    """

    results: Sequence[Result]
    title: str = "Ladder"

    @property
    def played(self) -> int:
        return len(self.results)


class StatisticsScreen(Page):
    DEFAULT_CSS = """
    StatisticsScreen {
        align: center middle;
        VerticalScroll { max-width: 150; max-height: 46; }
        #nothing { height: 1fr; content-align: center middle; text-align: center; padding: 0 2; }
        #daily-puzzle { padding: 1 2; text-align: center; color: $muted; }
        #records Tab { color: $muted; text-style: none; }
        #records Tab.-active, #records Tab:hover { color: $foreground; text-style: bold; }
        #records Underline > .underline--bar { color: $primary; background: $faint; }
        Grid { height: 1fr; grid-size: 2; grid-rows: 9fr 7fr; grid-columns: 6fr 7fr; }
        .card { height: 100%; padding: 0 1; }
        ProgressCard.card { column-span: 2; border: round $primary; }
        ClimbChart.card { height: 1fr; min-height: 11; max-height: 21; border: round $primary; }
        RecentGames.card { height: 2fr; padding: 0; }
        Grid RecentGames.card { height: 100%; }
        &.-tallest Figures { margin: 1 0; }
        &.-tallest ProgressCard.card { padding: 1 3; }
        /* Every card fits the view whole: two rows that scroll, or one if the window is wide. */
        &.-short Grid { grid-rows: 1fr; min-height: 16; }
        &.-short.-widest Grid { min-height: 7; grid-size: 4; grid-columns: 1fr 1fr 26 38; }
        &.-narrow Grid { layout: vertical; height: auto; min-height: 0; }
        &.-narrow Figure { border-left: none; }
        &.-narrow .card { border-left: none; border-right: none; }
        &.-narrow Grid .card { height: 9; }
        &.-narrow Grid ProgressCard.card { height: 13; border-left: none; border-right: none; }
        &.-narrow Grid RecentGames.card { height: auto; max-height: 10; }
        &.-narrow #quit, &.-widest #up, &.-widest #down { display: none; }
        &.-wide.-tall #up, &.-wide.-tall #down { display: none; }
    }
    """
    ACTIONS = (
        _BACK,
        PRACTISE,
        _NEXT_RECORD,
        _PREVIOUS_RECORD,
        PAGE_UP,
        PAGE_DOWN,
        *_REVIEW_BY_NUMBER,
        QUIT,
    )
    BINDINGS = bindings(ACTIONS)
    AUTO_FOCUS = ""

    def __init__(self, store: Store) -> None:
        super().__init__()
        # Reading the statistics also checks the file for damage and repairs it. That must happen
        # first, or the other queries could return wrong answers from a damaged file.
        records = statistics(store.database)
        self._store = store
        self._ladder = _Ladder(store.puzzle_results())
        # A "subject" is what one tab is about: either a record or the ladder.
        self._subjects = _subjects_of_tabs(records, self._ladder)
        self._recent_games: list[Game] = []  # The games in the list. Each tab sets its own.
        if not records:  # The player may still have finished games that count in no record.
            self._recent_games = store.latest_finished()
        self._reports: dict[Game, Report] = {}  # It grows as the coach judges the games.

    @property
    def tab_count(self) -> int:
        return len(self._subjects)

    def compose(self) -> ComposeResult:
        yield TitleBar("Statistics")
        with VerticalScroll(can_focus=False):
            if self._subjects:
                yield from self._tabs_and_cards()
            elif self._recent_games:
                yield Static(_NONE_COUNTED, id="nothing")
                yield card(_REVIEW, RecentGames())
            else:
                yield Static(NO_GAMES, id="nothing")
        if self._subjects:  # The progress card has the button for Practice.
            yield KeyBar(_BACK, _NEXT_RECORD, PAGE_UP, PAGE_DOWN, QUIT)
        else:
            yield KeyBar(_BACK, PRACTISE, QUIT)

    def _tabs_and_cards(self) -> ComposeResult:
        """The tabs, and every widget that any tab needs. `_show` hides the ones not in use."""
        tabs = Tabs(*(Tab(Content(subject.title)) for subject in self._subjects), id="records")
        tabs.can_focus = False
        yield tabs
        yield Figures()
        yield card("The climb", ClimbChart(self._ladder.results))
        yield Static(_ABOUT_DAILY_PUZZLE, id="daily-puzzle")
        with Grid():
            yield card("", ProgressCard())
            yield card("Guesses needed", WinsChart())
            yield card(_REVIEW, RecentGames())

    async def on_mount(self) -> None:
        if self._subjects:
            await self._show(self._subjects[0])
        game_list = self.query_one_optional(RecentGames)
        if game_list is not None:  # With no games there is no list.
            # If there are no tabs, nothing has filled the list yet.
            game_list.show_games(self._recent_games, skills={})
            game_list.focus(scroll_visible=False)

    async def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        index = list(self.query(Tab)).index(event.tab)
        await self._show(self._subjects[index])

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        """Scrolls the list of games into view once the player moves down the list.

        On a phone the list is out of sight at first. The first entry is highlighted automatically
        when the screen opens, so only a later entry shows that the player is using the list.
        """
        if event.option_index > 0:
            event.option_list.scroll_visible(animate=False)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_review(event.option_index + 1)

    def action_review(self, number: int) -> None:
        """Opens the review of the game with this number in the list, if there is such a game."""
        if number <= len(self._recent_games):
            self.post_message(Review(self._recent_games[number - 1]))

    def action_practise(self) -> None:
        self.post_message(Practise(self._recent_games, self._rule_to_practise))

    def action_next_record(self) -> None:
        self.query_one(Tabs).action_next_tab()

    def action_previous_record(self) -> None:
        self.query_one(Tabs).action_previous_tab()

    async def _show(self, subject: Record | _Ladder) -> None:
        """Fills the screen for a tab."""
        self._recent_games = []  # The tabs of puzzles list no games.
        if isinstance(subject, _Ladder):
            self._display_only(self.query_one(ClimbChart))
            figures = figures_of_ladder(subject.results)
        elif subject.daily_puzzle:
            self._display_only(self.query_one("#daily-puzzle"))
            figures = figures_of_daily_puzzle(subject)
        else:
            self._display_only(self.query_one(Grid))
            figures = figures_of_games(subject)
            self._recent_games = self._store.latest_finished(subject)
            self.query_one(WinsChart).show(subject)
        self._show_games()
        await self.query_one(Figures).show(figures)
        # The first judgement has to load the coach, which is slow, so the screen is painted first.
        self.call_after_refresh(self._judge_next)

    def _display_only(self, wanted: Widget) -> None:
        """Displays one of the things that may stand under the figures, and hides the others."""
        for widget in self.query("ClimbChart, #daily-puzzle, Grid"):
            widget.display = widget is wanted

    def _show_games(self) -> None:
        """Fills the progress card and the list of games, with the reports that have come so far."""
        reports = self._reports_so_far
        if self._games_to_judge:
            sentence = "Reviewing your games…"
        elif reports:
            # The trend is a sentence on how the player's waste has changed over these games.
            sentence = trend([report.account for report in reports.values()])
        else:  # Every counted game has a report by now, so none of these games is counted.
            sentence = _NONE_COUNTED
        self.query_one(ProgressCard).show(reports, sentence, self._rule_to_practise)
        skills = {game: report.skill for game, report in reports.items()}
        self.query_one(RecentGames).show_games(self._recent_games, skills)

    def _judge_next(self) -> None:
        """Has the coach judge the next game that has no report yet.

        The games are judged one at a time, so that the chart fills in gradually. Also, the coach
        does only one job at a time, so a single long job would delay any review that the player
        opens.
        """
        if self._games_to_judge:
            game = self._games_to_judge[0]
            think(self, partial(report_on, game), partial(self._add_report, game))

    def _add_report(self, game: Game, report: Report) -> None:
        self._reports[game] = report
        self._show_games()
        self._judge_next()

    @property
    def _reports_so_far(self) -> dict[Game, Report]:
        return {game: self._reports[game] for game in self._recent_games if game in self._reports}

    @property
    def _games_to_judge(self) -> list[Game]:
        return [game for game in self._recent_games if game.counted and game not in self._reports]

    @property
    def _rule_to_practise(self) -> Habit | None:
        """The rule of thumb whose breaches wasted the most in the recent games.

        It is None until all of those games have been judged.
        """
        return None if self._games_to_judge else costliest_rule(self._reports_so_far.values())


def _subjects_of_tabs(records: Sequence[Record], ladder: _Ladder) -> list[Record | _Ladder]:
    """What each tab is about, the most played first.

    Each level of the ladder has a record of its own, but they all share the ladder's one tab.
    """
    subjects: list[Record | _Ladder] = [record for record in records if record.level is None]
    if ladder.played:
        subjects.append(ladder)
    return sorted(subjects, key=lambda subject: subject.played, reverse=True)
