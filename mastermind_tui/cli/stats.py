"""`stats`: the statistics as text or as JSON."""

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

_BAR_WIDTH = 29
_MOST_BARS = 12  # With more bars than this, the empty ones are left out.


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
    else:
        plain = options.plain or not is_utf_8(sys.stdout)
        print("\n\n".join(_as_text(record, plain=plain) for record in records) or NO_GAMES)


def _as_json(record: Record) -> dict[str, object]:
    return {
        "name": record.name,
        "daily": record.daily,
        "puzzle": record.level.grade if record.level else None,
        **asdict(record.rules),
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
    lines = [f"{label:16}{value}" for label, value in _figures(record).items()]
    if record.won and not record.level:
        lines += _wins_in_words(record) if plain else _chart(record)
    return "\n  ".join([record.name, *lines])


def _figures(record: Record) -> dict[str, str]:
    figures = {
        "Played": f"{record.played:,}",
        "Won": f"{record.won:,} ({wording.percent(record.won / record.played)})",
    }
    if not record.level:
        average = record.average_guesses
        figures["Average guesses"] = f"{average:.2f}" if average else "-"
    figures["Streak"] = f"{record.streak:,}"
    figures["Best streak"] = f"{record.best_streak:,}"
    if record.played_with_help:
        won = record.wins_with_help.total()
        figures["With help"] = f"{record.played_with_help:,} played, {won:,} won"
    return figures


def _wins_in_words(record: Record) -> list[str]:
    lines = []
    for guesses, wins in sorted(record.wins.items()):
        line = f"Won in {wording.count(guesses, 'guess')}: {wording.count(wins, 'game')}"
        helped = record.wins_with_help[guesses]
        lines.append(f"{line}, {helped:,} with help" if helped else line)
    return lines


def _chart(record: Record) -> list[str]:
    def bar(block: str, games: int) -> str:
        return block * math.ceil(_BAR_WIDTH * games / max(record.wins.values()))

    most = max(record.wins)
    lines = ["Guesses needed (░ with help)" if record.wins_with_help.total() else "Guesses needed"]
    for guesses in range(1, most + 1) if most <= _MOST_BARS else sorted(record.wins):
        wins, helped = record.wins[guesses], record.wins_with_help[guesses]
        lines.append(f"{guesses:2} {bar('█', wins - helped)}{bar('░', helped)} {wins:,}")
    return lines
