"""Gives a key the name that bindings use for it, whatever the terminal and the layout send."""

import unicodedata

from textual import events

# These are the letters that other scripts' standard layouts have on the key of a US keyboard's C.
_LETTERS_ON_THE_C_KEY = (
    "ARABIC LETTER WAW WITH HAMZA ABOVE",
    "ARABIC LETTER ZAIN",  # This is on the Persian layout.
    "ARMENIAN SMALL LETTER CHA",
    "CYRILLIC SMALL LETTER ES",
    "CYRILLIC SMALL LETTER HARD SIGN",  # This is on the Bulgarian layout.
    "GEORGIAN LETTER CAN",
    "GREEK SMALL LETTER PSI",
    "HANGUL LETTER CHIEUCH",
    "HEBREW LETTER BET",
    "THAI CHARACTER SARA AE",
)
_SAME_KEYS = {
    # An Enter that is typed while the game is still launching arrives as Ctrl+J.
    "ctrl+j": "enter",
    "ctrl+h": "backspace",
}


def name_for_bindings(key: events.Key) -> str:
    """The key's name as bindings spell it, such as `h` for an H typed with Shift or Caps Lock."""
    if key.is_printable:
        return key.key.lower().removeprefix("shift+")
    if _is_ctrl_c_in_another_script(key):
        return "ctrl+c"
    return _SAME_KEYS.get(key.key, key.key)


def _is_ctrl_c_in_another_script(key: events.Key) -> bool:
    """Whether the key is Ctrl with the C key, on a layout where that key has another letter.

    Most terminals send the same Ctrl+C on every layout. But a user can set up a terminal to report
    the layout's own letter, so that a Greek layout sends Ctrl+Psi.
    """
    modifiers, _, letter = key.key.rpartition("+")
    if modifiers != "ctrl" or len(letter) != 1:
        return False
    return unicodedata.name(letter, "") in _LETTERS_ON_THE_C_KEY
