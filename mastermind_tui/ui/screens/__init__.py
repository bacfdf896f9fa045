"""Each screen lays out its widgets, and turns keys and clicks into calls on a model."""
