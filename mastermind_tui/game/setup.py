"""The model of the setup screen: settings being chosen, which may not be playable yet."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict

from mastermind_tui.game.observable import Observable
from mastermind_tui.game.reading import is_separator, read_setting
from mastermind_tui.game.refusal import Refusal, SettingRefusal
from mastermind_tui.game.rules import LIMITS, PRESETS, Code, Rules, has_repeats
from mastermind_tui.game.state import Game

FIELDS = ("preset", *LIMITS, "repeats", "hard")


def settings_for_code(code: Code) -> dict[str, int]:
    """What a friend's code decides: the length, and repeats if it has any."""
    return {"length": len(code)} | ({"repeats": True} if has_repeats(code) else {})


def rules_for(settings: Mapping[str, int], code: Code | None) -> Rules:
    """Playable rules that also allow the friend's code, if there is one."""
    rules = Rules.of(settings)
    if code is None or rules.allows(code):
        return rules
    if len(code) != rules.length:
        raise SettingRefusal("length", f"The code that was set needs a length of {len(code)}.")
    if max(code) > rules.symbols:
        raise SettingRefusal("symbols", "The code that was set needs more symbols.")
    raise SettingRefusal("repeats", "The code that was set repeats a number: allow repeats.")


class SetupModel(Observable):
    def __init__(
        self,
        settings: Mapping[str, int],
        code: Code | None = None,
        unfinished: Sequence[Game] = (),
        *,
        wants_new: bool = False,
    ) -> None:
        super().__init__()
        self.settings = dict(settings)
        self.code = code
        self.field = "preset"
        self.unfinished = unfinished
        self.continues = bool(unfinished) and not wants_new  # what Enter does
        self._offered = 0
        self._typed = ""  # digits since the cursor came to this field

    def rules(self) -> Rules:
        """The chosen rules, or a `SettingRefusal` that says why they cannot be played."""
        return rules_for(self.settings, self.code)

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

    def choose_preset(self, name: str) -> None:
        self._update("preset", self._preset(name))

    def set(self, setting: str, value: int) -> None:
        self._update(setting, {setting: value})

    def move(self, step: int) -> None:
        with self._change():
            self.field = FIELDS[(FIELDS.index(self.field) + step) % len(FIELDS)]
            self._typed = ""

    def adjust(self, step: int, field: str | None = None) -> None:
        """Go to the next or previous value of a field, the cursor's unless given."""
        field = field or self.field
        if field == "preset":
            names = list(PRESETS)
            index = names.index(self.preset) + step if self.preset else min(step, 0)
            self.choose_preset(names[index % len(names)])
        elif limits := LIMITS.get(field):
            self.set(field, min(max(self.settings[field] + step, limits[0]), limits[-1]))
        else:
            self.set(field, not self.settings[field])

    def type(self, character: str) -> None:
        """Type a number into the cursor's field; from the presets, into the length."""
        field = "length" if self.field == "preset" else self.field
        if field not in LIMITS:
            if character == " ":
                self.adjust(1)
            else:
                self.refuse("This setting is yes or no: change it with ← or →.")
        elif character.isdecimal():
            # Only the guesses take two digits. Three are kept so that 100 is refused as 100.
            appends = field == "guesses" and len(self._typed) < 3
            self._enter(field, (self._typed if appends else "") + character)
        elif not is_separator(character):
            self.paste(character)

    def paste(self, text: str) -> None:
        field = self.field if self.field in LIMITS else "length"
        try:
            self.set(field, read_setting(field, text))
        except Refusal as refusal:
            self.refuse(str(refusal))

    def erase(self) -> None:
        if self.field in LIMITS:
            self._enter(self.field, str(self.settings[self.field])[:-1])

    def _enter(self, field: str, typed: str) -> None:
        self._update(field, {field: int(typed or 0)}, typed)

    def _update(self, field: str, settings: Mapping[str, int], typed: str = "") -> None:
        with self._change():
            self.settings.update(settings)
            self.field, self._typed, self.continues = field, typed, False

    def _preset(self, name: str) -> dict[str, int]:
        settings = asdict(PRESETS[name]) | {"hard": self.settings["hard"]}
        return settings | (settings_for_code(self.code) if self.code else {})
