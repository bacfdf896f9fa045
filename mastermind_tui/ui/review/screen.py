"""The review of a finished game: a summary of the game, and a judgement of each guess.

A game's *waste* is how much worse than perfect play it was. The *takeaway* is the panel with the
*headline*, which is one sentence on the game, and the bar of waste. A *drill* is a run of
exercises.
"""

from dataclasses import replace

from textual.app import ComposeResult
from textual.containers import Container, Vertical, VerticalScroll
from textual.geometry import Size
from textual.widgets import Static

from mastermind_tui.coach.ask import report_on
from mastermind_tui.coach.exercises.drill import Drill
from mastermind_tui.coach.exercises.replays import try_again, what_was_known
from mastermind_tui.coach.review.report import Judgement, Report, Verdict
from mastermind_tui.game.marks.marking import tried
from mastermind_tui.game.model.observable import Observable
from mastermind_tui.game.state import Game
from mastermind_tui.ui.actions import BACK, QUIT, Action, bindings
from mastermind_tui.ui.learn.exercise import ExerciseScreen
from mastermind_tui.ui.review.guess_detail import VERDICT_STYLES, GuessDetail
from mastermind_tui.ui.review.takeaway import Takeaway
from mastermind_tui.ui.room import REVIEW_SHEET, room_in_review
from mastermind_tui.ui.screens.page import PAGE_DOWN, PAGE_UP, Page
from mastermind_tui.ui.thinking import think, thought_through
from mastermind_tui.ui.widgets.board.scene import BoardPart, Scene, Spot
from mastermind_tui.ui.widgets.board.widget import Board
from mastermind_tui.ui.widgets.buttons import KeyBar
from mastermind_tui.ui.widgets.following import Follower
from mastermind_tui.ui.widgets.frames import TitleBar, heading
from mastermind_tui.ui.widgets.spans import Span
from mastermind_tui.ui.window import window_of

_ReviewAction = Action["ReviewScreen"]

_GUESSES = _ReviewAction(
    "guesses", "down,left,up,right", "Guesses", when=lambda screen: screen.on_first_page
)
_EARLIER = _ReviewAction(
    "earlier", "down,left", "Earlier", runs="step(-1)", when=lambda screen: not screen.on_first_page
)
_LATER = _ReviewAction(
    "later", "up,right", "Later", runs="step(1)", when=lambda screen: not screen.on_first_page
)
_TRY_AGAIN = _ReviewAction(
    "try_again", "enter", "Try again", when=lambda screen: screen.may_have_better
)
_HINT = _ReviewAction("hint", "h", "Hint")
_BETTER = _ReviewAction("better", "g", "Better", when=lambda screen: screen.hides_better)
_BACK = replace(BACK, runs="go_back")
_PAGE_UP = _ReviewAction(
    "up", PAGE_UP.keys, "Up", runs="page(-1)", when=lambda screen: screen.can_scroll
)
_PAGE_DOWN = _ReviewAction("down", PAGE_DOWN.keys, "Down", runs="page(1)", when=_PAGE_UP.when)

_VERDICT_WIDTH = len("Mistake")


class ReviewScreen(Page, Follower):
    """Shows the board, a sentence on the game, a bar of its waste, and words on the chosen guess.

    A phone has no room for everything, so there the screen has two pages. The first has the
    sentence and the bar, and the second has the words about the chosen guess.

    The coach's report arrives after the screen has opened. The report judges each guess, and may
    name a "better guess" that the player could have made instead.
    """

    DEFAULT_CSS = """
    ReviewScreen {
        align: center middle;
        #sheet { margin: 1; }
        Takeaway { padding-left: 1; margin-bottom: 1; border-left: outer $primary; }
        &.-wide.-tall AccountBar { margin-top: 1; }
        #body { layout: horizontal; }
        GuessDetail { padding-left: 2; }
        #keys { dock: bottom; height: auto; layout: horizontal; background: $surface; }
        /* The bar of actions has a fixed width, so no button moves when another one is hidden. */
        #keys { align-horizontal: center; }
        #keys KeyBar { dock: none; width: auto; align-horizontal: left; }
        #keys #actions { width: 35; }
        &.-narrow #sheet { margin: 0; }
        &.-wide.-short #sheet { margin: 0 1; }
        &.-narrow #body, &.-narrow #keys { layout: vertical; }
        &.-narrow GuessDetail { padding: 0; }
        &.-narrow #keys KeyBar, &.-narrow #keys #actions { width: 34; }
        &.-narrow #quit, &.-wide #up, &.-wide #down { display: none; }
        &.-narrow.-short Takeaway { display: none; border: none; max-height: 80%; padding: 0 1; }
        &.-narrow.-short.-first-page Takeaway { display: block; }
        &.-first-page GuessDetail { display: none; }
    }
    """
    ACTIONS = (
        _GUESSES,
        _EARLIER,
        _LATER,
        _PAGE_UP,
        _PAGE_DOWN,
        _TRY_AGAIN,
        _HINT,
        _BETTER,
        _BACK,
        QUIT,
    )
    BINDINGS = bindings(ACTIONS)
    AUTO_FOCUS = ""

    def __init__(self, game: Game) -> None:
        super().__init__()
        # This model holds no data, since the screen keeps its own state. The screen and the board
        # both follow the model, so calling `self.model.refresh()` redraws them.
        self.model = Observable()
        self._game = game
        self._report: Report | None = None
        self._chosen_number: int | None = None  # It is None until a guess has been chosen.
        # These are the numbers of the guesses for which the better guess has been revealed.
        self._numbers_with_better_shown: set[int] = set()
        self._past_first_page = False
        self._takeaway = Takeaway()
        self._detail = GuessDetail()

    @property
    def on_first_page(self) -> bool:
        """Whether the window is a phone's, and shows the page with the sentence and the bar."""
        return self._is_phone and not self._past_first_page

    @property
    def may_have_better(self) -> bool:
        """Whether the coach found a better guess than the chosen one, or has not reported yet."""
        return self._judgement is None or bool(self._judgement.better)

    @property
    def hides_better(self) -> bool:
        """Whether the coach found a better guess than the chosen one, and it is still hidden."""
        has_better = self._judgement is not None and bool(self._judgement.better)
        return has_better and self._guess_number not in self._numbers_with_better_shown

    @property
    def can_scroll(self) -> bool:
        return self._panel_to_scroll.show_vertical_scrollbar

    def compose(self) -> ComposeResult:
        yield TitleBar(Static(id="title"), Static(id="skill"))
        with Vertical(id="sheet") as sheet:
            sheet.styles.max_width = REVIEW_SHEET.width
            sheet.styles.max_height = REVIEW_SHEET.height
            yield self._takeaway
            with Container(id="body"):
                yield Board(self.model, self._scene, self._board_room)
                yield self._detail
        with Container(id="keys"):
            yield KeyBar(_GUESSES, _EARLIER, _LATER, _BACK, _PAGE_UP, _PAGE_DOWN, QUIT)
            yield KeyBar(_HINT, _TRY_AGAIN, _BETTER, id="actions")

    def on_mount(self) -> None:
        # The page keys are offered only while there is a scrollbar, so watch for that to change.
        for panel in self._takeaway, self._detail:
            self.watch(panel, "show_vertical_scrollbar", self.refresh_bindings)
        think(self, lambda: report_on(self._game), self._show_report)

    def model_changed(self) -> None:
        self.query_one("#title", Static).update(heading("Review", self._about_the_game()))
        self.set_class(self.on_first_page, "-first-page")
        if self._judgement is not None:
            self._detail.show(self._guess_number, self._judgement, hide_better=self.hides_better)
        self.refresh_bindings()

    def on_board_clicked(self, event: Board.Clicked) -> None:
        self._past_first_page = True
        self._choose(event.spot.row)

    def action_guesses(self) -> None:
        """Turns to a phone's second page, which is about the chosen guess."""
        self._past_first_page = True
        self.model.refresh()

    def action_step(self, step: int) -> None:
        number = self._guess_number + step
        if 1 <= number <= len(self._game.turns):
            self._choose(number)

    def action_page(self, pages: int) -> None:
        panel = self._panel_to_scroll
        page_height = max(panel.size.height - 1, 1)  # One line stays, to keep the reader's place.
        panel.scroll_relative(y=pages * page_height, animate=False, immediate=True)

    async def action_try_again(self) -> None:
        """Opens an exercise in which the player looks for a better guess than the chosen one."""
        await thought_through(self)  # The player may press Enter before the report has arrived.
        if self.may_have_better:
            # The player knows the code, so the exercise is disguised by swapping its numbers and
            # positions. Once the better guess is revealed there is no disguise, so that the player
            # can type that guess in.
            self._open(try_again(self._game, self._guess_number, disguised=self.hides_better))

    def action_hint(self) -> None:
        """Opens the hint that the player could have had before the chosen guess."""
        self._open(what_was_known(self._game, self._guess_number))

    def action_better(self) -> None:
        """Reveals the guess that would have been better than the chosen one."""
        self._numbers_with_better_shown.add(self._guess_number)
        self._past_first_page = True
        self.model.refresh()
        self._detail.scroll_to_better()

    def action_go_back(self) -> None:
        """Turns from a phone's second page to its first, and otherwise closes the review."""
        if self._is_phone and self._past_first_page:
            self._past_first_page = False
            self.model.refresh()
        else:
            self.dismiss()

    def _choose(self, number: int) -> None:
        self._chosen_number = number
        self._detail.scroll_home(animate=False, immediate=True)
        self.model.refresh()

    def _open(self, drill: Drill) -> None:
        """Opens an exercise on the chosen guess.

        If the player tries a guess there, the better guess is revealed when the exercise closes.
        """

        def show_better_if_tried(_: None) -> None:
            has_tried = bool(drill.first_tries)
            if has_tried:
                self.action_better()

        # If no guess is chosen yet, the report's arrival would move the review to another guess
        # while the exercise is open. Choosing the guess that is shown prevents that.
        self._choose(self._guess_number)
        self.app.push_screen(ExerciseScreen(drill), show_better_if_tried)

    def _show_report(self, report: Report) -> None:
        """Shows the coach's report. If no guess is chosen yet, chooses the one in the headline."""
        self._report = report
        self._takeaway.show(report)
        # The figures of a report that is not proven are estimates.
        skill_text = f"Skill {report.skill}" if report.proven else f"Skill about {report.skill}"
        self.query_one("#skill", Static).update(skill_text)
        self._choose(self._chosen_number or report.main_guess)

    def _about_the_game(self) -> str:
        """What follows the title where there is room, such as `Classic, won in 4`."""
        if window_of(self).narrow:
            return ""
        about = f"{self._game.caption()}, {self._game.progress}"
        return f"{about}, with help" if self._game.helped else about

    def _scene(self) -> Scene:
        """The board of the finished game, with the chosen guess lit.

        On each earlier row, a "picture" over the chips shows the pegs that the row would earn if
        the chosen guess were the code. The player can compare those pegs with the row's real
        counts, to see whether the chosen guess fitted what was known.
        """
        game = self._game
        chosen_turn = game.turns[self._guess_number - 1]
        pegs_if_guess_were_code = tried(game.rules, chosen_turn.guess)
        row_before_chosen = self._guess_number - 1  # Rows, like guesses, are numbered from 1.
        row_numbers = range(1, len(game.turns) + 1)
        return Scene(
            rules=replace(game.rules, guesses=len(game.turns)),  # This leaves no empty rows.
            turns=game.turns,
            code=game.code,
            lit_rows=self._lit_rows(),
            picture=pegs_if_guess_were_code,
            last_row_with_picture=row_before_chosen,
            asides=tuple(self._verdict_beside(row) for row in row_numbers),
        )

    def _lit_rows(self) -> frozenset[int]:
        """The numbers of the rows to highlight, which always include the chosen guess.

        A narrow board may not show every row, but it keeps the highlighted ones in view. So while
        the words on the guess are shown, the rows that the guess contradicts are highlighted too.
        """
        chosen_only = frozenset({self._guess_number})
        if self._judgement is None or self.on_first_page:  # No words on the guess are shown.
            return chosen_only
        contradicted_rows = self._judgement.broken
        return chosen_only | contradicted_rows if window_of(self).narrow else chosen_only

    def _verdict_beside(self, row: int) -> Span:
        """The verdict that is shown after a row's counts, such as `Good`.

        The span's `target` makes a click on the verdict or the counts choose the row. A narrow
        window has no room for the verdict, so there the span has a target but no text.
        """
        spot = Spot(BoardPart.PLAYED_ROW, row=row)
        if window_of(self).narrow:
            return Span("", target=spot)
        if self._report is None:
            return _padded_verdict("", "$muted", spot)
        verdict = self._report.judgements[row - 1].verdict
        word = "As good" if verdict is Verdict.ABOUT_AS_GOOD else verdict.capitalize()
        is_chosen = row == self._guess_number
        style = VERDICT_STYLES[verdict] if is_chosen else "$muted"
        return _padded_verdict(word, style, spot)

    def _board_room(self) -> Size:
        return room_in_review(self)

    @property
    def _guess_number(self) -> int:
        """The number of the chosen guess, counted from 1. Until one is chosen, it is the first."""
        return self._chosen_number or 1

    @property
    def _judgement(self) -> Judgement | None:
        """The judgement of the chosen guess, once the report has come."""
        if self._report is None:
            return None
        return self._report.judgements[self._guess_number - 1]

    @property
    def _panel_to_scroll(self) -> VerticalScroll:
        """The panel that the page keys scroll."""
        return self._takeaway if self.on_first_page else self._detail

    @property
    def _is_phone(self) -> bool:
        window = window_of(self)
        return window.narrow and window.short


def _padded_verdict(word: str, style: str, target: Spot) -> Span:
    """Every verdict takes the same width, so that the board stays still when the report arrives."""
    return Span(f"  {word:{_VERDICT_WIDTH}} ", style, target)
