"""The daily code: the same for everyone on a calendar date."""

import hashlib
import re
from contextlib import suppress
from dataclasses import replace
from datetime import date

from mastermind_tui.game import clock, wording
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import PRESETS
from mastermind_tui.game.state import Game


def daily_game(day: date | None = None, *, hard: bool = False) -> Game:
    """The puzzle of a day, today's unless given. Its ID is the day, so it is stored once."""
    started = clock.now()
    day = day or started.date()
    if day > started.date():
        raise Refusal(f"{day} is in the future: use {started.date()} or an earlier day.")
    rules = replace(PRESETS["classic"], hard=hard)
    # Changing this changes every day's code, past ones included.
    value = int.from_bytes(hashlib.sha256(f"mastermind-tui daily {day}".encode()).digest())
    return Game(rules, rules.numbered_code(value), day=day, started=started, id=f"daily {day}")


def read_day(text: str) -> date:
    if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        with suppress(ValueError):
            return date.fromisoformat(text)
    raise Refusal(f"{wording.quoted(text)} is not a date: use YYYY-MM-DD, as in 2026-03-01.")
