"""`stats`: the statistics as text or as JSON.

A "record" holds the results under one set of rules, on one level of puzzles, or in one of the
dailies. A game had "help" if the player used a hint or Check in it.
"""

import json
import math
import sys
from collections.abc import Sequence
from dataclasses import asdict

from mastermind_tui.cli.arguments import Parser
from mastermind_tui.cli.output import is_utf_8, tell_news, warn
from mastermind_tui.game.text import wording
from mastermind_tui.storage.database import Database, default_path
from mastermind_tui.storage.statistics import NO_GAMES, Record, statistics

_LONGEST_BAR = 30
_MOST_BARS = 12  # With more bars than this, the empty ones are left out.
_LABEL_WIDTH = 16
_UNHELPED_BLOCK = "█"
_HELPED_BLOCK = "░"
# The daily puzzle's `length` and `symbols` change from day to day, so the JSON gives them as null.
_RULES_OF_DAILY_PUZZLE = {
    "length": None,
    "guesses": 1,
    "symbols": None,
    "repeats": True,
    "hard": False,
}


def stats(arguments: Sequence[str]) -> None:
    parser = Parser("stats", "Your results under each set of rules, in the daily and in puzzles.")
    parser.add_argument("--json", action="store_true", help="a list with an object for each")
    parser.add_argument("--plain", action="store_true", help="no bars, as for a screen reader")
    options = parser.parse_args(arguments)
    database = Database(default_path(), announce=warn)
    records = statistics(database)
    tell_news(database.take_news(), fatal=database.unusable)
    if options.json:
        print(json.dumps([_as_json(record) for record in records], indent=2))
    elif records:
        plain = options.plain or not is_utf_8(sys.stdout)
        print("\n\n".join(_as_text(record, plain=plain) for record in records))
    else:
        print(NO_GAMES)


def _as_json(record: Record) -> dict[str, object]:
    rules = asdict(record.rules) if record.rules else _RULES_OF_DAILY_PUZZLE
    return {
        "name": record.name,
        "daily": record.daily,
        "daily_puzzle": record.daily_puzzle,
        "puzzle": record.level.grade if record.level else None,
        **rules,
        "played": record.played,
        "won": record.won,
        "average_guesses": record.average_guesses,
        "current_streak": record.streak,
        "best_streak": record.best_streak,
        "played_with_help": record.played_with_help,
        "won_with_help": record.wins_with_help.total(),
        "wins_by_guesses": dict(sorted(record.wins.items())),
    }


def _as_text(record: Record, *, plain: bool) -> str:
    """The record's title, with its figures and its chart indented under it."""
    figures = _figures(record)
    lines = [label.ljust(_LABEL_WIDTH) + value for label, value in figures.items()]
    if record.won and not record.of_puzzles:
        lines += _wins_in_words(record) if plain else _chart(record)
    return "\n  ".join([record.title, *lines])


def _figures(record: Record) -> dict[str, str]:
    """The record's statistics as text, keyed by their labels, in the order of printing."""
    figures = {
        "Played": f"{record.played:,}",
        "Won": f"{record.won:,} ({wording.percent(record.won / record.played)})",
    }
    if not record.of_puzzles:
        average = record.average_guesses
        figures["Average guesses"] = f"{average:.2f}" if average else "-"
    figures["Streak"] = f"{record.streak:,}"
    figures["Best streak"] = f"{record.best_streak:,}"
    if record.played_with_help:
        helped_win_count = record.wins_with_help.total()
        figures["With help"] = f"{record.played_with_help:,} played, {helped_win_count:,} won"
    return figures


def _wins_in_words(record: Record) -> list[str]:
    """The chart for a screen reader, in lines such as `Won in 2 guesses: 5 games, 1 with help`."""
    lines = []
    for guess_count, win_count in sorted(record.wins.items()):
        line = f"Won in {wording.count(guess_count, 'guess')}: {wording.count(win_count, 'game')}"
        if helped_count := record.wins_with_help[guess_count]:
            line += f", {helped_count:,} with help"
        lines.append(line)
    return lines


def _chart(record: Record) -> list[str]:
    """A heading, and a bar for the games that were won in each number of guesses."""
    heading = "Guesses needed"
    if record.wins_with_help.total():
        heading += f" ({_HELPED_BLOCK} with help)"
    lines = [heading]
    most_wins = max(record.wins.values())
    for guess_count in _guess_counts_with_a_bar(record):
        win_count = record.wins[guess_count]
        bar = _bar(win_count, helped_count=record.wins_with_help[guess_count], most_wins=most_wins)
        lines.append(f"{guess_count:2} {bar} {win_count:,}")
    return lines


def _guess_counts_with_a_bar(record: Record) -> Sequence[int]:
    """The numbers of guesses that get a bar in the chart, in rising order.

    Normally every number from 1 up to the longest win gets a bar. If that would make too many bars,
    only the numbers that have wins get one.
    """
    most_guesses = max(record.wins)
    if most_guesses > _MOST_BARS:
        return sorted(record.wins)
    return range(1, most_guesses + 1)


def _bar(win_count: int, *, helped_count: int, most_wins: int) -> str:
    """A bar whose length shows `win_count`, on a scale where `most_wins` gives the longest bar.

    `helped_count` of the wins had help. That share of the bar is shaded, at its right end.
    """
    length = math.ceil(_LONGEST_BAR * win_count / most_wins)
    if not helped_count:
        return _UNHELPED_BLOCK * length
    shaded_length = math.ceil(length * helped_count / win_count)
    # Rounding up could shade the whole bar although some wins had no help. So one block is left
    # solid, provided that the bar has room for both kinds of block.
    if helped_count < win_count and length > 1:
        shaded_length = min(shaded_length, length - 1)
    return _UNHELPED_BLOCK * (length - shaded_length) + _HELPED_BLOCK * shaded_length
