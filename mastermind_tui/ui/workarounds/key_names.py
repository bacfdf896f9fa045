"""Gives a key the name that bindings use for it, whatever the terminal and the layout send."""

import unicodedata

from textual import events

# What the standard layout of each script has where a US keyboard has its C.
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
    "ctrl+j": "enter",  # Enter arrives like this if it is typed before the game has started.
    "ctrl+h": "backspace",
}


def name_for_bindings(key: events.Key) -> str:
    """The key's name as bindings spell it, such as `h` for an H typed with Caps Lock on."""
    if key.is_printable:
        return key.key.lower().removeprefix("shift+")
    if _is_ctrl_c_in_another_script(key):
        return "ctrl+c"
    return _SAME_KEYS.get(key.key, key.key)


def _is_ctrl_c_in_another_script(key: events.Key) -> bool:
    """Whether the key is Ctrl+C on a layout that has another letter there, such as Greek's Psi.

    Most terminals send the same Ctrl+C on every layout. But one can be set up to report the
    layout's own letter, even though the game never asks for that.
    """
    modifiers, _, letter = key.key.rpartition("+")
    if modifiers != "ctrl" or len(letter) != 1:
        return False
    return unicodedata.name(letter, "") in _LETTERS_ON_THE_C_KEY
