"""Settings that are still being chosen, and so may not be playable."""

from dataclasses import asdict, dataclass, replace
from typing import Any, Self

from mastermind_tui.game.refusal import SettingRefusal
from mastermind_tui.game.rules import Code, Rules, has_repeats


@dataclass(frozen=True)
class Settings:
    """The same five fields as `Rules`, but with any values."""

    length: int
    guesses: int
    symbols: int
    repeats: bool
    hard: bool

    @classmethod
    def of(cls, rules: Rules) -> Self:
        return cls(**asdict(rules))

    def value_of(self, setting: str) -> int:
        """The value of the setting with this name."""
        values: dict[str, int] = vars(self)
        return values[setting]

    def changed(self, **values: Any) -> Self:
        """A copy of these settings, in which the named settings have the given values."""
        return replace(self, **values)

    def suited_to(self, code: Code) -> Self:
        """The settings with the length of a friend's code, allowing repeats if the code has any."""
        return replace(self, length=len(code), repeats=self.repeats or has_repeats(code))

    def rules(self, code: Code | None = None) -> Rules:
        """These settings as `Rules`.

        Raises a `SettingRefusal` if the settings cannot be played, or if they do not allow `code`,
        the code that a friend has set.
        """
        rules = Rules.of(vars(self))
        if code is None or rules.allows(code):
            return rules
        if len(code) != rules.length:
            raise SettingRefusal("length", f"The code that was set needs a length of {len(code)}.")
        if max(code) > rules.symbols:
            raise SettingRefusal("symbols", "The code that was set needs higher numbers.")
        raise SettingRefusal("repeats", "The code that was set repeats a number: allow repeats.")
