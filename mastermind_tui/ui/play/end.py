"""The dialog at the end of a game or a puzzle.

The *figures* are the numbers that it shows. One is the *skill*, the coach's score for the guesses,
from 0 to 100. The *headline* is the review's one sentence. *Check* is the aid that tries a row
against the played rows as it is typed. The *top* is the last level of the ladder of puzzles.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.containers import Container, Grid, HorizontalGroup
from textual.content import Content
from textual.reactive import var
from textual.screen import ModalScreen
from textual.widgets import Static

from mastermind_tui.coach.ask import report_on
from mastermind_tui.coach.exercises.replays import solution
from mastermind_tui.coach.review.progress import needs_check, outgrew_check
from mastermind_tui.coach.review.report import Report
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.rules import PRESETS
from mastermind_tui.game.share import puzzle_share_text, share_text
from mastermind_tui.game.state import Game, GameKind
from mastermind_tui.game.text import wording
from mastermind_tui.storage.outcome import PuzzleOutcome, puzzle_outcome
from mastermind_tui.storage.statistics import record_of
from mastermind_tui.storage.store import Store
from mastermind_tui.ui import messages
from mastermind_tui.ui.actions import (
    FOCUS_BY_ARROWS,
    HELP,
    NEW,
    QUIT,
    STATS,
    Action,
    HasActions,
    bindings,
)
from mastermind_tui.ui.learn.exercise import ExerciseScreen
from mastermind_tui.ui.review.takeaway import headline_of
from mastermind_tui.ui.thinking import think, thought_through
from mastermind_tui.ui.widgets.buttons import KeyButton
from mastermind_tui.ui.widgets.frames import Dialog
from mastermind_tui.ui.widgets.pieces import Banner
from mastermind_tui.ui.workarounds.widgets import time_now

_DOUBLED_ENTER_SECONDS = 0.5
_LARGE_BUTTON_COUNT = 2
_WHY_CLASSIC = (
    "Quick is a gamble: even perfect play loses five games in eight. Classic can always be won."
)

_EndAction = Action["EndDialog"]
_REVIEW = _EndAction("review", "v", "Review", when=lambda dialog: dialog.is_reviewable)
_SOLUTION = _EndAction("solution", "v", "Solution", when=lambda dialog: dialog.game.is_puzzle)
_SHARE = _EndAction("share", "f", "Share", when=lambda dialog: bool(dialog.game.turns))
_AGAIN = _EndAction("again", "r", "Play again", runs="dismiss(True)")
_RANDOM_CODE = _EndAction("random_code", "", "Random code", runs=_AGAIN.runs, shown_key=_AGAIN.key)
_LADDER = _EndAction("ladder", "p", "Ladder", runs="app.ladder")
_BOARD = _EndAction("board", "escape", "Board", runs="dismiss")
# The next two actions have no key of their own. Enter presses their button while it has the focus.
_NEXT_PUZZLE = _EndAction("next_puzzle", "", "Next puzzle", runs=_AGAIN.runs)
_TRY_CLASSIC = _EndAction("try_classic", "", "Try classic")
_SWITCH_CHECK = _EndAction("switch_check", "c", when=lambda dialog: dialog.advises_switch)


class _LookBack(NamedTuple):
    """The figures about a finished game that are slow to work out."""

    report: Report
    streak: int | None  # The streak is None if the game does not count in the statistics.
    advises_switch: bool  # Whether to suggest switching Check on or off.


class EndDialog(ModalScreen[bool], HasActions):
    """Shows the result of a game, and dismisses with True if the player wants another.

    The dialog opens as soon as the game ends, so that it receives the player's keys, but it stays
    hidden until the board's animation is over. The coach's figures arrive later still. Every part
    of the dialog has a fixed size, so that nothing moves when the figures are filled in.
    """

    DEFAULT_CSS = """
    EndDialog {
        align: left top;
        #side { align: left middle; background: $background; visibility: hidden; }
        &.-narrow #side { align: center middle; }
        &.-shown #side { visibility: visible; }
        /* A scrollbar would narrow the words, which would then wrap and go on needing it. */
        #side Dialog { scrollbar-size-vertical: 0; }
        #side Dialog { width: 36; padding: 0; border-title-align: center; }
        Static { text-align: center; }
        #result { text-style: bold; padding: 0 1; }
        &.-won #result { color: $success; }
        #figures Static { width: 1fr; height: 2; }
        #headline { height: 4; color: $muted; }
        #outlook { color: $muted; }
        &.-top #outlook { color: $warning; text-style: bold; }
        &.-top #side Dialog { border: double $warning; }
        Grid { height: auto; grid-size: 2; grid-rows: 1; }
        #main { padding: 0 1; grid-gutter: 0 1; }
        Button { width: 1fr; padding: 0; }
        #switch_check { visibility: hidden; color: $primary; }
        &.-advising #switch_check { visibility: visible; }
        &.-shortest Banner, &.-shortest #figures { display: none; }
        &.-wide.-tall #headline { height: 5; padding: 0 1; }
        &.-short.-puzzle #more { grid-size: 3; }
        &.-shortest #result { padding: 0; }
        &.-shortest #headline { height: 3; }
        &.-tall {
            Banner, #figures, #headline, #more { margin-top: 1; }
            #outlook { margin: 1; }
            #main { grid-size: 1; grid-gutter: 1; }
        }
        &.-taller #side Dialog { padding: 1 0; }
        &.-taller #main { grid-rows: 3; margin-top: 1; }
        &.-taller #main Button { height: 3; }
    }
    """
    ACTIONS = (
        _REVIEW,
        _SOLUTION,
        _SHARE,
        _AGAIN,
        _RANDOM_CODE,
        _NEXT_PUZZLE,
        _TRY_CLASSIC,
        _SWITCH_CHECK,
        _LADDER,
        _BOARD,
        NEW,
        STATS,
        HELP,
        QUIT,
        *FOCUS_BY_ARROWS,
    )
    BINDINGS = bindings(ACTIONS)
    AUTO_FOCUS = ""

    game: Game
    shown = var(False, toggle_class="-shown")
    advises_switch: var[bool] = var(False, toggle_class="-advising")

    def __init__(
        self,
        model: GameModel,
        store: Store,
        delay: float,
        move_board_aside: Callable[[], None],
        left_column: Callable[[], int],
    ) -> None:
        """The dialog shows after `delay` seconds.

        Just before it shows, the dialog calls `move_board_aside`. It then calls `left_column` to
        learn the column of the window at which it may start.
        """
        super().__init__(classes="-clear")
        self.game = model.game
        self._was_checking = model.checking
        self._store = store
        self._delay_seconds = delay
        self._move_board_aside = move_board_aside
        self._find_left_column = left_column
        self._opened_at = time_now()
        self._has_had_key_besides_enter = False
        is_quick = self.game.rules.preset == "quick" and not self.game.is_puzzle
        self._suggests_classic = is_quick and not store.has_finished_classic()
        self._puzzle_outcome = puzzle_outcome(store, self.game) if self.game.is_puzzle else None
        self.set_class(self.game.is_puzzle, "-puzzle")
        self.set_class(self.game.won, "-won")
        self.set_class(self._has_reached_top, "-top")

    @property
    def is_reviewable(self) -> bool:
        return bool(self.game.turns) and not self.game.is_puzzle

    @property
    def _has_reached_top(self) -> bool:
        return self._puzzle_outcome is not None and self._puzzle_outcome.reached_top

    @property
    def _may_advise_switch(self) -> bool:
        """Whether to allow advice about Check. The dialog makes one suggestion at most."""
        return self.is_reviewable and not self._suggests_classic

    @property
    def _explains_why_classic(self) -> bool:
        """Whether the headline says that quick is won by luck, which is only said after a loss."""
        return self._suggests_classic and not self.game.won

    def compose(self) -> ComposeResult:
        actions = self._button_actions()
        with Container(id="side"), Dialog(self._title()):
            yield Static(self.game.result, id="result")
            if self.game.won:  # After a loss, the result above already states the code.
                yield self._banner()
            if self._puzzle_outcome is not None:
                yield from _compose_puzzle_outcome(self._puzzle_outcome)
            elif self.game.turns:
                yield from self._compose_game_outcome()
            with Grid(id="main"):
                for action in actions[:_LARGE_BUTTON_COUNT]:
                    yield KeyButton(action)
            with Grid(id="more"):
                for action in actions[_LARGE_BUTTON_COUNT:]:
                    yield KeyButton(action, quiet=True)
            if self._may_advise_switch:
                yield self._switch_button()

    def on_mount(self) -> None:
        if self.is_reviewable:
            work_out_look_back = partial(
                _look_back, self.game, self._store, was_checking=self._was_checking
            )
            think(self, work_out_look_back, self._show_look_back)
        if self._delay_seconds:
            self.set_timer(self._delay_seconds, self._show)
        else:
            self._show()

    def on_resize(self) -> None:
        if self.shown:
            self._place_beside_board()

    def on_key(self, event: events.Key) -> None:
        """Shows the dialog at any key, and swallows an Enter that comes too soon.

        Such an Enter is most likely a repeat of the one that ended the game, so it must not press
        the first button. After any other key, Enter is taken as deliberate.
        """
        seconds_open = event.time - self._opened_at
        is_too_soon = seconds_open < _DOUBLED_ENTER_SECONDS or not self.shown
        self._show()
        if event.key != "enter":
            self._has_had_key_besides_enter = True
        elif is_too_soon and not self._has_had_key_besides_enter:
            event.stop()

    def on_mouse_down(self) -> None:
        self._show()

    def action_review(self) -> None:
        self.post_message(messages.Review(self.game))

    def action_solution(self) -> None:
        self.app.push_screen(ExerciseScreen(solution(self.game)))

    async def action_share(self) -> None:
        if self.game.is_puzzle:
            text = puzzle_share_text(self.game)
        else:
            await thought_through(self)  # The text has the skill, which the coach must work out.
            text = share_text(self.game, report_on(self.game).skill)
        self.post_message(messages.Share(text))

    def action_try_classic(self) -> None:
        self.post_message(messages.Deal(PRESETS["classic"]))

    def action_switch_check(self) -> None:
        """Switches Check on or off for the next game, and starts that game."""
        self._store.remember({"check": not self._was_checking})
        self.dismiss(True)

    def _show(self) -> None:
        if not self.shown:
            self.shown = True
            self._place_beside_board()
            self.set_focus(self.query(KeyButton).first())

    def _place_beside_board(self) -> None:
        self._move_board_aside()
        left_margin = self._find_left_column()
        self.query_one("#side").styles.margin = (0, 0, 0, left_margin)

    def _title(self) -> str:
        """The title on the dialog's border. An ordinary game played without help has none."""
        if self._has_reached_top:
            return "★ ★ ★"
        if self.game.is_puzzle and not self.game.won:
            # The result under the title says only why the puzzle was not solved, so the title
            # has to state the outcome.
            return self.game.progress.capitalize()
        return "With help" if self.game.helped else ""

    def _banner(self) -> Banner:
        if self._has_reached_top:
            return Banner.of_word("THE★TOP")
        return Banner.of_code(self.game.code)

    def _button_actions(self) -> list[_EndAction]:
        """The buttons' actions in order. The first gets the focus, and the first two are large."""
        ways_out: list[_EndAction] = [NEW, _BOARD, QUIT]
        match self.game.kind:
            case GameKind.LADDER_PUZZLE:
                return [_NEXT_PUZZLE, _SOLUTION, _SHARE, _LADDER, *ways_out]
            case GameKind.DAILY_PUZZLE | GameKind.POSTED_PUZZLE if self.game.won:
                return [_SHARE, _SOLUTION, _LADDER, *ways_out]
            case GameKind.DAILY_PUZZLE | GameKind.POSTED_PUZZLE:
                return [_SOLUTION, _SHARE, _LADDER, *ways_out]
        # Playing again always deals a random code. After any other kind, the label says so.
        again = _AGAIN if self.game.kind is GameKind.RANDOM else _RANDOM_CODE
        actions = [_REVIEW, again, _SHARE] if self.is_reviewable else [again]
        if self._suggests_classic:
            actions.insert(0, _TRY_CLASSIC)
        return [*actions, *ways_out]

    def _switch_button(self) -> KeyButton:
        """The button that starts another game with Check switched the other way."""
        button = KeyButton(_SWITCH_CHECK, quiet=True)
        button.label = "Now one without Check" if self._was_checking else "Try one with Check"
        return button

    def _compose_game_outcome(self) -> ComposeResult:
        """Yields the row of figures and the headline.

        The skill, the streak and usually the headline start blank. `_show_look_back` fills them in
        once the coach has reviewed the game.
        """
        guess_count = len(self.game.turns)
        with HorizontalGroup(id="figures"):
            yield Static(_figure(guess_count, wording.plural(guess_count, "guess")))
            yield Static(_figure("", "skill"), id="skill")
            yield Static(_figure("", "streak"), id="streak")
        yield Static(_WHY_CLASSIC if self._explains_why_classic else "", id="headline")

    def _show_look_back(self, look_back: _LookBack) -> None:
        self.advises_switch = self._may_advise_switch and look_back.advises_switch
        streak = "-" if look_back.streak is None else look_back.streak
        skill = look_back.report.skill
        self.query_one("#skill", Static).update(_figure(skill, "skill"), layout=False)
        self.query_one("#streak", Static).update(_figure(streak, "streak"), layout=False)
        if not self._explains_why_classic:
            self.query_one("#headline", Static).update(headline_of(look_back.report))


def _look_back(game: Game, store: Store, *, was_checking: bool) -> _LookBack:
    """Reviews the game, looks up the streak, and decides whether to advise switching Check."""
    report = report_on(game)
    record = record_of(store.database, game)  # The statistics for games of this kind.
    if was_checking:
        latest_games_with_reports = (
            (earlier, report_on(earlier)) for earlier in store.latest_finished()
        )
        advises_switch = outgrew_check(latest_games_with_reports)
    else:
        advises_switch = needs_check(report)
    return _LookBack(report, None if record is None else record.streak, advises_switch)


def _compose_puzzle_outcome(outcome: PuzzleOutcome) -> ComposeResult:
    """Yields the puzzle's row of figures, if it has one, and the sentences that follow the row."""
    if outcome.figures:
        widgets = (Static(_figure(value, name)) for name, value in outcome.figures.items())
        yield HorizontalGroup(*widgets, id="figures")
    yield Static(" ".join(outcome.sentences), id="outlook")


def _figure(value: object, name: str) -> Content:
    """A value in bold, with its name on the line below."""
    return Content.assemble((str(value), "bold"), "\n", (name, "$muted"))
