"""A data folder with 100,000 games, beside one with a single game."""

import os
from dataclasses import replace
from pathlib import Path

from mastermind_tui.game.dice import dice
from mastermind_tui.game.rules import PRESETS
from mastermind_tui.game.state import Game
from mastermind_tui.storage.database import Database
from mastermind_tui.storage.game_rows import to_row
from tests.benchmarks.measure import launch, report, report_ratio, response
from tests.support.terminal import Terminal

GAMES, ROUNDS = 100_000, 21
NO_SLOWER = 1.1  # two runs of the same thing differ by up to a tenth
AS_TODAY = {"today": 0.97, "noise": 0.1}


def run():
    homes = [_home_with(games) for games in (GAMES, 1)]
    launches = [[launch("Start", **home) for home in homes] for _ in range(ROUNDS)]
    report_ratio("launch with 100,000 games", launches, "ms", NO_SLOWER, **AS_TODAY)
    flags = "--preset classic --guesses 99 --code 6666"
    with Terminal(flags, **homes[0]) as full, Terminal(flags, **homes[1]) as fresh:
        full.sees("Guess #1")
        fresh.sees("Guess #1")
        guesses = [
            [response(side, "1122\r", f"Guess #{number}") for side in (full, fresh)]
            for number in range(2, 2 + 3 * ROUNDS)
        ]
        report_ratio("a guess with 100,000 games", guesses, "ms", NO_SLOWER, **AS_TODAY)
        report("statistics with 100,000 games", round(response(full, "s", "played")), "ms", 500)
    with Terminal(**homes[0]) as full:
        full.sees("Start")
        response(full, "l", "Practice")
        report("Practice with 100,000 games", round(response(full, "6", "Looking")), "ms", 1000)
        report("  a key meanwhile", round(response(full, "\x1b", "Play classic")), "ms", 500)
    with Terminal(**homes[0]) as full:
        full.sees("Start")
        response(full, "l", "Practice")
        report(
            "  Practice until its first position", round(response(full, "6", "1 of 5")), "ms", 1000
        )


def _home_with(games):
    home = Path(os.environ["MASTERMIND_TUI_HOME"]) / str(games)
    dice.seed(0)
    kinds = [_finished_row() for _ in range(min(games, 1000))]
    rows = (
        dice.choice(kinds) | {"id": os.urandom(12).hex(), "salt": number, "updated": number}
        for number in range(games)
    )
    values = ", ".join(f":{column}" for column in kinds[0])
    statement = f"INSERT INTO games ({', '.join(kinds[0])}) VALUES ({values})"
    database = Database(home / "games.sqlite3")
    assert database.write(lambda connection: connection.executemany(statement, rows).rowcount)
    return {"MASTERMIND_TUI_HOME": str(home)}


def _finished_row():
    game = Game.deal(dice.choice(list(PRESETS.values())))
    while not game.over:
        game = game.play(game.code if dice.random() < 0.2 else game.rules.draw_code())
    return to_row(replace(game, helped=dice.random() < 0.1))
