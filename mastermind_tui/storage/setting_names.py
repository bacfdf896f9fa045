"""The names under which settings are stored, and what a player would call them."""

from collections.abc import Iterable
from dataclasses import fields

from mastermind_tui.game.rules import Rules

# A finished lesson is stored as a setting whose name is this prefix followed by the lesson's key.
LESSON_PREFIX = "lesson "
# The rules that the player chose last are stored as one setting for each of these names.
RULE_NAMES = tuple(field.name for field in fields(Rules))

_LESSONS = "your progress in the lessons"
_THEME = "your theme"
_RULES = "your last rules"
_OTHERS = "small settings such as whether Check stays on"


def in_words(names: Iterable[str]) -> list[str]:
    """Describe these settings in phrases such as `your theme`, the most important first.

    Settings of the same kind, such as all the lessons, share one phrase.
    """
    phrases = {_phrase_for(name) for name in names}
    return [phrase for phrase in (_LESSONS, _THEME, _RULES, _OTHERS) if phrase in phrases]


def _phrase_for(name: str) -> str:
    if name.startswith(LESSON_PREFIX):
        return _LESSONS
    if name in RULE_NAMES:
        return _RULES
    return _THEME if name == "theme" else _OTHERS
