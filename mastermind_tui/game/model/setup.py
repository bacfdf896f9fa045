"""The model of the setup screen."""

from collections.abc import Sequence

from mastermind_tui.game.model.observable import Observable
from mastermind_tui.game.refusal import Refusal, SettingRefusal
from mastermind_tui.game.rules import LIMITS, PRESETS, Code, Rules
from mastermind_tui.game.settings import Settings
from mastermind_tui.game.state import Game
from mastermind_tui.game.text.reading import is_separator, read_setting


class SetupModel(Observable):
    def __init__(
        self,
        settings: Settings,
        code: Code | None = None,
        unfinished: Sequence[Game] = (),
        *,
        wants_new: bool = False,
    ) -> None:
        super().__init__()
        self.settings = settings
        self.code = code
        self.unfinished = unfinished
        # whether Enter continues a game, rather than starts one
        self.continues = bool(unfinished) and not wants_new
        self.setting: str | None = None  # the one that is being changed
        self._offered = 0
        self._typed = ""  # digits since the player came to that setting

    def rules(self) -> Rules:
        """The chosen rules, or a `SettingRefusal` that says why they cannot be played."""
        return self.settings.rules(self.code)

    @property
    def problem(self) -> SettingRefusal | None:
        try:
            self.rules()
        except SettingRefusal as refusal:
            return refusal
        return None

    @property
    def preset(self) -> str | None:
        return next((name for name in PRESETS if self._preset(name) == self.settings), None)

    @property
    def offered(self) -> Game | None:
        return self.unfinished[self._offered % len(self.unfinished)] if self.unfinished else None

    def offer_another(self) -> None:
        with self._change():
            self._offered += 1
            self.continues = bool(self.unfinished)

    def visit(self, setting: str | None) -> None:
        if setting != self.setting:
            with self._change():
                self.setting, self._typed = setting, ""

    def choose_preset(self, name: str) -> None:
        self._update(None, self._preset(name))

    def step_preset(self, step: int) -> None:
        names = list(PRESETS)
        index = names.index(self.preset) + step if self.preset else min(step, 0)
        self.choose_preset(names[index % len(names)])

    def step(self, setting: str, step: int) -> None:
        limits, value = LIMITS[setting], getattr(self.settings, setting) + step
        self._set(setting, min(max(value, limits[0]), limits[-1]))

    def toggle(self, setting: str) -> None:
        self._set(setting, not getattr(self.settings, setting))

    def type(self, character: str) -> None:
        """Type into the setting that is being changed or, if that takes no number, the length."""
        setting = self._numeric_setting()
        if character.isdecimal():
            # Only the guesses take two digits. Three are kept so that 100 is refused as 100.
            appends = setting == "guesses" and len(self._typed) < 3
            typed = self._typed + character if appends else character
            self._set(setting, int(typed), typed)
        elif not is_separator(character):
            self.paste(character)

    def paste(self, text: str) -> None:
        setting = self._numeric_setting()
        try:
            self._set(setting, read_setting(setting, text))
        except Refusal as refusal:
            self.refuse(str(refusal))

    def erase(self) -> None:
        if self.setting in LIMITS:
            typed = str(getattr(self.settings, self.setting))[:-1]
            self._set(self.setting, int(typed or 0), typed)

    def _numeric_setting(self) -> str:
        return self.setting if self.setting in LIMITS else "length"

    def _set(self, setting: str, value: int, typed: str = "") -> None:
        self._update(setting, self.settings.changed(**{setting: value}), typed)

    def _update(self, setting: str | None, settings: Settings, typed: str = "") -> None:
        with self._change():
            self.settings, self.setting, self._typed = settings, setting, typed
            self.continues = False

    def _preset(self, name: str) -> Settings:
        settings = Settings.of(PRESETS[name]).changed(hard=self.settings.hard)
        return settings.suited_to(self.code) if self.code else settings
