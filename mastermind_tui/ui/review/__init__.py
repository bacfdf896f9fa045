"""The review screen, with its widgets."""
