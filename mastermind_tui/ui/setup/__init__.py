"""The setup screen, with its controls and the Friend dialog."""
