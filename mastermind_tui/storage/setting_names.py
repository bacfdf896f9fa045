"""The names under which settings are stored, and what a player would call them."""

from collections.abc import Iterable
from dataclasses import fields

from mastermind_tui.game.rules import Rules

LESSON_PREFIX = "lesson "  # A lesson that is done is stored as this, followed by its key.
RULE_NAMES = tuple(field.name for field in fields(Rules))  # The last rules are stored under these.

_LESSONS = "your progress in the lessons"
_THEME = "your theme"
_RULES = "your last rules"
_OTHERS = "small settings such as whether Check stays on"


def in_words(names: Iterable[str]) -> list[str]:
    """Describe these settings for a player, as in `your theme`, with the most valued first."""
    meanings = {_meaning(name) for name in names}
    return [meaning for meaning in (_LESSONS, _THEME, _RULES, _OTHERS) if meaning in meanings]


def _meaning(name: str) -> str:
    if name.startswith(LESSON_PREFIX):
        return _LESSONS
    if name in RULE_NAMES:
        return _RULES
    return _THEME if name == "theme" else _OTHERS
