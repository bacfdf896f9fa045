"""Widgets subscribe to a model and draw it. They keep no game state."""
