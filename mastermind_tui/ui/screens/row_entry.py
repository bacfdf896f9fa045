"""What every screen with a board does: it centres the board, and passes input on to the model.

The *words* are the scrolling area of text under the board. A *scene* is all that the board shows.
"""

from typing import Protocol

from textual import events
from textual.geometry import Size, Spacing
from textual.screen import Screen
from textual.widget import Widget

from mastermind_tui.game.model.row import RowEditor
from mastermind_tui.game.text import wording
from mastermind_tui.ui.actions import Action, HasActions
from mastermind_tui.ui.room import Beside, Room, Under
from mastermind_tui.ui.widgets.board.scene import BoardPart, Scene
from mastermind_tui.ui.widgets.board.widget import Board
from mastermind_tui.ui.widgets.following import Follower, LiveText
from mastermind_tui.ui.widgets.frames import MessageArea

_LINES_OF_BUTTONS = 1  # Under the words stands one line of buttons, such as More.


class _HasWords(Protocol):
    words: MessageArea


MORE = Action[_HasWords](
    "more", "pagedown", "More", when=lambda screen: screen.words.show_vertical_scrollbar
)
CLEAR_ROW = Action[object]("clear_row", "ctrl+u", help="clear the row")
ROW_ACTIONS = (
    Action[object]("erase", "backspace", help="take back what you put in last"),
    Action[object]("delete", "delete"),
    Action[object]("left", "left", runs="move(-1)", shown_key="← →", help="move in the row"),
    Action[object]("right", "right", runs="move(1)"),
    CLEAR_ROW,
    Action[object]("page_up", "pageup", runs="page(-1)"),
    Action[object]("page_down", "pagedown", runs="page(1)"),
)


class RowEntryScreen(Screen[None], Follower, HasActions):
    """The base class of the screens on which the player enters rows on a board.

    A subclass composes four children in this order: a `TitleBar`, `#table` with the board, `#below`
    and a `KeyBar`. `#below` holds the words under the board and then one line of buttons.
    """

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
    AUTO_FOCUS = ""
    UNDER = Under.NOTHING  # This says which extra controls need room under the board.

    model: RowEditor

    def __init__(self, model: RowEditor, *texts: LiveText) -> None:
        """The `texts` stand under the board."""
        super().__init__()
        self.model = model
        self.board = Board(model, self.scene, self._room_for_board)
        self.words = MessageArea(*texts)

    def scene(self) -> Scene:
        raise NotImplementedError

    @property
    def beside(self) -> Beside:
        """What stands beside the board now."""
        return Beside.NOTHING

    @property
    def room(self) -> Room:
        """The calculator that shares the window between the board and everything around it."""
        return Room(self, self.board.geometry, self.UNDER, self.beside)

    def _room_for_board(self) -> Size:
        return self.room.for_board

    def model_changed(self) -> None:
        self.refresh_bindings()
        self.words.scroll_back()
        self._place_parts()

    def _place_parts(self) -> None:
        """Gives the screen's four children the sizes and margins that `room` has worked out."""
        placement = self.room.placement
        title, table, below, keys = self.query_children("TitleBar, #table, #below, KeyBar")
        for part in title, below, keys:
            part.styles.width = placement.column_width
        title.styles.margin = Spacing(top=placement.top, left=placement.title_left)
        below.styles.margin = Spacing(left=placement.column_left)
        keys.styles.margin = Spacing(left=placement.column_left)

        # The table holds the board and whatever stands beside it, so it reaches the right edge.
        table.styles.margin = Spacing(left=placement.board_left)
        table.styles.width = self.app.size.width - placement.board_left
        table.styles.max_height = placement.board_height

        _set_least_height(below, placement.lines_for_words)

    def on_key(self, event: events.Key) -> None:
        """Passes a typed character on to the model, unless it is the key of an action."""
        if not (event.is_printable and event.character):
            return
        # No action has a digit as its key, so a digit is spared the search of the bindings.
        is_digit = event.character.isdecimal()
        if is_digit or event.key not in self.active_bindings:
            event.stop()
            self.typed(event.character)

    def typed(self, character: str) -> None:
        self.model.type(character)

    def on_paste(self, event: events.Paste) -> None:
        self.model.paste(event.text)

    async def on_board_clicked(self, event: Board.Clicked) -> None:
        """Acts on a click. A cell steps to its next or previous number, and the palette types."""
        match event.spot.part:
            case BoardPart.CELL:
                self.model.cycle(event.spot.place, event.step)
            case BoardPart.PALETTE:
                self.model.type(wording.digit(event.spot.number))
            case BoardPart.ERASE:
                self.model.erase()
            case BoardPart.BUTTON:
                await self.action_submit()

    def on_board_dropped(self, event: Board.Dropped) -> None:
        """Ends a drag by putting its number into a cell, or by emptying the cell."""
        self.model.paint(event.place, event.number)

    async def action_submit(self) -> None:
        """Does what the button beside the active row says."""
        raise NotImplementedError

    def action_erase(self) -> None:
        self.model.erase()

    def action_delete(self) -> None:
        self.model.delete()

    def action_clear_row(self) -> None:
        self.model.clear()

    def action_move(self, step: int) -> None:
        self.model.move(step)

    def action_page(self, pages: int) -> None:
        """Scrolls the words under the board, or the board if the words can scroll no further."""
        words_have_scrolled = self.words.page(pages)
        if not words_have_scrolled:
            self.board.page(pages)

    def action_more(self) -> None:
        """Shows the next page of the words, or the first page again after the last.

        A player who can only tap has no other way to get back to the first page.
        """
        words_have_scrolled = self.words.page(1)
        if not words_have_scrolled:
            self.words.scroll_back()


def _set_least_height(below: Widget, lines: int) -> None:
    """Makes `#below` at least this tall.

    Its words take all the spare lines, so that its buttons stay in place when the text changes.
    """
    below.styles.min_height = lines
    words_area, _buttons = below.children
    words_area.styles.min_height = lines - below.styles.padding.top - _LINES_OF_BUTTONS
