import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from datetime import date
from pathlib import Path

from mastermind_tui.game.challenge import challenge_game, challenge_id
from mastermind_tui.game.daily import daily_game
from mastermind_tui.game.model import GameModel
from mastermind_tui.game.rules import Rules
from mastermind_tui.storage.saver import Saver
from mastermind_tui.storage.statistics import statistics
from mastermind_tui.storage.store import Store
from tests.support.games import CLASSIC, HARD, QUICK, SUPER, code, game_of, played


def window(game):
    store = Store()
    model = GameModel(*store.current(game))
    return model, Saver(model, store)


def guesses(game):
    return " ".join("".join(map(str, turn.guess)) for turn in game.turns)


def test_a_guess_is_stored_before_any_widget_hears_of_it(store):
    model, _ = window(game_of("1215"))
    seen = []
    model.subscribe(lambda: seen.append(store.unfinished()))
    model.submit_text("1122")
    assert seen == [[model.game]]


def test_the_half_typed_row_is_kept_with_its_gaps(store):
    model, saver = window(game_of("1215"))
    model.paint(2, 5)
    saver.flush()
    assert store.current(*store.unfinished()).draft.cells == (None, None, 5, None)


def test_an_untouched_game_stores_nothing(store, home):
    window(game_of("1215"))[1].flush()
    assert (store.unfinished(), store.last_rules(), home.exists()) == ([], QUICK, False)


def test_a_second_window_catches_up_and_keeps_its_row(store):
    store.save(game := game_of("1215", "1122"))
    (first, _), (second, _) = window(game), window(game)
    first.submit_text("3344")
    second.submit_text("5566")
    assert (guesses(second.game), second.draft.cells) == ("1122 3344", code("5566"))
    assert "another window" in second.message
    second.submit()
    assert guesses(*store.unfinished()) == "1122 3344 5566"


def test_two_windows_that_both_win_count_once(store):
    store.save(game := game_of("1215", "1122"))
    (first, _), (second, _) = window(game), window(game)
    first.submit_text("1215")
    second.submit_text("1215")
    assert [(record.played, record.won) for record in statistics(store.database)] == [(1, 1)]


def test_a_stale_window_undoes_nothing(store):
    store.save(game := game_of("1215", "1122"))
    (first, _), (quitter, saver), (resigner, _) = window(game), window(game), window(game)
    first.accept_help()
    first.submit_text("3344")
    quitter.type("1")
    saver.flush()
    resigner.resign()
    first.submit_text("1215")
    [stored] = store.finished()
    assert (guesses(stored), stored.helped, stored.won) == ("1122 3344", True, False)
    assert first.game == stored


def test_a_stale_window_leaves_the_stored_row_alone(store):
    store.save(game := game_of("1215", "1122"))
    (typist, saver), (coached, _), (stale, stale_saver) = window(game), window(game), window(game)
    typist.submit_text("3344")
    typist.type("5")
    saver.flush()
    coached.accept_help()
    stale.type("6")
    stale_saver.flush()
    assert store.current(game).draft.cells == (5, None, None, None)


def test_many_writers_on_a_new_file_lose_nothing(store):
    def play_games(_):
        for _ in range(10):
            model, _ = window(game_of("1215"))
            model.submit_text("1122")
            model.submit_text("1215")

    with ThreadPoolExecutor(4) as writers:
        list(writers.map(play_games, range(4)))
    assert [record.won for record in statistics(store.database)] == [40]


def test_a_challenge_continues_and_then_no_longer_counts(store):
    identifier = challenge_id(game_of("1215"))
    store.save(played(store.puzzle(challenge_game(identifier)), "1122"))
    continued = store.puzzle(challenge_game(identifier))
    assert (guesses(continued), continued.counted) == ("1122", True)
    store.save(played(continued, "1215"))
    again = store.puzzle(challenge_game(identifier))
    assert (again.turns, again.counted, challenge_id(again)) == ((), False, identifier)


def test_a_daily_keeps_its_rules_once_a_guess_is_made(store):
    model, _ = window(daily_game())
    model.accept_help()
    hard = store.current(daily_game(hard=True)).game
    assert (hard.rules, hard.helped) == (HARD, True)
    model.submit_text("1122")
    assert store.current(daily_game(hard=True)).game.rules == CLASSIC


def test_settings_are_remembered(store):
    store.remember(asdict(SUPER))
    store.remember({"theme": "light"})
    assert (Store().last_rules(), Store().last_theme()) == (SUPER, "light")


def test_a_file_of_format_1_opens_whole(store, home):
    home.mkdir()
    shutil.copy(Path(__file__).with_name("format-1.sqlite3"), store.database.path)
    [unfinished] = store.unfinished()
    assert (unfinished.rules, unfinished.code) == (SUPER, code("12785"))
    assert (guesses(unfinished), unfinished.counted) == ("11223", False)
    assert store.current(unfinished).draft.cells == (8, None, 7, None, None)
    daily, resigned, helped = store.finished()
    assert (daily.day, daily.started.isoformat()) == (date(2026, 3, 1), "2026-03-01T23:59:00+13:00")
    assert (resigned.rules, resigned.resigned, guesses(resigned)) == (QUICK, True, "456")
    assert (helped.rules, helped.helped, helped.won, helped.salt) == (HARD, True, True, 7)
    assert (store.last_rules(), store.last_theme()) == (Rules(2, 7, 9, False, True), "light")
    records = {r.name: (r.played, r.won, r.best_streak) for r in statistics(store.database)}
    assert records == {"Daily": (1, 1, 1), "Quick": (1, 0, 0), "Classic, hard": (1, 1, 1)}
    assert store.database.take_news() == []
