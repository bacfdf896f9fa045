import json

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
        "Puzzle, easy",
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
