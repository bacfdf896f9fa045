"""The dialog at the end of a game."""

from collections.abc import Callable
from dataclasses import replace

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Grid, HorizontalGroup
from textual.content import Content
from textual.reactive import var
from textual.screen import ModalScreen
from textual.widgets import Static

from mastermind_tui.coach.ask import report_on
from mastermind_tui.coach.exercises.replays import solution
from mastermind_tui.coach.review.progress import needs_check, outgrew_check
from mastermind_tui.coach.review.report import Report
from mastermind_tui.game.ladder import standing_after
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.rules import PRESETS
from mastermind_tui.game.share import share_text
from mastermind_tui.game.state import GameKind
from mastermind_tui.game.text.wording import plural
from mastermind_tui.storage.statistics import record_of
from mastermind_tui.storage.store import Store
from mastermind_tui.ui import messages
from mastermind_tui.ui.keys import FOCUS_BY_ARROWS, HELP, NEW, QUIT, STATS
from mastermind_tui.ui.learn.exercise import ExerciseScreen
from mastermind_tui.ui.review.takeaway import lesson_of
from mastermind_tui.ui.thinking import think, thought_through
from mastermind_tui.ui.widgets.buttons import KeyButton
from mastermind_tui.ui.widgets.frames import Dialog
from mastermind_tui.ui.widgets.pieces import Banner
from mastermind_tui.ui.window import window_of
from mastermind_tui.ui.workarounds.widgets import time_now

_REVIEW = Binding("v", "review", "Review")
_AGAIN = Binding("r", "dismiss(True)", "Play again")
_SOLUTION = Binding("v", "solution", "Solution")
_NEXT_PUZZLE = Binding("enter", "next_puzzle", "Next puzzle", key_display="Enter")
_LADDER = Binding("p", "app.ladder", "Ladder")
_CLASSIC = Binding("enter", "classic", "Try classic", key_display="Enter")
_SHARE = Binding("f", "share", "Share")
_SWITCH = Binding("c", "switch", "Switch")
_BOARD = Binding("escape", "dismiss", "Board", key_display="Esc")
_DOUBLED_ENTER = 0.5  # seconds
_NARROWEST, _WIDEST = 28, 38  # columns
_WHY_CLASSIC = (
    "Quick is a gamble: even perfect play loses five games in eight. Classic can always be won."
)


class EndDialog(ModalScreen[bool]):
    """Dismisses with True to play again.

    It opens at once, so that it gets the keys, but shows only when the board's motion has ended.
    Every part has a fixed size, so that nothing moves when the coach's figures come.
    """

    DEFAULT_CSS = """
    EndDialog {
        align: left top;
        #side { align: left middle; background: $background; visibility: hidden; }
        &.-narrow #side { align: center middle; }
        &.-shown #side { visibility: visible; }
        #side Dialog { width: 36; padding: 0; border-title-align: center; }
        Static { text-align: center; }
        #result { text-style: bold; padding: 0 1; }
        &.-won #result { color: $success; }
        #figures Static { width: 1fr; height: 2; }
        #lesson { height: 4; color: $muted; }
        Grid { height: auto; padding: 0 1; grid-size: 2; grid-rows: 1; grid-gutter: 0 1; }
        Button { width: 1fr; padding: 0; }
        #switch { visibility: hidden; color: $primary; }
        &.-advising #switch { visibility: visible; }
        &.-shortest Banner, &.-shortest #figures { display: none; }
        &.-wide.-tall #lesson { height: 6; padding: 0 1; }
        &.-wide.-short #lesson { height: 5; }
        &.-shortest #lesson { height: 3; }
        &.-tall {
            Banner, #figures, #lesson, #more { margin-top: 1; }
            #main { grid-size: 1; grid-gutter: 1; }
        }
        &.-taller #side Dialog { padding: 1 0; }
        &.-taller #main { grid-rows: 3; margin-top: 1; }
        &.-taller #main Button { height: 3; }
    }
    """
    BINDINGS = [_REVIEW, _SOLUTION, _AGAIN, _LADDER, _SHARE, _SWITCH, _BOARD]
    BINDINGS += [NEW, STATS, HELP, QUIT, *FOCUS_BY_ARROWS]
    AUTO_FOCUS = ""

    shown = var(False, toggle_class="-shown")
    advising = var(False, toggle_class="-advising")  # Whether it suggests switching Check.

    def __init__(
        self, model: GameModel, store: Store, after: float, make_way: Callable[[], range]
    ) -> None:
        """`make_way` readies the board for the dialog, and returns the columns of its counts."""
        super().__init__(classes="-clear -won" if model.game.won else "-clear")
        self._game, self._checking, self._store = model.game, model.checking, store
        self._after, self._make_way = after, make_way
        self._opened, self._other_key_pressed = time_now(), False
        self._is_puzzle = self._game.is_puzzle
        self._reviewable = bool(self._game.turns) and not self._is_puzzle
        self._suggests_classic = model.rules.preset == "quick" and not store.has_finished_classic()
        self._says_why = self._suggests_classic and not self._game.won
        self._results = store.puzzle_results() if self._is_puzzle else []
        self._buttons = self._choose_buttons()

    def compose(self) -> ComposeResult:
        game = self._game
        with Container(id="side"), Dialog("With help" * game.helped):
            yield Static(game.result, id="result")
            if game.won:  # The sentence for a loss has the code in it.
                yield Banner(zip(game.code, game.code, strict=True), gap=1)
            yield from self._standing() if self._is_puzzle else self._outcome()
            yield Grid(*map(KeyButton, self._buttons[:2]), id="main")
            yield Grid(*(KeyButton(each, quiet=True) for each in self._buttons[2:]), id="more")
            if self._reviewable:
                switch = KeyButton(_SWITCH, quiet=True)
                switch.label = "Now one without Check" if self._checking else "Try one with Check"
                yield switch

    def on_mount(self) -> None:
        if self._reviewable:
            think(self, self._look_back, self._show_findings)
        if self._after:
            self.set_timer(self._after, self._show)
        else:
            self._show()

    def on_resize(self) -> None:
        """It stands beside the board or, with no room there, over the board's counts."""
        if self.shown:
            counts, width = self._make_way(), self.app.size.width
            spare = width - counts.stop
            left = counts.stop + 2 * (spare > _WIDEST) if spare >= _NARROWEST else counts.start
            left = min(left, width - _NARROWEST)
            self.query_one("#side").styles.margin = (0, 0, 0, left * window_of(self).wide)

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
        if action == _SWITCH.action:
            return self.advising
        is_optional = action in ("review", "solution", "share")
        return not is_optional or any(each.action == action for each in self._buttons)

    def action_review(self) -> None:
        self.post_message(messages.Review(self._game))

    def action_solution(self) -> None:
        self.app.push_screen(ExerciseScreen(solution(self._game)))

    async def action_share(self) -> None:
        await thought_through(self)  # The text gives the skill.
        self.post_message(messages.Share(share_text(self._game, report_on(self._game).skill)))

    def action_classic(self) -> None:
        self.post_message(messages.Deal(PRESETS["classic"]))

    def action_next_puzzle(self) -> None:
        self.post_message(messages.PlayPuzzle(standing_after(self._results).level))

    def action_switch(self) -> None:
        self._store.remember({"check": not self._checking})
        self.dismiss(True)

    def _show(self) -> None:
        if not self.shown:
            self.shown = True
            self.on_resize()
            self.set_focus(self.query(KeyButton).first())

    def _choose_buttons(self) -> list[Binding]:
        """The first is lit, and the first two are large. After a daily, the next code is random."""
        if self._is_puzzle:
            return [_NEXT_PUZZLE, _SOLUTION, _LADDER, NEW, _BOARD, QUIT]
        is_random = self._game.kind is GameKind.RANDOM
        again = _AGAIN if is_random else replace(_AGAIN, description="Random code")
        usual = [_REVIEW, again, _SHARE] if self._reviewable else [again]
        return [*[_CLASSIC] * self._suggests_classic, *usual, NEW, _BOARD, QUIT]

    def _standing(self) -> ComposeResult:
        before, now = standing_after(self._results[:-1]), standing_after(self._results)
        way = "Up to" if now.number > before.number else "Down to"
        move = "You stay on" if now.number == before.number else way
        figures = _figure(now.number, "level"), _figure(now.best or "-", "best")
        yield HorizontalGroup(*map(Static, figures), id="figures")
        yield Static(f"{move} level {now.number}. {now.outlook}", id="lesson")

    def _outcome(self) -> ComposeResult:
        if made := len(self._game.turns):
            with HorizontalGroup(id="figures"):
                yield Static(_figure(made, plural(made, "guess")))
                yield from (Static(_figure("", name), id=name) for name in ("skill", "streak"))
            yield Static(_WHY_CLASSIC * self._says_why, id="lesson")

    def _look_back(self) -> tuple[Report, object, bool]:
        """The slow part: the review, the streak, and whether to suggest switching Check."""
        report, record = report_on(self._game), record_of(self._store.database, self._game)
        latest = ((game, report_on(game)) for game in self._store.latest_finished())
        advice = outgrew_check(latest) if self._checking else needs_check(report)
        return report, record.streak if record else "-", advice

    def _show_findings(self, findings: tuple[Report, object, bool]) -> None:
        report, streak, self.advising = findings
        for name, value in ("skill", report.skill), ("streak", streak):
            self.query_one(f"#{name}", Static).update(_figure(value, name), layout=False)
        if not self._says_why:
            self.query_one("#lesson", Static).update(lesson_of(report))


def _figure(value: object, name: str) -> Content:
    return Content.assemble((str(value), "bold"), "\n", (name, "$muted"))
