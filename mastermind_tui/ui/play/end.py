"""The dialog at the end of a game."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Grid, HorizontalGroup
from textual.content import Content
from textual.reactive import var
from textual.screen import ModalScreen
from textual.widgets import Static

from mastermind_tui.coach.ask import report_on
from mastermind_tui.coach.review.report import Report
from mastermind_tui.game.share import share_text
from mastermind_tui.game.state import Game, Kind
from mastermind_tui.game.text.wording import plural
from mastermind_tui.storage.statistics import Record, record_of
from mastermind_tui.storage.store import Store
from mastermind_tui.ui.keys import FOCUS_BY_ARROWS, HELP, NEW, QUIT, STATS
from mastermind_tui.ui.messages import Review, Share, Solution
from mastermind_tui.ui.review.takeaway import lesson_of
from mastermind_tui.ui.thinking import think
from mastermind_tui.ui.widgets.banner import Banner
from mastermind_tui.ui.widgets.buttons import KeyButton
from mastermind_tui.ui.widgets.frames import Dialog
from mastermind_tui.ui.workarounds.widgets import time_now

_REVIEW = Binding("v", "review", "Review")
_AGAIN = Binding("r", "again", "Play again")
_SOLUTION = Binding("v", "solution", "Solution")
_CLASSIC = Binding("k", "classic", "Try classic")
_SHARE = Binding("c", "share", "Share")
_BOARD = Binding("escape", "dismiss", "Board", key_display="Esc")
_DOUBLED_ENTER = 0.5  # seconds
_WHY_CLASSIC = (
    "Quick is a gamble: even perfect play loses five games in eight. Classic can always be won."
)


class Next(Enum):
    AGAIN = auto()
    CLASSIC = auto()


class EndDialog(ModalScreen[Next | None]):
    """Dismisses with what to play next, or with None to look at the board.

    It opens at once, so that it gets the keys, but shows only when the board's motion has ended.
    Every part has a fixed size, so that nothing moves when the coach's figures come.
    """

    DEFAULT_CSS = """
    EndDialog {
        #table { max-width: 170; align: right middle; visibility: hidden; padding-top: 1; }
        #side { width: 36; align: center middle; background: $background; }
        &.-huge #side { width: 40; }
        &.-narrow #side { width: 100%; }
        &.-shown #side { visibility: visible; }
        #side Dialog { padding: 1 0; border-title-align: center; }
        &.-narrow #side Dialog { width: 36; }
        &.-short #side Dialog { padding: 0; }
        Static { text-align: center; }
        #result { text-style: bold; padding: 0 1; }
        &.-won #result { color: $success; }
        Banner, #lesson { margin-top: 1; }
        #figures { margin: 1 0; }
        #figures Static { width: 1fr; height: 2; }
        #lesson { height: 4; padding: 0 1; color: $muted; }
        Grid { height: auto; padding: 0 1; grid-size: 2; grid-rows: 1; grid-gutter: 0 1; }
        Button { width: 1fr; padding: 0; }
        #more { margin-top: 1; }
        &.-short #table { padding: 0; }
        &.-tall Banner { height: 3; }
        &.-tall #main { grid-rows: 3; }
        &.-tall #main Button { height: 3; }
        &.-short Banner, &.-short #figures, &.-short #lesson, &.-short #more { margin: 0; }
        &.-cramped Banner, &.-cramped.-reviewable #figures { display: none; }
        &.-cramped #lesson { height: 3; }
    }
    """
    BINDINGS = [_REVIEW, _SOLUTION, _AGAIN, _CLASSIC, _SHARE, _BOARD, NEW, STATS, HELP, QUIT]
    BINDINGS += FOCUS_BY_ARROWS
    AUTO_FOCUS = ""

    shown = var(False, toggle_class="-shown")

    def __init__(
        self,
        game: Game,
        store: Store,
        after: float,
        on_shown: Callable[[], None],
    ) -> None:
        super().__init__(classes="-clear -won" if game.won else "-clear")
        self._game, self._database = game, store.database
        self._suggests_classic = game.rules.preset == "quick" and not store.has_finished_classic()
        self._says_why = self._suggests_classic and not game.won
        self._after, self._on_shown = after, on_shown
        self._opened, self._other_key_pressed = time_now(), False
        self._reviewable = bool(game.turns) and game.kind is not Kind.PUZZLE
        self.set_class(self._reviewable, "-reviewable")

    def compose(self) -> ComposeResult:
        game = self._game
        title, main = "With help" if game.helped else "", self._main_buttons()
        with Container(id="table"), Container(id="side"), Dialog(title):
            yield Static(game.result, id="result")
            yield Banner(zip(game.code, game.code, strict=True), gap=1)
            yield HorizontalGroup(*self._figures(), id="figures")
            if self._reviewable:
                yield Static(_WHY_CLASSIC if self._says_why else "", id="lesson")
            with Grid(id="main"):
                yield from map(KeyButton, main[:2])
            with Grid(id="more"):
                quiet = [
                    *main[2:],
                    *[_SHARE] * self._reviewable,
                    *[NEW] * (NEW not in main),
                    _BOARD,
                    QUIT,
                ]
                yield from (KeyButton(binding, quiet=True) for binding in quiet)

    def on_mount(self) -> None:
        think(self, lambda: record_of(self._database, self._game), self._show_record)
        if self._after:
            self.set_timer(self._after, self._show)
        else:
            self._show()

    def on_key(self, event: events.Key) -> None:
        just_opened = event.time < self._opened + _DOUBLED_ENTER or not self.shown
        self._show()
        if event.key != "enter":
            self._other_key_pressed = True
        elif just_opened and not self._other_key_pressed:
            event.stop()

    def on_mouse_down(self) -> None:
        self._show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "classic":
            return self._suggests_classic
        if action == "solution":
            return self._game.kind is Kind.PUZZLE
        return self._reviewable or action not in ("review", "share")

    def action_review(self) -> None:
        self.post_message(Review(self._game))

    def action_solution(self) -> None:
        self.post_message(Solution(self._game))

    def action_share(self) -> None:
        self.post_message(Share(share_text(self._game, report_on(self._game).skill)))

    def action_classic(self) -> None:
        self.dismiss(Next.CLASSIC)

    def action_again(self) -> None:
        self.dismiss(Next.AGAIN)

    def _show(self) -> None:
        if not self.shown:
            self._on_shown()
            self.shown = True
            self.set_focus(self.query(KeyButton).first())

    def _main_buttons(self) -> list[Binding]:
        """The buttons, of which the first is lit. After a daily, Play again deals a random code."""
        game = self._game
        if game.kind is Kind.PUZZLE:
            return [_AGAIN, _SOLUTION] if game.won else [_SOLUTION, _AGAIN]
        again = _AGAIN if game.kind is Kind.RANDOM else replace(_AGAIN, description="Random code")
        usual = [_REVIEW, again] if self._reviewable else [again, NEW]
        return [_CLASSIC, *usual] if self._suggests_classic else usual

    def _figures(self) -> ComposeResult:
        game = self._game
        if self._reviewable:
            yield Static(_figure(len(game.turns), plural(len(game.turns), "guess")))
        for name in ("skill", "streak") if self._reviewable else ("solved", "streak"):
            yield Static(_figure("", name), id=name)

    def _set_figure(self, name: str, value: int | None) -> None:
        for figure in self.query(f"#{name}").results(Static):
            figure.update(_figure("-" if value is None else value, name), layout=False)

    def _show_record(self, record: Record | None) -> None:
        self._set_figure("streak", record.streak if record else None)
        self._set_figure("solved", record.won if record else None)
        if self._reviewable:
            think(self, lambda: report_on(self._game), self._show_report)

    def _show_report(self, report: Report) -> None:
        self._set_figure("skill", report.skill)
        if not self._says_why:
            self.query_one("#lesson", Static).update(lesson_of(report))


def _figure(value: object, name: str) -> Content:
    return Content.assemble((str(value), "bold"), "\n", (name, "$muted"))
