"""What the command line asks of a front end."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from mastermind_tui.game.rules import PRESETS, Code, Rules
from mastermind_tui.game.settings import Settings
from mastermind_tui.game.state import Game


@dataclass(frozen=True)
class Launch:
    # The settings that were given as flags, by name, such as `{"length": 4}`.
    given: Mapping[str, int] = field(default_factory=dict)
    code: Code | None = field(default=None, repr=False)  # The code that a friend has set.
    ready_made: Game | None = None  # A daily, a challenge or a puzzle.
    opens: Literal["course", "ladder"] | None = None  # What to open in place of a game.

    @property
    def settings(self) -> Settings:
        """The quick preset's settings, overridden by the flags and adapted to any friend's code."""
        return self.settings_over(PRESETS["quick"])

    def settings_over(self, rules: Rules) -> Settings:
        """The settings of these rules, overridden by the flags and adapted to any friend's code."""
        settings = Settings.of(rules).changed(**self.given)
        return settings.suited_to(self.code) if self.code else settings

    @property
    def missing(self) -> list[str]:
        """Which of the length and the guesses must still be asked for. The rest have defaults."""
        decided_settings = set(self.given)
        if self.code:
            decided_settings.add("length")
        return [setting for setting in ("length", "guesses") if setting not in decided_settings]
