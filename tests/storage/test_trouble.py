import random
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from mastermind_tui.game.model import GameModel
from mastermind_tui.storage import database
from mastermind_tui.storage.saver import Saver
from mastermind_tui.storage.statistics import statistics
from mastermind_tui.storage.store import Store
from tests.support.games import game_of

GOOD_FILE = Path(__file__).with_name("format-1.sqlite3").read_bytes()


def use_everything(store):
    """All that a sitting does with the store. Returns what the player is told."""
    store.last_rules(), store.last_theme(), store.unfinished()
    store.remember({"theme": "dark"})
    model = GameModel(*store.current(store.puzzle(game_of("1215"))))
    Saver(model, store)
    model.submit_text("1122")
    model.submit_text("1215")
    assert model.game.won
    for record in statistics(store.database):
        assert record.figures
        record.bars(20)
    store.finished()
    return store.database.take_news()


def run_sql(store, statement):
    with closing(sqlite3.connect(store.database.path)) as connection, connection:
        connection.execute(statement)


@pytest.mark.parametrize(
    "content",
    [b"not a database" * 99, GOOD_FILE[:5000], GOOD_FILE[:100] + bytes(len(GOOD_FILE) - 100)],
    ids=["foreign", "cut short", "zeroed"],
)
def test_a_damaged_file_is_set_aside_and_saving_goes_on(store, home, content):
    home.mkdir()
    store.database.path.write_bytes(content)
    [news] = use_everything(store)
    [aside] = home.glob("*.damaged-*")
    assert str(aside) in news
    assert aside.read_bytes() == content
    assert len(store.finished()) == 1


def test_no_flipped_bytes_stop_play(tmp_path):
    random.seed(0)
    used = [index for index, byte in enumerate(GOOD_FILE) if byte]
    for trial in range(150):
        content = bytearray(GOOD_FILE)
        for index in random.sample(used, 3):
            content[index] = random.randrange(256)
        path = tmp_path / f"{trial}.sqlite3"
        path.write_bytes(content)
        assert len(use_everything(Store(database.Database(path)))) <= 3


def test_one_senseless_game_does_not_take_the_others_with_it(store):
    store.save(game_of("1215", "1122", id="bad"))
    store.save(good := game_of("3456", "1122"))
    run_sql(store, "UPDATE games SET code = '9999' WHERE id = 'bad'")
    assert store.unfinished() == store.unfinished() == [good]
    assert len(store.database.take_news()) == 1


def test_a_file_from_a_newer_version_is_left_untouched(store, home):
    store.save(game_of("1215", "1122"))
    run_sql(store, "PRAGMA user_version = 99")
    before = store.database.path.read_bytes()
    [news] = use_everything(store)
    assert "newer version" in news
    assert str(store.database.path) in news
    assert [file.read_bytes() for file in home.iterdir()] == [before]


def test_a_folder_that_cannot_be_made(store, home):
    home.write_text("in the way")
    [news] = use_everything(store)
    assert news == f"Games are not being saved in {store.database.path}: File exists."


@pytest.mark.parametrize(
    ("pragma", "cause"), [("query_only = 1", "readonly"), ("max_page_count = 1", "disk is full")]
)
def test_a_read_only_or_full_disk(store, home, monkeypatch, pragma, cause):
    def connect(*arguments, real=sqlite3.connect, **options):
        connection = real(*arguments, **options)
        connection.execute(f"PRAGMA {pragma}")
        return connection

    monkeypatch.setattr(sqlite3, "connect", connect)
    [news] = use_everything(store)
    assert cause in news
    assert not list(home.glob("*.damaged-*"))


def test_games_that_met_a_lock_can_be_continued_and_are_stored_later(store, monkeypatch):
    monkeypatch.setattr(database, "_PATIENCE", 0)
    store.save(game := game_of("1215", "1122"))
    saver = Saver(model := GameModel(game), store)
    with closing(sqlite3.connect(store.database.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        model.submit_text("1215")
        model.start(game_of("3456"))
        model.submit_text("1111")
        assert store.unfinished() == [model.game]
    [news] = store.database.take_news()
    assert "locked" in news
    saver.flush()
    assert ([game.won for game in Store().finished()], Store().unfinished()) == (
        [True],
        [model.game],
    )
    run_sql(store, "PRAGMA user_version = 99")
    model.submit_text("2222")
    assert "newer version" in store.database.take_news()[0]
