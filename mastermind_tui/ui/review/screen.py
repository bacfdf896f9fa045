"""The review of a finished game: its lesson, and then a guess at a time."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from mastermind_tui.coach.ask import report_on
from mastermind_tui.coach.exercises.drill import Drill
from mastermind_tui.coach.exercises.replays import try_again, what_was_known
from mastermind_tui.coach.review.report import Judgement, Report
from mastermind_tui.game.state import Game
from mastermind_tui.ui.keys import QUIT
from mastermind_tui.ui.learn.exercise import ExerciseScreen
from mastermind_tui.ui.review.guess_detail import GuessDetail
from mastermind_tui.ui.review.guess_list import GuessList
from mastermind_tui.ui.review.takeaway import Takeaway
from mastermind_tui.ui.screens.page import PAGE_DOWN, PAGE_UP, Page
from mastermind_tui.ui.thinking import think, thought_through
from mastermind_tui.ui.widgets.buttons import KeyBar
from mastermind_tui.ui.widgets.frames import TitleBar, heading
from mastermind_tui.ui.window import window_of

_EARLIER = Binding("down,left", "step(-1)", "Earlier", key_display="↓")
_LATER = Binding("up,right", "step(1)", "Later", key_display="↑")
_GUESSES = Binding("down,left,up,right", "open_guesses", "Guesses", key_display="↓")
_RETRY = Binding("enter", "retry", "Try again", key_display="Enter")
_STEPS = Binding("h", "steps", "Steps")
_BETTER = Binding("b", "reveal", "Better")
_BARS = Binding("s", "toggle_bars", "Split")
_BACK = Binding("escape", "back", "Back", key_display="Esc")


class ReviewScreen(Page):
    """On a phone, the lesson is a page of its own, before those of the guesses."""

    DEFAULT_CSS = """
    ReviewScreen {
        align: center middle;
        #sheet { max-width: 150; max-height: 44; margin: 1; }
        Takeaway { padding-left: 1; margin-bottom: 1; border-left: outer $primary; }
        #board { width: auto; align-vertical: middle; background: $surface; }
        GuessList { width: auto; height: auto; max-height: 100%; }
        &.-tall #board { padding: 0 2; }
        GuessDetail { padding-left: 2; }
        #keys { dock: bottom; height: auto; layout: horizontal; background: $surface; }
        /* Keys come and go, and those before them must not move from under the pointer. */
        #keys { align-horizontal: center; }
        #keys KeyBar { dock: none; width: auto; align-horizontal: left; }
        #keys #actions { width: 47; }
        #up, #down, #quit { display: none; }
        &.-narrow #sheet, &.-short #sheet { margin: 0 1; }
        &.-narrow #board { display: none; }
        &.-narrow GuessDetail { padding: 0; }
        &.-narrow #keys { layout: vertical; }
        &.-narrow #keys KeyBar, &.-narrow #keys #actions { width: 34; }
        &.-narrow #up, &.-narrow #down, &.-huge #quit { display: block; }
        &.-huge GuessDetail { padding-left: 5; }
        &.-narrow.-short Takeaway { display: none; }
        &.-narrow.-short.-lesson Takeaway { display: block; border: none; padding: 0; }
        &.-lesson Horizontal#body { display: none; }
    }
    """
    BINDINGS = [_GUESSES, _EARLIER, _LATER, _RETRY, _STEPS, _BETTER, _BARS, _BACK, QUIT]
    AUTO_FOCUS = ""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self._report: Report | None = None
        self._guesses, self._detail = GuessList(game.turns), GuessDetail()
        self._revealed: set[int] = set()  # the guesses whose better one may be shown
        self._past_lesson = self._wants_bars = False

    def compose(self) -> ComposeResult:
        yield TitleBar(Static(id="title"), Static(id="status"))
        with Vertical(id="sheet"):
            yield Takeaway()
            yield Horizontal(Vertical(self._guesses, id="board"), self._detail, id="body")
        with Container(id="keys"):
            yield KeyBar(_GUESSES, _EARLIER, _LATER, _BACK, PAGE_UP, PAGE_DOWN, QUIT)
            yield KeyBar(_RETRY, _STEPS, _BARS, _BETTER, id="actions")

    def on_mount(self) -> None:
        self._show()
        self.watch(self._detail, "show_vertical_scrollbar", self.refresh_bindings)
        think(self, lambda: report_on(self._game), self._show_report)

    def on_resize(self) -> None:
        self._show()

    def on_option_list_option_highlighted(self) -> None:
        self._detail.scroll_home(animate=False, immediate=True)
        self._show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {
            "open_guesses": self._on_lesson,
            "step": not self._on_lesson,
            "page": not self._on_lesson and self._detail.show_vertical_scrollbar,
            "retry": not self._judgement or self._judgement.habit is not None,
            "reveal": self._secretive,
            "toggle_bars": False,
        }.get(action, True)

    def action_open_guesses(self) -> None:
        self._past_lesson = True
        self._show()

    def action_step(self, step: int) -> None:
        self._guesses.choose(self._guesses.number + step)

    async def action_retry(self) -> None:
        await thought_through(self)  # Enter may be typed ahead of the report.
        if self.check_action(_RETRY.action, ()):
            self._replay(try_again)

    def action_steps(self) -> None:
        self._replay(what_was_known)

    def action_reveal(self) -> None:
        self._revealed.add(self._guesses.number)
        self.action_open_guesses()
        self._detail.scroll_end(animate=False)

    def action_toggle_bars(self) -> None:
        self._wants_bars = not self._wants_bars
        self._show()

    def action_back(self) -> None:
        if self._on_bars:
            self.action_toggle_bars()
        elif self._phone and self._past_lesson:
            self._past_lesson = False
            self._show()
        else:
            self.dismiss()

    def _replay(self, make_drill: Callable[[Game, int], Drill]) -> None:
        """Afterwards the better guess is shown, but only if the player has tried one."""
        number = self._guesses.number
        self._guesses.choose(number)  # A report that is still on its way must not move the choice.
        drill = make_drill(self._game, number)

        def reveal_if_tried(_: None) -> None:
            if drill.first_tries:
                self.action_reveal()

        self.app.push_screen(ExerciseScreen(drill), reveal_if_tried)

    @property
    def _judgement(self) -> Judgement | None:
        """That of the guess in view, once the report has come."""
        return self._report.judgements[self._guesses.number - 1] if self._report else None

    @property
    def _phone(self) -> bool:
        return window_of(self).narrow and window_of(self).short

    @property
    def _on_lesson(self) -> bool:
        return self._phone and not self._past_lesson

    @property
    def _on_bars(self) -> bool:
        return self._wants_bars and self.check_action("toggle_bars", ())

    @property
    def _splits(self) -> bool:
        """Whether the guess in view had several codes to split."""
        return not self._judgement or self._judgement.before > 1

    @property
    def _secretive(self) -> bool:
        """Whether the guess in view has a better one that the player has yet to see."""
        blamed = self._judgement and self._judgement.habit
        return bool(blamed) and self._guesses.number not in self._revealed

    def _show_report(self, report: Report) -> None:
        self._report = report
        self.query_one(Takeaway).show(report)
        if self._guesses.highlighted is None:  # The player may have chosen one meanwhile.
            self._guesses.choose(report.costliest or 1)
        self._show()

    def _show(self) -> None:
        game, report, wide = self._game, self._report, window_of(self).wide
        self.set_class(self._on_lesson, "-lesson").set_class(self._on_bars, "-bars")
        about = f"{game.caption()}, {game.progress}{', with help' * game.helped}"
        self._update("title", heading("Review", about if wide else ""))
        self._guesses.show_verdicts(report.judgements if report else ())
        if report:
            self._detail.show(report.judgements, self._guesses.number, secretive=self._secretive)
        self.refresh_bindings()

    def _update(self, name: str, text: Content | str) -> None:
        self.query_one(f"#{name}", Static).update(text)
