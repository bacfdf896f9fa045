"""The review of a finished game: its lesson and its account, and then a guess at a time."""

from collections.abc import Callable
from dataclasses import replace

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical
from textual.geometry import Size
from textual.widgets import Static

from mastermind_tui.coach.ask import report_on
from mastermind_tui.coach.exercises.drill import Drill
from mastermind_tui.coach.exercises.replays import try_again, what_was_known
from mastermind_tui.coach.review.report import Judgement, Report
from mastermind_tui.game.marks.marking import tried
from mastermind_tui.game.model.observable import Observable
from mastermind_tui.game.state import Game
from mastermind_tui.ui.keys import QUIT
from mastermind_tui.ui.learn.exercise import ExerciseScreen
from mastermind_tui.ui.review.guess_detail import GuessDetail, verdict_of
from mastermind_tui.ui.review.takeaway import Takeaway
from mastermind_tui.ui.screens.page import PAGE_DOWN, PAGE_UP, Page
from mastermind_tui.ui.thinking import think, thought_through
from mastermind_tui.ui.widgets.board.scene import BoardPart, Scene, Spot
from mastermind_tui.ui.widgets.board.widget import Board
from mastermind_tui.ui.widgets.buttons import KeyBar
from mastermind_tui.ui.widgets.following import Follower
from mastermind_tui.ui.widgets.frames import TitleBar, heading
from mastermind_tui.ui.widgets.spans import Span
from mastermind_tui.ui.window import window_of

_EARLIER = Binding("down,left", "step(-1)", "Earlier", key_display="↓")
_LATER = Binding("up,right", "step(1)", "Later", key_display="↑")
_GUESSES = Binding("down,left,up,right", "open_guesses", "Guesses", key_display="↓")
_RETRY = Binding("enter", "retry", "Try again", key_display="Enter")
_HINT = Binding("h", "hint", "Hint")
_BETTER = Binding("g", "reveal", "Better")
_BACK = Binding("escape", "back", "Back", key_display="Esc")
_WIDEST, _DETAIL_WIDTH = 116, 33  # columns


class ReviewScreen(Page, Follower):
    """On a phone, the lesson is a page of its own, before those of the guesses."""

    DEFAULT_CSS = """
    ReviewScreen {
        align: center middle;
        #sheet { max-width: 116; max-height: 42; margin: 1; }
        Takeaway { padding-left: 1; margin-bottom: 1; border-left: outer $primary; }
        &.-taller AccountBar { margin-top: 1; }
        #body { layout: horizontal; }
        GuessDetail { padding-left: 2; }
        #keys { dock: bottom; height: auto; layout: horizontal; background: $surface; }
        /* Keys come and go, and those before them must not move from under the pointer. */
        #keys { align-horizontal: center; }
        #keys KeyBar { dock: none; width: auto; align-horizontal: left; }
        #keys #actions { width: 35; }
        #up, #down, #quit { display: none; }
        &.-narrow #sheet { margin: 0; }
        &.-wide.-short #sheet { margin: 0 1; }
        &.-narrow #body, &.-narrow #keys { layout: vertical; }
        &.-narrow GuessDetail { padding: 0; }
        &.-narrow #keys KeyBar, &.-narrow #keys #actions { width: 34; }
        &.-narrow #up, &.-narrow #down, &.-wide #quit { display: block; }
        &.-narrow.-short Takeaway { display: none; }
        &.-narrow.-short.-lesson Takeaway { display: block; border: none; margin: 0; }
        &.-lesson #body { display: none; }
    }
    """
    BINDINGS = [_GUESSES, _EARLIER, _LATER, _RETRY, _HINT, _BETTER, _BACK, QUIT]
    AUTO_FOCUS = ""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.model, self._game = Observable(), game
        self._report: Report | None = None
        self._chosen: int | None = None
        self._revealed: set[int] = set()  # The guesses whose better one may be shown.
        self._past_lesson = False
        self._detail = GuessDetail()

    def compose(self) -> ComposeResult:
        yield TitleBar(Static(id="title"), Static(id="skill"))
        with Vertical(id="sheet"):
            yield Takeaway()
            yield Container(Board(self.model, self._scene, self._room), self._detail, id="body")
        with Container(id="keys"):
            yield KeyBar(_GUESSES, _EARLIER, _LATER, _BACK, PAGE_UP, PAGE_DOWN, QUIT)
            yield KeyBar(_HINT, _RETRY, _BETTER, id="actions")

    def on_mount(self) -> None:
        self.watch(self._detail, "show_vertical_scrollbar", self.refresh_bindings)
        think(self, lambda: report_on(self._game), self._show_report)

    def model_changed(self) -> None:
        game = self._game
        about = f"{game.caption()}, {game.progress}{', with help' * game.helped}"
        self.query_one("#title", Static).update(heading("Review", about * window_of(self).wide))
        self.set_class(self._on_lesson, "-lesson")
        if self._judgement:
            self._detail.show(self._number, self._judgement, secretive=self._secretive)
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {
            "open_guesses": self._on_lesson,
            "step": not self._on_lesson,
            "page": not self._on_lesson and self._detail.show_vertical_scrollbar,
            "retry": not self._judgement or not self._judgement.verdict.passes,
            "reveal": self._secretive,
        }.get(action, True)

    def on_board_clicked(self, event: Board.Clicked) -> None:
        self._choose(event.spot.row)

    def action_open_guesses(self) -> None:
        self._past_lesson = True
        self.model.refresh()

    def action_step(self, step: int) -> None:
        self._choose(min(max(self._number + step, 1), len(self._game.turns)))

    async def action_retry(self) -> None:
        await thought_through(self)  # Enter may be typed ahead of the report.
        if self.check_action(_RETRY.action, ()):
            self._replay(try_again)

    def action_hint(self) -> None:
        self._replay(what_was_known)

    def action_reveal(self) -> None:
        self._revealed.add(self._number)
        self.action_open_guesses()
        self._detail.anchor(window_of(self).short)  # The better guess is at the end.

    def action_back(self) -> None:
        if self._phone and self._past_lesson:
            self._past_lesson = False
            self.model.refresh()
        else:
            self.dismiss()

    def _choose(self, number: int) -> None:
        self._chosen = number
        self._detail.scroll_home(animate=False, immediate=True)
        self.model.refresh()

    def _replay(self, make_drill: Callable[[Game, int], Drill]) -> None:
        """Afterwards the better guess is shown, but only if the player has tried one."""

        def reveal_if_tried(_: None) -> None:
            if drill.first_tries:
                self.action_reveal()

        self._choose(self._number)  # A report that is still on its way must not move the choice.
        drill = make_drill(self._game, self._number)
        self.app.push_screen(ExerciseScreen(drill), reveal_if_tried)

    def _show_report(self, report: Report) -> None:
        self._report = report
        self.query_one(Takeaway).show(report)
        about = "" if report.proven else "about "
        self.query_one("#skill", Static).update(f"Skill {about}{report.skill}")
        self._choose(self._chosen or report.costliest or 1)

    def _scene(self) -> Scene:
        """The rows before the chosen guess show what they would earn if it were the code."""
        game, number = self._game, self._number
        scene = Scene(
            replace(game.rules, guesses=len(game.turns)),
            game.turns,
            game.code,
            lit_rows=frozenset({number}),
            picture=tried(game.rules, game.turns[number - 1].guess),
            pictured=number - 1,
            least_height=self._room().height,
            asides=tuple(map(self._aside, range(1, len(game.turns) + 1))),
        )
        if window_of(self).narrow and self._judgement:  # Few rows show, and lit ones come first.
            return scene._replace(lit_rows=scene.lit_rows | self._judgement.broken)
        return scene

    def _aside(self, row: int) -> Span:
        """The verdict, where there is room for it. A click on it or on the counts picks the row."""
        text, style = "", ""
        if self._report:
            text, style, *_ = verdict_of(self._report.judgements[row - 1].verdict, brief=True)
        return Span(
            f" {text:7} " * window_of(self).wide, style, Spot(BoardPart.PLAYED_ROW, row=row)
        )

    def _room(self) -> Size:
        width, height = self.app.size
        if window_of(self).narrow:
            return Size(width, max(height // 3 - 1, 3))
        above = 10 + window_of(self).taller  # the lesson, the account and the two bars
        return Size(min(width - 2, _WIDEST) - _DETAIL_WIDTH, max(min(height, 46) - above, 3))

    @property
    def _number(self) -> int:
        return self._chosen or 1

    @property
    def _judgement(self) -> Judgement | None:
        """That of the chosen guess, once the report has come."""
        return self._report.judgements[self._number - 1] if self._report else None

    @property
    def _phone(self) -> bool:
        return window_of(self).narrow and window_of(self).short

    @property
    def _on_lesson(self) -> bool:
        return self._phone and not self._past_lesson

    @property
    def _secretive(self) -> bool:
        """Whether the chosen guess has a better one that the player has yet to see."""
        failed = self._judgement and not self._judgement.verdict.passes
        return bool(failed) and self._number not in self._revealed
