"""What the command line asks of a front end."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from mastermind_tui.game.rules import PRESETS, Code, Rules
from mastermind_tui.game.settings import Settings
from mastermind_tui.game.state import Game


@dataclass(frozen=True)
class Launch:
    given: Mapping[str, int] = field(default_factory=dict)  # the flags for rules, by name
    code: Code | None = field(default=None, repr=False)  # set by a friend
    ready_made: Game | None = None  # a daily, a challenge or a puzzle

    @property
    def settings(self) -> Settings:
        return self.settings_over(PRESETS["quick"])

    def settings_over(self, rules: Rules) -> Settings:
        """These rules, with whatever the flags and the friend's code decide."""
        settings = Settings.of(rules).changed(**self.given)
        return settings.suited_to(self.code) if self.code else settings

    @property
    def missing(self) -> list[str]:
        """What must be asked before play can start."""
        decided = {*self.given, "length"} if self.code else self.given
        return [setting for setting in ("length", "guesses") if setting not in decided]
