"""The daily game, whose code is the same for everyone on a date, and the reading of dates."""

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
_DATE_FORMS = (
    "%Y %m %d",  # 2026 12 25
    "%d %m %Y",  # 25 12 2026
    "%m %d %Y",  # 12 25 2026
    "%d %B %Y",  # 25 December 2026
    "%d %b %Y",  # 25 Dec 2026
    "%B %d %Y",  # December 25 2026
    "%b %d %Y",  # Dec 25 2026
)
_RUN_TOGETHER = r"(\d{4})(\d\d)(\d\d)"  # 20261225


def daily_game(day: date | None = None, *, hard: bool = False) -> Game:
    """The daily game for this day, or for today if no day is given.

    The game's ID is made from the date, so opening a day again does not store a second game.
    """
    day = playable_day(day)
    rules = replace(PRESETS["classic"], hard=hard)
    # The hash serves as an index, which wraps around the list of codes. Changing the hashed text
    # would change the code of every day, including past days.
    code = rules.code_at(digest(f"mastermind-tui daily {day}"))
    return Game(rules, code, day=day, id=f"daily {day}")


def playable_day(day: date | None) -> date:
    """The day that was asked for, or today if none was. A day in the future is refused."""
    today = clock.now().date()
    if day is None:
        return today
    if day > today:
        raise Refusal(f"{day} is in the future: use {today} or an earlier day.")
    return day


def digest(text: str) -> int:
    """A hash of the text, as a large number that is the same on every machine."""
    # `hashlib` is imported here because it takes half a megabyte of memory, and an ordinary game
    # never calls this function.
    import hashlib

    return int.from_bytes(hashlib.sha256(text.encode()).digest())


def read_day(text: str) -> date:
    """Reads a date such as `2026-12-25`, `25 Dec 2026` or `yesterday`.

    The year must have four digits. Raises a `Refusal` if the text is not a date, or if it could
    mean two dates, as `03/04/2026` could.
    """
    spaced = " ".join(words(tidy(text))).lower()
    if spaced in _DAYS_AGO:
        return clock.now().date() - timedelta(days=_DAYS_AGO[spaced])
    days = _possible_days(spaced)
    if not days:
        raise Refusal(f"{wording.quoted(text)} is not a date: use YYYY-MM-DD, as in 2026-03-01.")
    if len(days) > 1:
        alternatives = wording.listing(sorted(days), "or")
        shown = wording.quoted(text)
        raise Refusal(f"{shown} has its day and month in doubt: use {alternatives}.")
    return days.pop()


def _possible_days(spaced: str) -> set[date]:
    """Every date that the text could mean. Its parts must be separated by single spaces."""
    if run_together := re.fullmatch(_RUN_TOGETHER, spaced):
        spaced = " ".join(run_together.groups())
    days = set()
    for form in _DATE_FORMS:
        with suppress(ValueError):
            days.add(datetime.strptime(spaced, form).date())
    return days
