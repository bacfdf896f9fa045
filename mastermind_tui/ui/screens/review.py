"""The review of a finished game, a guess at a time."""

from itertools import zip_longest

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from mastermind_tui.coach.ask import report_on
from mastermind_tui.coach.report import Judgement, Report, Verdict
from mastermind_tui.game.state import Game
from mastermind_tui.game.text import wording
from mastermind_tui.ui.keys import BACK, QUIT
from mastermind_tui.ui.screens.page import Page
from mastermind_tui.ui.screens.retry import RetryScreen
from mastermind_tui.ui.thinking import think
from mastermind_tui.ui.widgets.buttons import KeyBar
from mastermind_tui.ui.widgets.charts import SplitChart
from mastermind_tui.ui.widgets.frames import TitleBar, heading
from mastermind_tui.ui.widgets.picker import Picker
from mastermind_tui.ui.widgets.pieces import chips, gauge, with_guesses_lit
from mastermind_tui.ui.widgets.spans import Line, Span, as_content, padded, space, width_of
from mastermind_tui.ui.window import window_of

_EARLIER = Binding("down,left", "step(-1)", "Earlier", key_display="↓")
_LATER = Binding("up,right", "step(1)", "Later", key_display="↑")
_RETRY = Binding("enter", "retry", "Try again", key_display="Enter")
_TALLEST = 44  # lines, as in the CSS
_VERDICT_STYLES = {
    Verdict.BEST: "$success",
    Verdict.ABOUT_AS_GOOD: "$success",
    Verdict.GOOD: "$primary",
    Verdict.WEAK: "$warning",
    Verdict.MISTAKE: "$warning",
    Verdict.BLUNDER: "$error",
}


class ReviewScreen(Page):
    DEFAULT_CSS = """
    ReviewScreen {
        align: center middle;
        Horizontal { max-width: 150; max-height: 44; margin: 1 1 0 1; }
        #guesses {
            width: auto;
            height: 100%;
            background: $surface;
        }
        #detail { padding-left: 2; }
        #row { display: none; }
        #reason { margin: 1 0; }
        #caption { color: $muted; }
        SplitChart { height: 1fr; min-height: 5; }
        &.-high #luck { margin-top: 1; }
        &.-narrow Horizontal, &.-short Horizontal { margin: 0 1; }
        &.-narrow #guesses, &.-narrow #quit { display: none; }
        &.-narrow #row { display: block; }
        &.-narrow #detail { padding: 0; }
        &.-short #reason { margin: 0; }
        &.-huge #detail { padding-left: 5; }
        &.-tall #caption, &.-tall #luck { margin-bottom: 1; }
    }
    """
    BINDINGS = [_EARLIER, _LATER, _RETRY, QUIT]
    AUTO_FOCUS = ""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self._report: Report | None = None
        self._guesses = Picker(id="guesses")
        self._guesses.can_focus = False

    def compose(self) -> ComposeResult:
        yield TitleBar(Static(id="title"), Static(id="status"))
        with Horizontal():
            yield self._guesses
            with VerticalScroll(id="detail", can_focus=False):
                yield Static(id="row")
                yield Static("Reviewing your guesses…", id="verdict")
                yield Static(id="reason")
                yield Static(id="caption")
                yield SplitChart()
                yield Static(id="luck")
                yield Static(id="codes")
        yield KeyBar(_EARLIER, _LATER, _RETRY, BACK, QUIT)

    def on_mount(self) -> None:
        self._show_overview()
        think(self, lambda: report_on(self._game), self._show_report)

    def on_resize(self) -> None:
        self._show_overview()
        self._show_guess()

    def on_option_list_option_highlighted(self) -> None:
        self._show_guess()

    def action_step(self, step: int) -> None:
        self._number += step

    def action_retry(self) -> None:
        self.app.push_screen(RetryScreen(self._game, self._number))

    @property
    def _number(self) -> int:
        """Of the guess in view. The list has the latest on top, as the board has."""
        index = self._guesses.highlighted
        return 1 if index is None else len(self._game.turns) - index

    @_number.setter
    def _number(self, number: int) -> None:
        self._guesses.highlighted = len(self._game.turns) - number

    def _show_report(self, report: Report) -> None:
        self._report = report
        self._show_overview()
        if self._guesses.highlighted is None:  # unless the player has chosen one meanwhile
            self._number = report.costliest or 1
        self._show_guess()

    def _show_overview(self) -> None:
        """The title bar and the list of guesses, both of which say more in a larger window."""
        game, report, wide = self._game, self._report, window_of(self).wide
        self._update(
            "title", heading("Review", f"{game.caption()}, {game.progress}" if wide else "")
        )
        if report:
            luck = f"  luck {report.luck}" if report.luck and wide else ""
            estimated = "" if report.proven else "about "
            self._update("status", f"skill {estimated}{report.skill}{luck}")
        judged = zip_longest(range(1, len(game.turns) + 1), report.judgements if report else ())
        self._guesses.show([self._entry(*guess) for guess in judged][::-1])

    def _entry(self, number: int, judgement: Judgement | None) -> Content:
        row, under = self._row(number), [space(3)]
        if judgement:
            under.append(_verdict(judgement))
            room, left = width_of(row) - width_of(under), f"→ {judgement.after:,}"
            both = f"{judgement.before:,} {left}"
            counts = (f"{both} fit", both, left) if judgement.before > 1 else ()
            fitting = next((text for text in counts if len(text) < room), "")
            under.append(Span(fitting.rjust(room), "$muted"))
        roomy = 4 * len(self._game.turns) < min(self.size.height - 2, _TALLEST)
        return as_content([], row, under, []) if roomy else as_content(row, under)

    def _row(self, number: int) -> Line:
        guess, feedback = self._game.turns[number - 1]
        chip, gap, peg = (3, 1, 2) if len(guess) < 5 else (3, 0, 1)
        if window_of(self).huge:
            chip, gap, peg = 5, 1, 3
        label = Span(f"{number:2} ", "$muted")
        pegs = gauge(feedback, len(guess), peg)
        return padded([label, *chips(guess, chip, gap), space(), *pegs], len(" 1 About as good"))

    def _show_guess(self) -> None:
        if not self._report:
            return
        judgement = self._report.judgements[self._number - 1]
        guess, feedback = judgement.turn
        named = [self._number, *sorted(judgement.broken, reverse=True)]
        self._update("row", as_content(*map(self._row, named)))
        self._update(
            "verdict", as_content([Span(f"Guess {self._number}  ", "bold"), _verdict(judgement)])
        )
        self._update("reason", with_guesses_lit(judgement.reason))
        splits = [("Yours", guess, judgement.split)] if judgement.before > 1 else []
        if splits and judgement.better:
            splits.append(("Best", judgement.better, judgement.better_split))
        self.query_one(SplitChart).show(splits, feedback)
        self._update("caption", f"How the {judgement.before:,} codes split" if splits else "")
        self._update("luck", judgement.luck or "")
        codes = " ".join(map(wording.digits, judgement.codes))
        listed = Content.assemble(("Could be ", "$muted"), codes)
        self._update("codes", listed if codes and splits else "")

    def _update(self, name: str, text: Content | str) -> None:
        self.query_one(f"#{name}", Static).update(text)


def _verdict(judgement: Judgement) -> Span:
    return Span(judgement.verdict.capitalize(), f"bold {_VERDICT_STYLES[judgement.verdict]}")
