"""The widgets that several screens share. They follow a model, and keep no game state."""
