import json

from mastermind_tui.game.daily_puzzle import daily_puzzle
from tests.storage.helpers import puzzle_of
from tests.support.games import QUICK, game_of, played
from tests.support.terminal import Terminal


def save_five_games(store):
    for guesses in ("123", "111 123", "111 222 123", "111 222 333"):
        store.save(game_of("123", guesses, QUICK))
    store.save(game_of("123", "111 123", QUICK, helped=True))


FIGURES = [
    "Quick",
    "  Played          5",
    "  Won             4 (80%)",
    "  Average guesses 2.00",
    "  Streak          1",
    "  Best streak     3",
    "  With help       1 played, 1 won",
]


def test_the_figures_and_their_chart(run, store):
    save_five_games(store)
    assert run("stats").out == [
        *FIGURES,
        "  Guesses needed (░ with help)",
        f"   1 {'█' * 15} 1",
        f"   2 {'█' * 15}{'░' * 15} 2",
        f"   3 {'█' * 15} 1",
    ]


def test_equal_counts_get_equal_bars_whatever_the_help(run, store):
    wins = [("123", 7, 0), ("111 123", 3, 0), ("111 222 123", 2, 1)]
    for guesses, unhelped, helped in wins:
        for with_help in [False] * unhelped + [True] * helped:
            store.save(game_of("123", guesses, QUICK, helped=with_help))
    assert run("stats").out[-2:] == [f"   2 {'█' * 13} 3", f"   3 {'█' * 8}{'░' * 5} 3"]


def test_the_daily_puzzle_is_neither_the_daily_nor_a_level(run, store):
    puzzle = daily_puzzle()
    store.save(puzzle.play(puzzle.code))
    assert run("stats").out[0] == "Daily puzzle"
    assert not any("guesses" in line.lower() for line in run("stats").out)
    save_five_games(store)
    quick, record = json.loads("".join(run("stats --json").out))
    assert (record.keys(), quick["daily_puzzle"]) == (quick.keys(), False)
    assert (record["daily_puzzle"], record["daily"], record["puzzle"]) == (True, False, None)
    assert (record["length"], record["guesses"], record["current_streak"]) == (None, 1, 1)


def test_plain_has_words_in_place_of_bars(run, store):
    save_five_games(store)
    assert run("stats --plain").out == [
        *FIGURES,
        "  Won in 1 guess: 1 game",
        "  Won in 2 guesses: 2 games, 1 with help",
        "  Won in 3 guesses: 1 game",
    ]


def test_a_terminal_that_has_no_blocks_gets_words_too(store):
    save_five_games(store)
    with Terminal("stats", PYTHONIOENCODING="latin-1") as terminal:
        terminal.sees("Won in 3 guesses: 1 game")


def test_puzzles_have_no_chart_and_are_marked_in_json(run, store):
    store.save(played(puzzle_of(), "1215"))
    assert run("stats").out == [
        puzzle_of().title,
        "  Played          1",
        "  Won             1 (100%)",
        "  Streak          1",
        "  Best streak     1",
    ]
    save_five_games(store)
    records = json.loads("".join(run("stats --json").out))
    assert [(record["puzzle"], record["played"]) for record in records] == [(None, 5), ("easy", 1)]


def test_with_no_home_folder_it_names_the_cause(run, monkeypatch):
    for name in ("MASTERMIND_TUI_HOME", "XDG_DATA_HOME", "HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("pwd.getpwuid", {}.__getitem__)
    status, out, [line] = run("stats")
    assert (status, out) == (1, [])
    assert "there is no home folder, so set MASTERMIND_TUI_HOME" in line
