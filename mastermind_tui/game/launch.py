"""What the command line asks of a front end."""

from dataclasses import asdict, dataclass, field

from mastermind_tui.game.rules import PRESETS, Code
from mastermind_tui.game.state import Game


@dataclass(frozen=True)
class Launch:
    given: dict[str, int] = field(default_factory=dict)  # settings, by name
    code: Code | None = field(default=None, repr=False)  # set by a friend
    puzzle: Game | None = None  # a daily or a challenge

    @property
    def settings(self) -> dict[str, int]:
        return asdict(PRESETS["quick"]) | self.given

    @property
    def missing(self) -> list[str]:
        """What must be asked before play can start."""
        return [setting for setting in ("length", "guesses") if setting not in self.given]
