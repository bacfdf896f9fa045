import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from mastermind_tui.game.rules import Rules
from mastermind_tui.game.state import Game
from mastermind_tui.game.text.wording import digits
from mastermind_tui.storage.saver import Saver, open_game
from mastermind_tui.storage.store import Store
from tests.support.games import CLASSIC, code, facts_in, game_of


def puzzle_of(secret="1215", rows="1122 3344 1216", grade="easy"):
    rules = replace(CLASSIC, length=len(secret), guesses=len(rows.split()) + 1)
    return game_of(secret, rows, rules, grade=grade)


def posted_puzzle(secret="042", rows="682 614 206 738 380"):
    board = Rules(len(secret), guesses=1, symbols=10)
    puzzle = Game.puzzle(board, code(secret), [code(row) for row in rows.split()])
    return replace(puzzle, id=f"posted {secret} {rows}")


def window(game, store=None):
    """The model and the saver of one more running program."""
    store = store or Store()
    model = open_game(store, game)
    return model, Saver(model, store)


def guesses(game):
    return " ".join(digits(turn.guess) for turn in game.turns)


def fixture(file_format):
    return Path(__file__).with_name(f"format-{file_format}.sqlite3").read_bytes()


def install(store, content):
    store.database.path.parent.mkdir(exist_ok=True)
    store.database.path.write_bytes(content)


def run_sql(store, statement):
    with closing(sqlite3.connect(store.database.path)) as connection, connection:
        return connection.execute(statement).fetchall()


@contextmanager
def locked(store):
    with closing(sqlite3.connect(store.database.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


def toggle(model, mark):
    """Makes a mark on a square that has none, or takes that mark back."""
    onwards = mark.is_positive == (mark in facts_in(model.marks))
    model.step_square(mark._replace(is_positive=True), 1 if onwards else -1)
