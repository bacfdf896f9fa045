"""What can be played: the settings, their limits and the presets."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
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
    """A playable combination of settings. Creating an unplayable one raises a `SettingRefusal`."""

    length: int
    guesses: int
    symbols: int = 6  # How many different numbers there are.
    repeats: bool = True  # Whether the code may have a number twice.
    hard: bool = False  # Whether each guess must fit all the counts so far.

    def __post_init__(self) -> None:
        settings = vars(self)
        for setting, allowed in LIMITS.items():
            if settings[setting] not in allowed:
                raise out_of_limits(setting, str(settings[setting]))
        if not self.repeats and self.length > self.symbols:
            raise SettingRefusal(
                "symbols",
                f"{self.length} numbers without repeats need at least {self.length} to choose "
                f"from, not {self.symbols}: add some, or allow repeats.",
            )

    @classmethod
    def of(cls, settings: Mapping[str, int]) -> Self:
        """Rules from all five settings by name, as `dataclasses.asdict` gives them."""
        return cls(
            length=settings["length"],
            guesses=settings["guesses"],
            symbols=settings["symbols"],
            repeats=bool(settings["repeats"]),
            hard=bool(settings["hard"]),
        )

    @property
    def numbers(self) -> range:
        return range(1, self.symbols + 1)

    @property
    def preset(self) -> str | None:
        """The name of the preset with these settings, ignoring hard mode, or None if none has."""
        without_hard_mode = replace(self, hard=False) if self.hard else self
        for name, preset in PRESETS.items():
            if preset == without_hard_mode:
                return name
        return None

    def allows(self, code: Code) -> bool:
        """Whether the computer could have hidden this code."""
        return (
            len(code) == self.length
            and all(number in self.numbers for number in code)
            and (self.repeats or not has_repeats(code))
        )

    def code_at(self, index: int) -> Code:
        """The code at this index in the ascending list of all codes, including those with repeats.

        On the classic board, index 0 is 1111, index 1 is 1112, and index 6 is 1121. An index past
        the end wraps around to the start.
        """
        # The code is the index written in base `symbols`, with digits that run from 1 and not 0.
        from_the_right = []
        for _ in range(self.length):
            index, remainder = divmod(index, self.symbols)
            from_the_right.append(remainder + 1)
        return tuple(reversed(from_the_right))

    def index_of(self, code: Code) -> int:
        """The index of a code: the opposite of `code_at`."""
        # The code is read as a numeral in base `symbols`, with digits that run from 1 and not 0.
        index = 0
        for number in code:
            index = index * self.symbols + (number - 1)
        return index

    def draw_code(self) -> Code:
        """One of the allowed codes, each as likely as any other."""
        if self.repeats:
            return tuple(dice.choices(self.numbers, k=self.length))
        return tuple(dice.sample(self.numbers, self.length))


def has_repeats(code: Code) -> bool:
    return len(set(code)) < len(code)


def out_of_limits(setting: str, shown: str) -> SettingRefusal:
    """The refusal for a value outside this setting's limits. `shown` is the value as text."""
    allowed = LIMITS[setting]
    return SettingRefusal(
        setting, f"{LABELS[setting]} cannot be {shown}: use {allowed[0]} to {allowed[-1]}."
    )


PRESETS = {
    "quick": Rules(length=3, guesses=3, repeats=False),
    "classic": Rules(length=4, guesses=10),
    "super": Rules(length=5, guesses=12, symbols=8),
}
