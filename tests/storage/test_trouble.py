import errno
import json
import os
import sqlite3
from dataclasses import asdict
from datetime import date
from pathlib import Path

import pytest

from mastermind_tui.game.challenge import challenge_game, challenge_id
from mastermind_tui.game.daily import daily_game
from mastermind_tui.game.daily_puzzle import daily_puzzle
from mastermind_tui.game.dice import dice
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.state import Origin
from mastermind_tui.storage import database
from mastermind_tui.storage.game_rows import to_row
from mastermind_tui.storage.saver import Saver
from mastermind_tui.storage.schema import FORMAT
from mastermind_tui.storage.statistics import daily_status, record_of, statistics
from mastermind_tui.storage.store import Store
from tests.storage.helpers import (
    fixture,
    guesses,
    install,
    locked,
    posted_puzzle,
    puzzle_of,
    run_sql,
    toggle,
    window,
)
from tests.support.games import SUPER, cross, facts_in, game_of, played

PAGE = 4096
GOOD_FILE = fixture(FORMAT)


def use_everything(store):
    """All that a sitting does with the store. Returns what the player is told."""
    store.last_rules(), store.setting("theme"), store.unfinished(), store.has_finished_classic()
    daily_status(store.database)
    store.remember({"theme": "dark"})
    model = GameModel(*store.current(store.game_to_open(game_of("1215"))))
    Saver(model, store)
    model.submit_text("1122")
    model.submit_text("1215")
    assert model.game.won
    for record in statistics(store.database):
        assert record.name
        json.dumps([record.average_guesses, record.wins])
    record_of(store.database, model.game)
    store.latest_finished()
    return store.database.take_news()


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
    assert len(store.latest_finished()) == 1


@pytest.mark.parametrize("file_format", range(1, FORMAT + 1))
def test_no_flipped_bytes_stop_play(tmp_path, file_format):
    dice.seed(0)
    good = fixture(file_format)
    used = [index for index, byte in enumerate(good) if byte]
    for trial in range(50):
        content = bytearray(good)
        for index in dice.sample(used, 3):
            content[index] = dice.randrange(256)
        path = tmp_path / f"{trial}.sqlite3"
        path.write_bytes(content)
        assert len(use_everything(Store(database.Database(path)))) <= 3


def test_one_unreadable_game_does_not_take_the_others_with_it(store):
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


def test_games_that_met_a_lock_can_be_continued_and_are_stored_later(store, impatient):
    store.save(game := game_of("1215", "1122"))
    saver = Saver(model := GameModel(game), store)
    with locked(store):
        model.submit_text("1215")
        model.start(game_of("3456"))
        model.submit_text("1111")
        assert store.unfinished() == [model.game]
    [news] = store.database.take_news()
    assert "locked" in news
    saver.flush()
    assert ([game.won for game in Store().latest_finished()], Store().unfinished()) == (
        [True],
        [model.game],
    )
    run_sql(store, "PRAGMA user_version = 99")
    model.submit_text("2222")
    assert "newer version" in store.database.take_news()[0]


def test_trouble_that_returns_is_told_again_and_so_is_what_stays_unsaved(store, impatient):
    store.save(game := game_of("1215", "1122"))
    model, saver = window(game, store)
    with locked(store):
        model.submit_text("3344")
        assert len(store.database.take_news()) == 1
        model.submit_text("4455")
        assert store.database.take_news() == []
    model.submit_text("5566")
    with locked(store):
        model.submit_text("1215")
        assert "locked" in store.database.take_news()[0]
        store.remember({"theme": "light"})
        saver.flush()
        assert store.parting_news() == [
            f"Changes to 1 game and your settings could not be saved in {store.database.path}: "
            "database is locked."
        ]
    assert store.parting_news() == []
    assert (Store().last_finished(), Store().setting("theme")) == (model.game, "light")


def test_trouble_that_returns_after_a_good_read_is_told_again(store, impatient):
    store.save(game_of("1215", "1122"))
    for _ in range(2):
        with locked(store):
            store.unfinished()
        assert len(store.database.take_news()) == 1
        assert store.unfinished()


@pytest.mark.parametrize("then", [lambda model: None, lambda model: model.submit_text("2222")])
def test_dropping_an_unsaved_guess_is_told(store, impatient, then):
    store.save(game := game_of("1215", "1122"))
    (model, _), (other, _) = window(game, store), window(game)
    with locked(store):
        model.submit_text("3344")
        model.submit_text("4455")
    store.database.take_news()
    other.submit_text("5566")
    then(model)
    assert store.parting_news() == [
        "Your game (Classic) moved on in another window, "
        "so 2 unsaved guesses had to be dropped: 3344 and 4455."
    ]
    assert guesses(*store.unfinished()) == "1122 5566"


def test_marks_that_met_a_lock_are_stored_later(store, impatient):
    store.save(game := game_of("1215", "1122"))
    model, _ = window(game, store)
    toggle(model, cross(1, 1))
    with locked(store):
        toggle(model, cross(1, 1))
        toggle(model, cross(2, 2))
    assert set(facts_in(store.current(game).marks)) == {cross(2, 2)}
    store.flush()
    assert set(facts_in(Store().current(game).marks)) == {cross(2, 2)}


def test_results_of_practice_that_met_a_lock_are_stored_later(store, impatient):
    store.save(game := game_of("1215", "1122 1122 1215"))
    puzzle = puzzle_of().resign()
    with locked(store):
        store.save(puzzle)
        store.remember_practice(Origin(puzzle.id, 4), True)
        store.remember_practice(Origin(game.id, 2), False)
        assert store.parting_news()[-1].startswith(
            "Changes to 1 game and your results in Practice could not be saved"
        )
    results = {(puzzle.id, 4): True, (game.id, 2): False}
    assert (store.practised(), store.to_practise()) == (results, [game])
    assert store.parting_news() == []
    assert (Store().practised(), Store().to_practise()) == (results, [game])


def test_a_position_that_retires_while_writes_fail_does_not_come_back(store, impatient):
    store.save(puzzle := puzzle_of().resign())
    store.remember_practice(Origin(puzzle.id, 4), False)
    assert store.to_practise() == [puzzle]
    with locked(store):
        store.remember_practice(Origin(puzzle.id, 4), True)
    assert store.to_practise() == []
    store.remember({"theme": "light"})
    assert Store().to_practise() == []


def test_only_puzzles_of_the_ladder_that_wait_count_on_it(store, impatient):
    store.remember({"theme": "dark"})
    with locked(store):
        for game in (game_of("1215", "1215"), posted_puzzle(), daily_puzzle(), puzzle_of()):
            store.save(game.resign())
    assert [result.level for result in store.puzzle_results()] == [puzzle_of().ladder_level]


def test_a_challenge_whose_result_is_unsaved_does_not_count_twice(store, impatient):
    identifier = challenge_id(game_of("1215"))
    store.remember({"theme": "dark"})
    with locked(store):
        store.save(played(challenge_game(identifier), "1215"))
        assert not store.game_to_open(challenge_game(identifier)).counted


@pytest.fixture
def pages(store):
    """Stores 2,000 wins and a theme. Gives the numbers, from 0, of the pages that hold a text."""
    row = to_row(game_of("1215", "1122 1215"))
    statement = f"INSERT INTO games ({', '.join(row)}) VALUES (:{', :'.join(row)})"
    rows = (row | {"id": f"game {number}"} for number in range(2000))

    def insert(connection):
        connection.execute("PRAGMA secure_delete = 1")  # or some builds leave stale copies behind
        connection.executemany(statement, rows)

    store.database.write(insert)
    store.remember({"theme": "light"})
    content = store.database.path.read_bytes()
    pages = [content[start : start + PAGE] for start in range(0, len(content), PAGE)]
    return lambda text: [number for number, page in enumerate(pages) if text in page]


def zero_page(store, number):
    """Returns what it held."""
    content = store.database.path.read_bytes()
    start, end = number * PAGE, (number + 1) * PAGE
    install(store, content[:start] + bytes(PAGE) + content[end:])
    return content[start:end]


def test_damage_to_the_settings_loses_no_game(store, pages):
    zero_page(store, *pages(b"themelight"))
    [news] = use_everything(store)
    assert "kept every game (2,000). It lost your theme. A copy" in news
    assert [record.won for record in statistics(store.database)] == [2001]


@pytest.mark.parametrize(
    ("zeroed", "said"),
    [
        (["settings"], "It lost your progress in the lessons, your theme and your last rules."),
        (["sqlite_autoindex_settings_1"], "kept 1 game, and lost none."),
        (
            ["settings", "sqlite_autoindex_settings_1"],
            "Your progress in the lessons, your theme and your last rules may be gone.",
        ),
    ],
    ids=["the table", "its index", "both"],
)
def test_a_repair_says_which_settings_went(store, zeroed, said):
    store.save(game_of("1215", "1215"))
    store.remember({"theme": "light", **asdict(SUPER)})
    store.remember_lesson("pegs")
    first_pages = dict(run_sql(store, "SELECT name, rootpage - 1 FROM sqlite_master"))
    for name in zeroed:
        zero_page(store, first_pages[name])
    statistics(store.database)
    [news] = store.database.take_news()
    assert said in news
    assert ("lost none" in news) == (store.last_rules() == SUPER)


def test_damage_among_the_games_loses_only_those_on_its_pages(store, pages):
    with_games = pages(b"1122 1215")
    lost = sum(zero_page(store, with_games[at]).count(b"1122 1215") for at in (5, 20, -1))
    store.latest_finished()
    [news] = store.database.take_news()
    assert f"kept {2000 - lost:,} games, but some may be lost" in news
    assert [record.won for record in statistics(store.database)] == [2000 - lost]
    assert store.setting("theme") == "light"


def test_a_file_cut_short_gives_up_the_games_that_are_left(store, pages):
    content = store.database.path.read_bytes()[: pages(b"1122 1215")[20] * PAGE]
    install(store, content)
    [record] = statistics(store.database)
    assert record.won == content.count(b"1122 1215") > 500


@pytest.mark.parametrize(
    "spoil",
    [
        "day = '2026-13-45', started = '2026-13-45T12:00:00+00:00'",
        "day = '2026-02-30'",
        "day = x'00'",
        "started = 'soon'",
        "length = 'four'",
        "guesses = x'ff'",
        "symbols = 77",
        "code = '9999', played = '9999'",
        "code = x'31323135'",
        "played = '11 1215'",
        "grade = 'fiendish'",
    ],
)
@pytest.mark.parametrize("daily", [False, True])
def test_a_senseless_row_is_passed_over_by_the_statistics(store, spoil, daily):
    bad = daily_game(date(2026, 3, 1)) if daily else game_of("1215")
    store.save(good := game_of("1215", "1215"))
    store.save(bad.play(bad.code).resign())
    run_sql(store, f"UPDATE games SET {spoil}, resigned = 1 WHERE id = '{bad.id}'")
    assert [(record.name, record.played) for record in statistics(store.database)] == [
        ("Classic", 1)
    ]
    assert (store.latest_finished(), daily_status(store.database)) == ([good], (None, 0))
    [news] = store.database.take_news()
    assert "passed over" in news


def test_spoilt_marks_do_not_cost_the_game(store):
    store.save(game := game_of("1215", "1122"))
    run_sql(store, "UPDATE games SET marks = '-1x9,,2,,,3'")
    assert (store.unfinished(), set(facts_in(store.current(game).marks))) == (
        [game],
        {cross(1, 1), cross(2, 3)},
    )


def test_a_forbidden_folder_is_not_taken_for_an_empty_one(store, monkeypatch):
    def forbid(*_, **__):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))

    with monkeypatch.context() as patch:
        patch.setattr(Path, "stat", forbid)
        patch.setattr(Path, "exists", lambda _: False)  # as from Python 3.14
        statistics(store.database)
    assert store.database.unusable
    assert "Permission denied" in store.database.take_news()[0]
