"""The model of the setup screen."""

from collections.abc import Sequence

from mastermind_tui.game.model.observable import Observable
from mastermind_tui.game.refusal import Refusal, SettingRefusal
from mastermind_tui.game.rules import DIGITS, LIMITS, PRESETS, Code, Rules
from mastermind_tui.game.settings import Settings
from mastermind_tui.game.state import Game
from mastermind_tui.game.text.reading import is_separator, read_setting

# A valid number of guesses has at most two digits. A third digit is accepted so that a player who
# types 100 is told that 100 is too many.
_MOST_DIGITS_TYPED = 3


class SetupModel(Observable):
    """The settings for a new game, and the unfinished games that could be continued instead.

    A `setting` argument is the name of a field of `Settings`, such as `length`. The settings that
    take a number are the keys of `LIMITS`, and the others are switched on or off.
    """

    def __init__(
        self,
        settings: Settings,
        code: Code | None = None,
        unfinished: Sequence[Game] = (),
        *,
        wants_new: bool = False,
    ) -> None:
        """Starts with these settings, and offers the first of the `unfinished` games.

        `code` is the code that a friend has set, if any. `wants_new` is true if the player came
        here by asking for a new game.
        """
        super().__init__()
        self.settings = settings
        self.code = code
        self.unfinished = unfinished
        # Whether Enter continues the offered game, rather than starting a new game.
        self.enter_continues = bool(unfinished) and not wants_new
        self.current_setting: str | None = None  # The setting that the player is changing.
        self._offered_index = 0
        self._typed_digits = ""  # The digits typed since the player came to the current setting.

    def rules(self) -> Rules:
        """The chosen rules. Raises a `SettingRefusal` if the settings cannot be played."""
        return self.settings.rules(self.code)

    @property
    def problem(self) -> SettingRefusal | None:
        """Why the settings cannot be played, if they cannot."""
        try:
            self.rules()
        except SettingRefusal as refusal:
            return refusal
        return None

    @property
    def preset(self) -> str | None:
        """The name of the preset that has these settings, if one has."""
        for name in PRESETS:
            if self._settings_of_preset(name) == self.settings:
                return name
        return None

    @property
    def offered(self) -> Game | None:
        """The unfinished game that is on offer to be continued."""
        return self.unfinished[self._offered_index] if self.unfinished else None

    def offer_another(self) -> None:
        """Offers the next unfinished game. After the last comes the first."""
        if self.unfinished:
            with self._change_catching_refusals():
                self._offered_index = (self._offered_index + 1) % len(self.unfinished)
                self.enter_continues = True

    def visit(self, setting: str | None) -> None:
        """Makes `setting` the current setting. With None, no setting is current."""
        if setting != self.current_setting:
            with self._change_catching_refusals():
                self.current_setting = setting
                self._typed_digits = ""

    def choose_preset(self, name: str) -> None:
        self._update(self._settings_of_preset(name), current_setting=None)

    def step_preset(self, step: int) -> None:
        """Chooses the next preset if `step` is 1, or the previous one if it is -1, wrapping around.

        If the settings match no preset, a step forwards chooses the first preset, and a step
        backwards chooses the last.
        """
        names = list(PRESETS)
        if self.preset is not None:
            self.choose_preset(names[(names.index(self.preset) + step) % len(names)])
        else:
            self.choose_preset(names[0] if step > 0 else names[-1])

    def step(self, setting: str, step: int) -> None:
        """Adds `step` to a setting, without going beyond the setting's limits."""
        allowed = LIMITS[setting]
        value = self.settings.value_of(setting) + step
        self._set(setting, min(max(value, allowed[0]), allowed[-1]))

    def toggle(self, setting: str) -> None:
        self._set(setting, not self.settings.value_of(setting))

    def type(self, character: str) -> None:
        """Types a digit into the current setting, or into the length if no numeric one is current.

        Separators such as spaces are ignored, and any other character is refused.
        """
        if character.isdecimal():
            self._type_digit(character)
        elif not is_separator(character):
            # `paste` refuses the character, with a message that gives the allowed values.
            self.paste(character)

    def paste(self, text: str) -> None:
        """Reads the text as a whole value, for the same setting that typing would change."""
        setting = self._setting_to_type_into()
        try:
            self._set(setting, read_setting(setting, text))
        except Refusal as refusal:
            self.refuse(str(refusal))

    def erase(self) -> None:
        """Takes the last digit off the current setting. With no digit left, the setting is 0."""
        setting = self.current_setting
        if setting in LIMITS:
            digits_left = str(self.settings.value_of(setting))[:-1]
            self._set(setting, int(digits_left or "0"), typed_digits=digits_left)

    def _type_digit(self, digit: str) -> None:
        """Types a digit into a setting, in place of its value.

        Only the number of guesses takes several digits. There the digit is appended to those
        already typed, until there are `_MOST_DIGITS_TYPED` and the next digit starts afresh.
        """
        setting = self._setting_to_type_into()
        if setting == "symbols" and int(digit) == 0:  # The tenth number is written as 0.
            self._set(setting, len(DIGITS))
            return
        appends = setting == "guesses" and len(self._typed_digits) < _MOST_DIGITS_TYPED
        typed_digits = self._typed_digits + digit if appends else digit
        self._set(setting, int(typed_digits), typed_digits=typed_digits)

    def _setting_to_type_into(self) -> str:
        """The current setting if it takes a number, and otherwise the length."""
        return self.current_setting if self.current_setting in LIMITS else "length"

    def _set(self, setting: str, value: int, typed_digits: str = "") -> None:
        """Gives a setting this value, and makes that setting the current one.

        `typed_digits` are those that were typed to give the value. They are kept so that the next
        digit can be appended to them.
        """
        settings = self.settings.changed(**{setting: value})
        self._update(settings, current_setting=setting, typed_digits=typed_digits)

    def _update(
        self, settings: Settings, current_setting: str | None, typed_digits: str = ""
    ) -> None:
        with self._change_catching_refusals():
            self.settings = settings
            self.current_setting = current_setting
            self._typed_digits = typed_digits
            self.enter_continues = False  # A player who changes a setting wants a new game.

    def _settings_of_preset(self, name: str) -> Settings:
        """A preset's settings, keeping the player's hard mode and adapted to any friend's code."""
        settings = Settings.of(PRESETS[name]).changed(hard=self.settings.hard)
        return settings.suited_to(self.code) if self.code else settings
