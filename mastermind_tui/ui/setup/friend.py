"""The dialog in which a code is set for a friend, or a friend's challenge is taken."""

from textual import events, on
from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, Static

from mastermind_tui.game.challenge import pasted_game
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.state import Game
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.reading import read_code
from mastermind_tui.ui.keys import BACK, FOCUS_BY_ARROWS
from mastermind_tui.ui.messages import Challenge
from mastermind_tui.ui.widgets.buttons import Button, KeyButton, PadButton
from mastermind_tui.ui.widgets.frames import Dialog
from mastermind_tui.ui.workarounds.widgets import TextField

_LONGEST_SLIP = 8  # characters. A mistyped code stays hidden, but anything longer is no code.


class FriendDialog(ModalScreen[Game | None]):
    """Dismisses with the game to play: the code that was set, or the challenge that was taken."""

    DEFAULT_CSS = """
    FriendDialog {
        #code, #challenge {
            background: $button;
            background-tint: transparent;
            color: $foreground;
            & > .input--placeholder { color: $foreground; text-style: italic; }
            & > .input--cursor { background: $foreground; color: $background; text-style: $lit; }
        }
        #numbers, #actions, #take, #problem { margin-top: 1; }
        #numbers Button { width: 1fr; padding: 0; }
        #actions Button { width: 1fr; padding: 0; }
        #hand-over { margin-right: 1; }
        #problem { min-height: 2; }
        #footer { align-horizontal: center; }
        &.-short #numbers, &.-short #actions, &.-short #problem { margin: 0; }
    }
    """
    BINDINGS = [BACK, *FOCUS_BY_ARROWS]
    AUTO_FOCUS = "#code"

    def __init__(self, rules: Rules) -> None:
        super().__init__(classes="-opaque")
        self._rules = rules

    def compose(self) -> ComposeResult:
        with Dialog("Friend"):
            yield Static(f"Your code: {wording.code_shape(self._rules)}.")
            yield _field("code", "It stays hidden", password=True)
            with HorizontalGroup(id="numbers"):
                for key in (*map(str, self._rules.numbers), "Del"):
                    yield PadButton(key, name=key, focusable=False, quiet=True)
            with HorizontalGroup(id="actions"):
                yield Button("Hand over", id="hand-over")
                yield Button("Get challenge", id="send")
            yield Static("Or take a friend's challenge.", id="take")
            yield _field("challenge", "Paste it, or type its ID")
            yield Static(id="problem")
            yield HorizontalGroup(KeyButton(BACK, quiet=True), id="footer")

    @on(Button.Pressed, "#numbers Button")
    def _type(self, event: Button.Pressed) -> None:
        field, key = self.query_one("#code", Input), str(event.button.name)
        field.value = field.value[:-1] if key == "Del" else field.value + key
        field.action_end()

    @on(Input.Changed, "#code")
    def _move_challenge(self, event: Input.Changed) -> None:
        """An ID that is typed as the dialog opens lands in the wrong field, and is moved over."""
        if sum(map(str.isalnum, text := event.input.value)) > _LONGEST_SLIP:
            event.input.clear()
            challenge = self.query_one("#challenge", Input)
            challenge.value, challenge.cursor_position = text, len(text)
            self.set_focus(challenge)

    @on(Input.Submitted, "#code")
    @on(Button.Pressed, "#hand-over")
    def _hand_over(self) -> None:
        if code := self._code():
            self.dismiss(Game.deal(self._rules, code))

    @on(Button.Pressed, "#send")
    def _send(self) -> None:
        if code := self._code():
            self.post_message(Challenge(Game.deal(self._rules, code)))

    @on(Input.Submitted, "#challenge")
    def _take_typed(self, event: Input.Submitted) -> None:
        self._take(event.value)

    def on_input_changed(self) -> None:
        self._object("")

    def on_paste(self, event: events.Paste) -> None:
        if any(map(str.isalpha, event.text)) or self.query_one("#challenge").has_focus:
            self._take(event.text)
        else:
            self.query_one("#code", Input).insert_text_at_cursor(" ".join(event.text.split()))

    def _code(self) -> Code | None:
        try:
            return read_code(self.query_one("#code", Input).value, self._rules)
        except Refusal as refusal:
            self._object(str(refusal))
            return None

    def _take(self, text: str) -> None:
        try:
            self.dismiss(pasted_game(text))
        except Refusal as refusal:
            self._object(str(refusal))

    def _object(self, reason: str) -> None:
        self.query_one("#problem", Static).update(Content.styled(reason, "bold $error"))


def _field(name: str, placeholder: str, *, password: bool = False) -> Input:
    field = TextField(
        id=name, placeholder=placeholder, password=password, compact=True, select_on_focus=False
    )
    field.cursor_blink = False
    return field
