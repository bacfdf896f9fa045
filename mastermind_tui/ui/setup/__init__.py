"""The setup screen, with its controls and its two dialogs: Daily and Friend."""
