"""The dialog in which the player sets a code for a friend, or opens a game from a friend.

The friend may be watching, so nothing that was typed as the code is ever shown. A "challenge" is a
game that can be sent to someone else as a short ID of letters and digits.
"""

import re

from textual import events, on
from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, Static

from mastermind_tui.game.challenge import challenge_game
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.state import Game
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.reading import plain_forms, read_code, words
from mastermind_tui.ui.actions import BACK, FOCUS_BY_ARROWS, HasActions, bindings
from mastermind_tui.ui.messages import Challenge, Deal, Play
from mastermind_tui.ui.widgets.buttons import Button, KeyButton, PadButton
from mastermind_tui.ui.widgets.frames import Dialog
from mastermind_tui.ui.workarounds.widgets import TextField

_ERASE = "Del"
_MISTYPED_ID = "That is neither a code nor an ID. Type an ID below, where you can see it."
# Text in the code's field is taken for a mistyped ID if it has at least this many letters. One or
# two letters are more likely to be typing mistakes in a code.
_FEWEST_ID_LETTERS = 3
_SEVERAL_DIGITS = re.compile(r"\d{2,}")


class FriendDialog(ModalScreen[None], HasActions):
    DEFAULT_CSS = """
    FriendDialog {
        /* Room is always kept for a scrollbar. Otherwise a scrollbar would narrow the text, the
           text would take more lines, and the scrollbar would then be needed for good. */
        Dialog { scrollbar-gutter: stable; scrollbar-size-horizontal: 0; padding: 1 1 1 2; }
        &.-short Dialog, &.-narrow Dialog { padding: 0 0 0 1; }
        #code, #challenge {
            background: $button;
            background-tint: transparent;
            color: $foreground;
            & > .input--placeholder { color: $foreground; text-style: italic; }
            & > .input--cursor { background: $foreground; color: $background; text-style: $lit; }
        }
        NumberPad, #actions, #take, #problem { margin-top: 1; }
        #actions Button { width: 1fr; padding: 0; }
        #hand-over { margin-right: 1; }
        #problem { min-height: 2; }
        #footer { align-horizontal: center; }
        &.-short NumberPad, &.-short #actions, &.-short #problem { margin: 0; }
        &.-shortest #take { margin: 0; }
    }
    """
    ACTIONS = (BACK, *FOCUS_BY_ARROWS)
    BINDINGS = bindings(ACTIONS)
    AUTO_FOCUS = "#code"

    def __init__(self, rules: Rules) -> None:
        super().__init__(classes="-opaque")
        self._rules = rules
        self._code_field = _field("code", "It stays hidden", password=True)
        self._challenge_field = _field("challenge", "Paste it, or type its ID")
        self._problem_text = Static(id="problem")

    def compose(self) -> ComposeResult:
        with Dialog("Friend"):
            yield Static(f"Your code: {wording.code_shape(self._rules)}.")
            yield self._code_field
            yield NumberPad(self._rules)
            with HorizontalGroup(id="actions"):
                yield Button("Hand over", id="hand-over")
                yield Button("Get challenge", id="get-challenge")
            yield Static("Or take a challenge or puzzle.", id="take")
            yield self._challenge_field
            yield self._problem_text
            yield HorizontalGroup(KeyButton(BACK, quiet=True), id="footer")

    @on(Button.Pressed, "NumberPad Button")
    def _type_from_pad(self, event: Button.Pressed) -> None:
        key_name = str(event.button.name)
        if key_name == _ERASE:
            self._code_field.value = self._code_field.value[:-1]
        else:
            self._code_field.value += key_name
        self._code_field.action_end()

    @on(Input.Changed, "#code")
    def _move_id_to_its_field(self) -> None:
        """Moves a challenge ID from the code's field to the challenge's field.

        The code's field has the focus at first, so a player may well type an ID there. The
        challenge's field does not hide its text, so only a whole, valid ID is moved. Any other text
        might be the secret code.
        """
        text = self._code_field.value
        if _is_challenge_id(text):
            self._code_field.clear()
            self._challenge_field.value = text
            self._challenge_field.action_end()
            self.set_focus(self._challenge_field)

    @on(Input.Submitted, "#code")
    @on(Button.Pressed, "#hand-over")
    def _hand_over(self) -> None:
        """Starts a game with the typed code, for the friend to play at this terminal."""
        if code := self._read_code():
            self.post_message(Deal(self._rules, code))

    @on(Button.Pressed, "#get-challenge")
    def _get_challenge(self) -> None:
        """Asks for a challenge with the typed code, which the player can send to the friend."""
        if code := self._read_code():
            self.post_message(Challenge(Game.deal(self._rules, code)))

    @on(Input.Submitted, "#challenge")
    def _open_typed_challenge(self) -> None:
        self._open_challenge(self._challenge_field.value)

    def on_input_changed(self) -> None:
        self._show_problem("")

    def on_paste(self, event: events.Paste) -> None:
        """Handles pasted text, as either a secret code or a game that a friend has sent.

        Text that could be a code goes into the code's field, unless the challenge's field has the
        focus. Any other text is opened as a game.
        """
        if _may_be_secret(event.text) and not self._challenge_field.has_focus:
            on_one_line = " ".join(event.text.split())
            self._code_field.insert_text_at_cursor(on_one_line)
        else:
            self._open_challenge(event.text)

    def _read_code(self) -> Code | None:
        """The code that was typed. If it is not valid, this says why and returns None."""
        text = self._code_field.value
        try:
            return read_code(text, self._rules)
        except Refusal as refusal:
            if _count_letters(text) >= _FEWEST_ID_LETTERS:
                self._show_problem(_MISTYPED_ID)
            else:
                self._show_problem(_with_secret_hidden(str(refusal), typed=text))
            return None

    def _open_challenge(self, text: str) -> None:
        """Opens the game or the puzzle that a friend has sent."""
        # This module is slow to load, so it is imported only when it is needed.
        from mastermind_tui.coach.pasted import game_from_paste

        try:
            self.post_message(Play(game_from_paste(text)))
        except Refusal as refusal:
            self._show_problem(str(refusal))

    def _show_problem(self, reason: str) -> None:
        self._problem_text.update(Content.styled(reason, "bold $error"))
        # Anchoring scrolls the dialog to its end, so that a long reason is not cut off.
        self.query_one(Dialog).anchor(bool(reason))


class NumberPad(HorizontalGroup):
    """A key for each number and one to erase, for a player who can only tap."""

    DEFAULT_CSS = f"""
    NumberPad {{
        align-horizontal: center;
        Button {{ padding: 0; }}
        .erase {{ min-width: {len(_ERASE)}; }}
    }}
    """

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._digits = [wording.digit(number) for number in rules.numbers]

    def compose(self) -> ComposeResult:
        for digit in self._digits:
            yield PadButton(digit, name=digit, focusable=False, quiet=True)
        yield PadButton(_ERASE, name=_ERASE, focusable=False, quiet=True, classes="erase")

    def on_resize(self) -> None:
        """Gives the keys one width. Textual's `1fr` would make some a column wider than others."""
        keys = self.query_children(Button)
        for key in keys:
            key.styles.width = self.size.width // len(keys)


def _field(name: str, placeholder: str, *, password: bool = False) -> Input:
    field = TextField(
        id=name, placeholder=placeholder, password=password, compact=True, select_on_focus=False
    )
    field.cursor_blink = False
    return field


def _count_letters(text: str) -> int:
    return len([character for character in text if character.isalpha()])


def _is_challenge_id(text: str) -> bool:
    """Whether this is a valid ID. Digits alone never count as one, since they may be the secret."""
    if _count_letters(text) == 0:
        return False
    try:
        challenge_game(text)  # It refuses any text that is not a valid ID.
    except Refusal:
        return False
    return True


def _may_be_secret(pasted: str) -> bool:
    """Whether a paste could be a secret code: it has only digits and separators, and is no puzzle.

    A code is `1234`, or `1 2 3 4`, or a number on each line. A puzzle has several rows such as
    `1234 2 1`, each with a guess and its counts.
    """
    has_only_numbers = all(word.isdecimal() for word in words(pasted))
    lines_of_several_numbers = [line for line in pasted.splitlines() if len(words(line)) > 1]
    looks_like_puzzle = len(lines_of_several_numbers) > 1
    return has_only_numbers and not looks_like_puzzle


def _with_secret_hidden(reason: str, typed: str) -> str:
    """The reason for a refusal, with dots wherever it quotes two or more typed digits together.

    For example, `'-1234' reads as …` becomes `'-••••' reads as …`. Single digits are left, since
    the reason has some of its own, as in `use 1 to 6`.
    """
    typed_in_ascii = plain_forms(typed)  # The reason quotes wide digits in their ASCII forms.
    for digit_run in _SEVERAL_DIGITS.findall(typed_in_ascii):
        reason = reason.replace(digit_run, "•" * len(digit_run))
    return reason
