"""What can be played: the settings, their limits and the presets."""

from collections.abc import Mapping
from dataclasses import astuple, dataclass
from typing import Self

from mastermind_tui.game.dice import dice
from mastermind_tui.game.refusal import SettingRefusal

Code = tuple[int, ...]
# Numbers run from 1. The tenth is written and typed as 0, which follows 9 on a keyboard.
DIGITS = "1234567890"

LIMITS = {"length": range(1, 7), "guesses": range(1, 100), "symbols": range(2, 11)}
LABELS = {"length": "Pattern length", "guesses": "Number of guesses", "symbols": "Highest number"}


@dataclass(frozen=True)
class Rules:
    """Settings that can be played; any others raise a `SettingRefusal`."""

    length: int
    guesses: int
    symbols: int = 6
    repeats: bool = True
    hard: bool = False

    def __post_init__(self) -> None:
        for setting, allowed in LIMITS.items():
            if (value := getattr(self, setting)) not in allowed:
                raise out_of_limits(setting, str(value))
        if not self.repeats and self.length > self.symbols:
            raise SettingRefusal(
                "symbols",
                f"{self.length} numbers without repeats need at least {self.length} to choose "
                f"from, not {self.symbols}: add some, or allow repeats.",
            )

    @classmethod
    def of(cls, settings: Mapping[str, int]) -> Self:
        """Rules from all five settings by name, as `dataclasses.asdict` gives them."""
        length, guesses, symbols = (settings[setting] for setting in LIMITS)
        return cls(length, guesses, symbols, bool(settings["repeats"]), bool(settings["hard"]))

    @property
    def numbers(self) -> range:
        return range(1, self.symbols + 1)

    @property
    def preset(self) -> str | None:
        """The name of the preset with these settings, hard mode aside."""
        easy = (self.length, self.guesses, self.symbols, self.repeats, False)
        return next((name for name, rules in PRESETS.items() if astuple(rules) == easy), None)

    def allows(self, code: Code) -> bool:
        """Whether the computer could have hidden this code."""
        return (
            len(code) == self.length
            and all(number in self.numbers for number in code)
            and (self.repeats or not has_repeats(code))
        )

    def numbered_code(self, value: int) -> Code:
        """The lowest digits of the value in base `symbols`, as a code that may repeat."""
        places = reversed(range(self.length))
        return tuple(value // self.symbols**place % self.symbols + 1 for place in places)

    def number_of(self, code: Code) -> int:
        """The smallest value that `numbered_code` turns into this code."""
        return sum((number - 1) * self.symbols**place for place, number in enumerate(code[::-1]))

    def draw_code(self) -> Code:
        """One of the allowed codes, each as likely as any other."""
        if self.repeats:
            return tuple(dice.choices(self.numbers, k=self.length))
        return tuple(dice.sample(self.numbers, self.length))


def has_repeats(code: Code) -> bool:
    return len(set(code)) < len(code)


def out_of_limits(setting: str, shown: str) -> SettingRefusal:
    allowed = LIMITS[setting]
    return SettingRefusal(
        setting, f"{LABELS[setting]} cannot be {shown}: use {allowed[0]} to {allowed[-1]}."
    )


PRESETS = {
    "quick": Rules(length=3, guesses=3, repeats=False),
    "classic": Rules(length=4, guesses=10),
    "super": Rules(length=5, guesses=12, symbols=8),
}
