"""The ladder of puzzles, from which any level can be played."""

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalGroup
from textual.content import Content
from textual.screen import Screen
from textual.widgets import OptionList, Static

from mastermind_tui.game.ladder import LEVELS, Level, Standing
from mastermind_tui.ui.keys import BACK, QUIT
from mastermind_tui.ui.messages import PlayPuzzle
from mastermind_tui.ui.widgets.buttons import KeyBar, KeyButton
from mastermind_tui.ui.widgets.frames import TitleBar, card
from mastermind_tui.ui.widgets.picker import Picker
from mastermind_tui.ui.widgets.pieces import rung
from mastermind_tui.ui.widgets.spans import Span, as_content, padded
from mastermind_tui.ui.window import window_of

_PLAY = Binding("enter", "play", "Play", key_display="Enter")
_NEEDS = {"easy": "counting", "medium": "combining counts", "hard": "supposing"}


class LadderScreen(Screen[None]):
    """The first level is at the foot, as the first guess is on the board."""

    DEFAULT_CSS = """
    LadderScreen {
        align: center middle;
        #ladder { width: 68; max-width: 100%; max-height: 100%; }
        Picker { height: auto; max-height: 100%; }
        Picker > .option-list--separator { color: $surface; }
        #about { padding: 0 1; color: $muted; }
        &.-high #about { margin-top: 1; }
        &.-high #ladder { padding: 1 2; }
        &.-short #ladder { border: none; }
        &.-cramped #about { display: none; }
    }
    """
    BINDINGS = [BACK, QUIT]

    def __init__(self, standing: Standing) -> None:
        super().__init__()
        self._standing = standing

    def compose(self) -> ComposeResult:
        standing = self._standing
        about = f"One code fits a few rows, and you have one guess to name it. {standing.outlook}"
        yield TitleBar("Puzzles", Static(f"Level {standing.number} of {len(LEVELS)}"))
        yield card("The ladder", VerticalGroup(Picker(), Static(about, id="about"), id="ladder"))
        yield KeyBar(_PLAY, BACK, QUIT)

    def on_mount(self) -> None:
        self.query_one("#play", KeyButton).default = True
        self.on_resize()
        self.query_one(Picker).highlighted = len(LEVELS) - self._standing.number

    def on_resize(self) -> None:
        dividers = (len(LEVELS) - 1) * window_of(self).lofty
        self.query_one(Picker).show(map(self._entry, LEVELS[::-1]), dividers=dividers)

    def on_key(self, event: events.Key) -> None:
        if event.key in [str(level.number) for level in LEVELS]:
            self.post_message(PlayPuzzle(LEVELS[int(event.key) - 1]))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.post_message(PlayPuzzle(LEVELS[-1 - event.option_index]))

    def action_play(self) -> None:
        self.query_one(Picker).action_select()

    def _entry(self, level: Level) -> Content:
        line = rung(level, self._standing)
        if window_of(self).wide:
            board = [Span("■ ", f"$ink-{number + 1}") for number in range(level.length)]
            line = [*padded(line, 25), *padded(board, 14), Span(_NEEDS[level.grade], "$muted")]
        return as_content(line)
