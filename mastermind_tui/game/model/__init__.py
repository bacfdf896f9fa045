"""What the screens subscribe to: play, the row, setup and the breaker."""

from mastermind_tui.game.model.play import GameModel

__all__ = ["GameModel"]
