"""What the screens subscribe to: play, the row, setup and the breaker."""
