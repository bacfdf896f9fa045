"""The daily code: the same for everyone on a calendar date."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta

from mastermind_tui.game import clock
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import PRESETS
from mastermind_tui.game.state import Game
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.reading import tidy, words

_DAYS_AGO = {"today": 0, "yesterday": 1, "tomorrow": -1}
_DATE_FORMS = ("%Y %m %d", "%d %m %Y", "%m %d %Y", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")


def daily_game(day: date | None = None, *, hard: bool = False) -> Game:
    """The game of a day, today's unless given. Its ID is the day, so it is stored once."""
    started = clock.now()
    day = day or started.date()
    if day > started.date():
        raise Refusal(f"{day} is in the future: use {started.date()} or an earlier day.")
    rules = replace(PRESETS["classic"], hard=hard)
    # Changing this changes every day's code, past ones included.
    value = digest(f"mastermind-tui daily {day}")
    return Game(rules, rules.numbered_code(value), day=day, started=started, id=f"daily {day}")


def digest(text: str) -> int:
    import hashlib  # It takes half a megabyte, and an ordinary game needs none of it.

    return int.from_bytes(hashlib.sha256(text.encode()).digest())


def read_day(text: str) -> date:
    """A date with its year in full, in any everyday form that has only one meaning."""
    spaced = " ".join(words(tidy(text))).lower()
    if spaced in _DAYS_AGO:
        return clock.now().date() - timedelta(days=_DAYS_AGO[spaced])
    if run_together := re.fullmatch(r"(\d{4})(\d\d)(\d\d)", spaced):
        spaced = " ".join(run_together.groups())
    days = set()
    for form in _DATE_FORMS:
        with suppress(ValueError):
            days.add(datetime.strptime(spaced, form).date())
    if len(days) > 1:
        readings = wording.listing(sorted(days), "or")
        raise Refusal(f"{wording.quoted(text)} has its day and month in doubt: use {readings}.")
    if not days:
        raise Refusal(f"{wording.quoted(text)} is not a date: use YYYY-MM-DD, as in 2026-03-01.")
    return days.pop()
