"""The player's records, each with its progress and its recent games."""

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, VerticalScroll
from textual.content import Content
from textual.widgets import OptionList, Static, Tab, Tabs

from mastermind_tui.coach.ask import report_on
from mastermind_tui.coach.review.report import Report
from mastermind_tui.game.state import Game
from mastermind_tui.storage.statistics import NO_GAMES, Record, statistics
from mastermind_tui.storage.store import Store
from mastermind_tui.ui.keys import BACK, QUIT
from mastermind_tui.ui.messages import Practise, Review
from mastermind_tui.ui.screens.page import PAGE_DOWN, PAGE_UP, Page
from mastermind_tui.ui.statistics.climb_chart import ClimbChart
from mastermind_tui.ui.statistics.figures import Figures, of_puzzles, of_record
from mastermind_tui.ui.statistics.progress_card import PRACTISE, ProgressCard
from mastermind_tui.ui.statistics.recent_games import RecentGames
from mastermind_tui.ui.statistics.wins_chart import WinsChart
from mastermind_tui.ui.thinking import think
from mastermind_tui.ui.widgets.buttons import KeyBar
from mastermind_tui.ui.widgets.frames import TitleBar, card

_NEXT_RECORD = Binding("right", "record(1)", "Record", key_display="← →")
_NONE_COUNTED = "No game counts yet: a code set by a friend, or played before, does not."
_REVIEW = "Review a recent game"


class StatisticsScreen(Page):
    DEFAULT_CSS = """
    StatisticsScreen {
        align: center middle;
        VerticalScroll { max-width: 150; max-height: 46; }
        #nothing { height: 1fr; content-align: center middle; text-align: center; padding: 0 2; }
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
        &.-narrow .card { border-left: none; border-right: none; }
        &.-narrow Grid .card { height: 9; }
        &.-narrow Grid ProgressCard.card { height: 13; border-left: none; border-right: none; }
        &.-narrow Grid RecentGames.card { height: auto; max-height: 10; }
        &.-narrow #quit, &.-widest #up, &.-widest #down { display: none; }
        &.-wide.-tall #up, &.-wide.-tall #down { display: none; }
    }
    """
    BINDINGS = [BACK.with_key("s"), PRACTISE, _NEXT_RECORD, Binding("left", "record(-1)"), QUIT]
    AUTO_FOCUS = ""

    def __init__(self, store: Store) -> None:
        super().__init__()
        records = statistics(store.database)  # This comes first, since it finds a damaged index.
        self._store, self._results = store, store.puzzle_results()
        # Each record has a page, the most played first. The puzzles share one, with no record.
        self._pages: list[Record | None] = [each for each in records if not each.level]
        if puzzles := len(self._results):
            self._pages.insert(sum(bool(p and p.played >= puzzles) for p in self._pages), None)
        self._recent = [] if records else store.latest_finished()
        self._reports: dict[Game, Report] = {}  # Of those games, as far as the coach has got.

    def compose(self) -> ComposeResult:
        yield TitleBar("Statistics")
        with VerticalScroll(can_focus=False):
            if self._pages:
                names = (page.name if page else "Puzzles" for page in self._pages)
                yield Tabs(*(Tab(Content(name)) for name in names), id="records")
                yield Figures()
                yield card("The climb", ClimbChart(self._results))
                with Grid():
                    yield card("", ProgressCard())
                    yield card("Guesses needed", WinsChart())
                    yield card(_REVIEW, RecentGames())
            elif self._recent:
                yield Static(_NONE_COUNTED, id="nothing")
                yield card(_REVIEW, RecentGames())
            else:
                yield Static(NO_GAMES, id="nothing")
        practise = [] if self._pages else [PRACTISE]  # Otherwise its button is in a card.
        yield KeyBar(BACK, *practise, _NEXT_RECORD, PAGE_UP, PAGE_DOWN, QUIT)

    def on_mount(self) -> None:
        for games in self.query(RecentGames):
            games.focus(scroll_visible=False)
            games.show_games(self._recent, {})
        for tabs in self.query(Tabs):
            tabs.can_focus = False
            self._show(self._pages[0])

    def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        self._show(self._pages[list(self.query(Tab)).index(event.tab)])

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if event.option_index:  # On a phone the list starts below the window.
            event.option_list.scroll_visible(animate=False)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.post_message(Review(self._recent[event.option_index]))

    def on_key(self, event: events.Key) -> None:
        if event.key in [str(number) for number in range(1, len(self._recent) + 1)]:
            self.post_message(Review(self._recent[int(event.key) - 1]))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "record":
            return len(self._pages) > 1
        return bool(self._pages) or action != "page"

    def action_practise(self) -> None:
        self.post_message(Practise(self._recent))

    def action_record(self, step: int) -> None:
        tabs = self.query_one(Tabs)
        (tabs.action_next_tab if step > 0 else tabs.action_previous_tab)()

    def _show(self, record: Record | None) -> None:
        self.query_one(Figures).show(of_record(record) if record else of_puzzles(self._results))
        self.query_one(Grid).display, self.query_one(ClimbChart).display = bool(record), not record
        self._recent = self._store.latest_finished(record) if record else []
        self.query_one(WinsChart).show(record)
        self._show_games()
        # Loading the coach would hold up the first paint.
        self.call_after_refresh(self._judge_next)

    @property
    def _unjudged(self) -> list[Game]:
        return [game for game in self._recent if game.counted and game not in self._reports]

    def _show_games(self) -> None:
        reports = {game: self._reports[game] for game in self._recent if game in self._reports}
        note = "Judging…" if self._unjudged else "" if reports else _NONE_COUNTED
        self.query_one(ProgressCard).show(reports, note)
        skills = {game: report.skill for game, report in reports.items()}
        self.query_one(RecentGames).show_games(self._recent, skills)

    def _judge_next(self) -> None:
        """Judges one game at a time, so that the chart fills in and a review need not wait."""

        def add(report: Report) -> None:
            self._reports[waiting[0]] = report
            self._show_games()
            self._judge_next()

        if waiting := self._unjudged:
            think(self, lambda: report_on(waiting[0]), add)
