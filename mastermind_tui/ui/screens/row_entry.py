"""What every screen with a board does: it centres the board, and passes input on to the model."""

from textual import events
from textual.binding import Binding
from textual.geometry import Size
from textual.screen import Screen

from mastermind_tui.game.model.row import RowEditor
from mastermind_tui.ui.keys import HELP, THEME
from mastermind_tui.ui.widgets.board.scene import BoardPart, Scene
from mastermind_tui.ui.widgets.board.widget import Board
from mastermind_tui.ui.widgets.following import Follower, LiveText
from mastermind_tui.ui.widgets.frames import MessageArea
from mastermind_tui.ui.window import window_of

MORE = Binding("pagedown", "more", "More", key_display="PgDn")


class RowEntryScreen(Screen[None], Follower):
    """Its title, board, words and keys stand in one column, as wide as the board."""

    DEFAULT_CSS = """
    RowEntryScreen {
        TitleBar, KeyBar { dock: none; background: transparent; }
        #table { height: 1fr; }
        #message { text-align: center; }
        #offers { height: auto; }
        &.-taller #below { padding-top: 1; }
        &.-wide TitleBar { padding: 0; }
        &.-narrow KeyBar Button { padding: 0; margin-right: 1; }
        &.-narrow #offers Button { background: $button; color: $foreground; }
        &.-narrow #offers Button.-lit { background: $primary; color: $background; }
        &.-narrow KeyBar #quit { display: none; }
    }
    """
    BINDINGS = [
        Binding("enter", "submit"),
        Binding("backspace", "erase"),
        Binding("delete", "delete"),
        Binding("ctrl+u", "clear"),
        Binding("left", "move(-1)"),
        Binding("right", "move(1)"),
        Binding("pageup", "page(-1)"),
        Binding("pagedown", "page(1)"),
        THEME,
        HELP,
    ]
    AUTO_FOCUS = ""

    model: RowEditor

    def __init__(self, model: RowEditor, *texts: LiveText) -> None:
        super().__init__()
        self.model = model
        self.board, self.words = Board(model, self.scene, self.room), MessageArea(*texts)

    def scene(self) -> Scene:
        raise NotImplementedError

    def room(self) -> Size:
        """What is left for the board by the title, the keys and the usual message."""
        window = window_of(self)
        return self.app.size - (0, 4 + window.tall + 2 * window.taller)

    @property
    def column_width(self) -> int:
        """The width of the board while nothing stands beside it."""
        return self.board.geometry(self.room().with_width(self.app.size.width)).size.width

    def model_changed(self) -> None:
        self.refresh_bindings()
        self.words.scroll_back()
        self._centre()

    def _centre(self) -> None:
        """The board moves aside only if what stands beside it has no room otherwise."""
        room, window = self.room(), self.app.size
        width, height = self.board.geometry().size
        column = self.column_width
        left = min((window.width - column) // 2, room.width - width)
        top = max(room.height - height, 0) // 2
        # The words get the same lines whatever their length, so that the buttons stay in place.
        below, lines = self.query_one("#below"), window.height - 2 - height - 2 * top
        below.styles.min_height = lines
        below.children[0].styles.min_height = lines - 1 - below.styles.padding.top
        for part in self.query_children("TitleBar, #table, #below, KeyBar"):
            part.styles.margin, top = (top, 0, 0, max(left, 0)), 0
            if part.id == "table":  # It is wider, for what stands beside the board.
                part.styles.max_height = height
            else:
                part.styles.width = column

    def on_key(self, event: events.Key) -> None:
        character = event.character if event.is_printable else None
        if character and (character.isdecimal() or event.key not in self.active_bindings):
            event.stop()
            self.typed(character)

    def typed(self, character: str) -> None:
        self.model.type(character)

    def on_paste(self, event: events.Paste) -> None:
        self.model.paste(event.text)

    async def on_board_clicked(self, event: Board.Clicked) -> None:
        match event.spot.part:
            case BoardPart.CELL:
                self.model.cycle(event.spot.place, event.step)
            case BoardPart.PALETTE:
                self.model.type(str(event.spot.number))
            case BoardPart.ERASE:
                self.model.erase()
            case BoardPart.BUTTON:
                await self.action_submit()

    def on_board_dropped(self, event: Board.Dropped) -> None:
        self.model.paint(event.place, event.number)

    async def action_submit(self) -> None:
        raise NotImplementedError

    def action_erase(self) -> None:
        self.model.erase()

    def action_delete(self) -> None:
        self.model.delete()

    def action_clear(self) -> None:
        self.model.clear()

    def action_move(self, step: int) -> None:
        self.model.move(step)

    def action_page(self, pages: int) -> None:
        """Scrolls the words if they have more that way, and otherwise the board."""
        if not self.words.page(pages):
            self.board.page(pages)

    def action_more(self) -> None:
        """For a player who can only tap, the first page comes again after the last."""
        if not self.words.page(1):
            self.words.scroll_back()
