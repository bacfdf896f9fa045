"""What every screen with a board does: it passes keys, pastes and clicks on to the model."""

from textual import events
from textual.binding import Binding
from textual.screen import Screen

from mastermind_tui.game.model.row import RowEditor
from mastermind_tui.ui.keys import HELP, THEME
from mastermind_tui.ui.widgets.board.widget import Board
from mastermind_tui.ui.widgets.following import Follower


class RowEntryScreen(Screen[None], Follower):
    DEFAULT_CSS = """
    RowEntryScreen {
        align-horizontal: center;
        #table { height: 1fr; max-width: 170; padding-left: 1; }
        #below { max-width: 170; min-height: 3; }
        #message { padding: 0 2; }
        #offers { dock: none; height: auto; background: transparent; }
        #offers { align-horizontal: left; padding: 0 1; }
        &.-short #below { min-height: 2; }
        &.-narrow #offers Button { background: $button; color: $foreground; margin-right: 1; }
        &.-narrow #offers Button.-lit { background: $primary; color: $background; }
        &.-narrow #offers { padding: 0; }
        &.-narrow #table { padding: 0; }
        &.-narrow #message { padding: 0 1; }
        &.-tall #table { margin: 1 0; }
        &.-huge #message { text-align: center; }
        &.-huge.-high #message { padding: 0 30; }
        &.-huge #offers { align-horizontal: center; }
        &.-narrow KeyBar #stats, &.-narrow KeyBar #quit { display: none; }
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

    @property
    def board(self) -> Board:
        return self.query_one(Board)

    def model_changed(self) -> None:
        self.refresh_bindings()

    def on_key(self, event: events.Key) -> None:
        character = event.character if event.is_printable else None
        if character and (character.isdecimal() or event.key not in self.active_bindings):
            event.stop()
            self.typed(character)

    def typed(self, character: str) -> None:
        self.model.type(character)

    def on_paste(self, event: events.Paste) -> None:
        self.model.paste(event.text)

    def on_board_picked(self, event: Board.Picked) -> None:
        self.model.type(str(event.number))

    def on_board_placed(self, event: Board.Placed) -> None:
        self.model.paint(event.place, event.number)

    def on_board_cycled(self, event: Board.Cycled) -> None:
        self.model.cycle(event.place, event.step)

    def on_board_erased(self) -> None:
        self.model.erase()

    async def on_board_submitted(self) -> None:
        await self.action_submit()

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
        self.board.page(pages)
