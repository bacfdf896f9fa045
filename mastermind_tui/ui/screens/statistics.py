"""The player's records as a dashboard, and the recent games."""

from itertools import zip_longest
from statistics import mean

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, HorizontalGroup, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Digits, OptionList, Static, Tab, Tabs

from mastermind_tui.coach.ask import report_on
from mastermind_tui.coach.report import Report
from mastermind_tui.game.state import Game
from mastermind_tui.game.text import wording
from mastermind_tui.storage.statistics import NO_GAMES, Record
from mastermind_tui.ui.keys import BACK, QUIT
from mastermind_tui.ui.messages import Review
from mastermind_tui.ui.screens.page import PAGE_DOWN, PAGE_UP, Page
from mastermind_tui.ui.thinking import think
from mastermind_tui.ui.widgets.buttons import KeyBar
from mastermind_tui.ui.widgets.charts import SkillChart, WinsChart
from mastermind_tui.ui.widgets.frames import TitleBar, card
from mastermind_tui.ui.widgets.picker import Picker

_NEXT_RECORD = Binding("right", "record(1)", "Record", key_display="← →")
_NONE_COUNTED = "No game counts yet: a code set by a friend, or played before, does not."
_NO_SKILL = Content.styled("Puzzles have no skill figure. Play a game for one.", "$muted")
_FIGURES = ("played", "% won", "average", "streak", "best")


class Figure(VerticalGroup):
    """A headline number over its name: large, or where there is no room, plain."""

    DEFAULT_CSS = """
    Figure {
        width: 1fr;
        Digits, Static { width: 100%; text-align: center; }
        Digits, .plain { color: $primary; }
        .plain { display: none; text-style: bold; }
        .name { color: $muted; text-wrap: nowrap; }
    }
    """

    def __init__(self, name: str) -> None:
        super().__init__(Digits(), Static(classes="plain"), Static(name, classes="name"))
        self.styles.min_width = len(name) + 1

    def show(self, value: str) -> None:
        self.query_one(Digits).update(value)
        self.query_one(".plain", Static).update(value)


class StatisticsScreen(Page):
    DEFAULT_CSS = """
    StatisticsScreen {
        align: center middle;
        VerticalScroll { max-width: 150; max-height: 46; }
        #nothing { height: 1fr; content-align: center middle; text-align: center; padding: 0 2; }
        #records Tab { color: $muted; text-style: none; }
        #records Tab.-active, #records Tab:hover { color: $foreground; text-style: bold; }
        #records Underline > .underline--bar { color: $primary; background: $faint; }
        Grid { height: 3fr; min-height: 7; grid-size: 2; }
        .card { height: 100%; padding: 0 1; }
        #recent { height: 2fr; min-height: 5; padding: 0; }
        &.-narrow Digits, &.-short Digits, &.-narrow #quit { display: none; }
        &.-narrow .plain, &.-short .plain { display: block; }
        &.-narrow Figure { border-left: solid $faint; }
        &.-narrow Figure:first-child { border-left: none; }
        &.-narrow Grid { height: 16; grid-size: 1; }
        &.-narrow #recent { height: auto; max-height: 12; border-left: none; border-right: none; }
        &.-wide #up, &.-wide #down { display: none; }
        &.-tall Figure { margin: 1 0; }
    }
    """
    BINDINGS = [BACK.with_key("s"), _NEXT_RECORD, Binding("left", "record(-1)"), QUIT]
    AUTO_FOCUS = ""

    def __init__(self, records: list[Record], recent: list[Game]) -> None:
        super().__init__()
        self._records = records
        self._recent = recent
        self._skills: list[int] = []  # of the recent games, as far as the coach has got

    def compose(self) -> ComposeResult:
        yield TitleBar("Statistics")
        with VerticalScroll(can_focus=False):
            if self._records:
                yield Tabs(*(Tab(Content(record.name)) for record in self._records), id="records")
                yield HorizontalGroup(*map(Figure, _FIGURES))
                skill = SkillChart() if self._recent else Static(_NO_SKILL)
                yield Grid(card("Guesses needed", WinsChart()), card("Skill in all games", skill))
            else:
                yield Static(_NONE_COUNTED if self._recent else NO_GAMES, id="nothing")
            if self._recent:
                yield card("Review a recent game", Picker(id="recent"))
        yield KeyBar(BACK, _NEXT_RECORD, PAGE_UP, PAGE_DOWN, QUIT)

    def on_mount(self) -> None:
        if self._recent:
            self._list_games()
            games = self.query_one(Picker)
            games.highlighted = 0
            games.focus(scroll_visible=False)
        for tabs in self.query(Tabs):
            tabs.can_focus = False
        self.call_after_refresh(self._judge_next)  # or loading the coach would hold up the screen

    def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        record = self._records[list(self.query(Tab)).index(event.tab)]
        average = None if record.grade else record.average_guesses
        share_won = wording.percent(record.won / record.played)
        values = (
            str(record.played),
            share_won.replace("under ", "<").replace("over ", ">").removesuffix("%"),
            f"{average:.1f}" if average else "-",
            str(record.streak),
            str(record.best_streak),
        )
        for figure, value in zip(self.query(Figure), values, strict=True):
            figure.show(value)
        chart, helped = self.query_one(WinsChart), record.played_with_help
        chart.show(record)
        key = "░ " if record.wins_with_help.total() else ""
        chart.border_subtitle = f"{key}{helped:,} played with help" if helped else ""

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if event.option_index:  # on a phone the list starts below the window
            event.option_list.scroll_visible(animate=False)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.post_message(Review(self._recent[event.option_index]))

    def on_key(self, event: events.Key) -> None:
        if event.key in [str(number) for number in range(1, len(self._recent) + 1)]:
            self.post_message(Review(self._recent[int(event.key) - 1]))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return len(self._records) > 1 or not action.startswith("record")

    def action_record(self, step: int) -> None:
        tabs = self.query_one(Tabs)
        if step > 0:
            tabs.action_next_tab()
        else:
            tabs.action_previous_tab()

    def _list_games(self) -> None:
        judged = enumerate(zip_longest(self._recent, self._skills), 1)
        self.query_one(Picker).show(_entry(number, *game) for number, game in judged)

    def _judge_next(self) -> None:
        """One game at a time, so that the chart fills in and a review need not wait for all."""
        if waiting := self._recent[len(self._skills) :]:
            think(self, lambda: report_on(waiting[0]), self._add_skill)

    def _add_skill(self, report: Report) -> None:
        self._skills.append(report.skill)
        self._list_games()
        for chart in self.query(SkillChart):
            chart.show(self._skills)
            chart.border_subtitle = self._average_skill()
        self._judge_next()

    def _average_skill(self) -> str:
        games = len(self._skills)
        if games < len(self._recent):
            return "judging…"
        span = f"over the last {games}" if games > 1 else "in the last game"
        return f"{mean(self._skills):.0f} {span}"


def _entry(number: int, game: Game, skill: int | None) -> Content:
    note = ", with help" if game.helped else ""
    if not game.counted:
        note = ", not counted"
    return Content.assemble(
        (f"{number:<3}", "$muted"),
        (f"{game.progress.capitalize():9} ", "$success" if game.won else ""),
        ("" if skill is None else f"skill {skill}").ljust(10),
        f"{game.caption():17} ",
        (f"{game.started:%d %b %H:%M}{note}", "$muted"),
    )
