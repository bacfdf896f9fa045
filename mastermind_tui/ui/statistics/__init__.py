"""The statistics screen, with its widgets."""
