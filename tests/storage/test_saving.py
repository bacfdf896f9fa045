from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from mastermind_tui.game.challenge import challenge_game, challenge_id
from mastermind_tui.game.daily import daily_game
from mastermind_tui.game.daily_puzzle import daily_puzzle
from mastermind_tui.game.marks.facts import Fact
from mastermind_tui.game.state import GameKind, Origin
from mastermind_tui.storage.statistics import statistics
from mastermind_tui.storage.store import Store
from tests.storage.helpers import guesses, posted_puzzle, puzzle_of, toggle, window
from tests.support.games import (
    CLASSIC,
    HARD,
    QUICK,
    SUPER,
    code,
    cross,
    facts_in,
    game_of,
    played,
)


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
    assert "another window" in second.notice.text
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
    resigner.give_up()
    first.submit_text("1215")
    [stored] = store.latest_finished()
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
    store.save(played(store.game_to_open(challenge_game(identifier)), "1122"))
    continued = store.game_to_open(challenge_game(identifier))
    assert (guesses(continued), continued.counted) == ("1122", True)
    store.save(played(continued, "1215"))
    again = store.game_to_open(challenge_game(identifier))
    assert (again.turns, again.counted, challenge_id(again)) == ((), False, identifier)
    store.save(played(again, "1122"))
    assert store.game_to_open(challenge_game(identifier)).id == again.id
    assert [game.kind for game in store.unfinished()] == [GameKind.REPLAYED_CHALLENGE]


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
    assert (Store().last_rules(), Store().setting("theme")) == (SUPER, "light")


def test_only_a_classic_game_that_is_over_counts_as_finished_classic(store):
    store.save(game_of("123", "123", QUICK))
    store.save(played(puzzle_of(), "1215"))
    store.save(game := game_of("1215", "1122", HARD))
    assert not store.has_finished_classic()
    store.save(game.resign())
    assert store.has_finished_classic()


def test_marks_are_stored_at_each_change_and_are_no_help(store):
    model, _ = window(game := game_of("1215"))
    toggle(model, cross(3))
    assert (store.unfinished(), facts_in(window(game)[0].marks)) == ([game], (cross(3),))
    toggle(model, cross(3))
    assert (store.unfinished(), facts_in(store.current(game).marks)) == ([], ())


MARKS = st.builds(
    Fact, st.integers(1, 3), st.sampled_from([None, 0, 1]), st.just(1), is_positive=st.booleans()
)


@settings(max_examples=25)
@given(st.lists(MARKS, max_size=8), MARKS)
def test_taking_a_mark_back_restores_what_was_there_even_after_a_restart(marks, last):
    model, _ = window(game := game_of("1215", "1122"))
    for mark in marks:
        toggle(model, mark)
    before = model.picture
    assume({last, last.opposite}.isdisjoint({*facts_in(model.marks), *before.marks}))
    toggle(model, last)
    restarted, _ = window(game)
    assert (facts_in(restarted.marks), last in restarted.picture.marks) == (
        facts_in(model.marks),
        True,
    )
    restarted.undo()
    assert window(game)[0].picture == before


def test_dropping_a_daily_keeps_its_marks_if_it_has_had_a_guess_elsewhere(store):
    first, _ = window(game := daily_game())
    toggle(first, cross(4))
    second, _ = window(game)
    first.submit_text("1111" if game.code != code("1111") else "2222")
    second.give_up()
    assert (store.unfinished(), facts_in(store.current(game).marks)) == ([first.game], (cross(4),))


def test_a_stale_window_changes_only_the_marks_that_it_touches(store):
    first, _ = window(game := game_of("1215", "1122"))
    toggle(first, cross(6, 1))
    stale, _ = window(game)
    toggle(first, cross(6, 1))
    toggle(first, cross(5, 2))
    stale.submit_text("3344")
    assert set(facts_in(store.current(game).marks)) == {cross(5, 2)}
    toggle(stale, cross(4, 3))
    assert set(facts_in(store.current(game).marks)) == {cross(5, 2), cross(4, 3)}


def test_starting_another_game_leaves_the_marks_with_theirs(store):
    model, _ = window(first := game_of("1215"))
    toggle(model, cross(3))
    model.start(second := game_of("3456"))
    model.submit_text("1122")
    assert (
        set(facts_in(store.current(first).marks)),
        set(facts_in(store.current(second).marks)),
    ) == (
        {cross(3)},
        set(),
    )


def test_a_puzzle_is_kept_once_opened_and_comes_back_until_it_is_over(store):
    model, _ = window(opened := puzzle_of())
    assert store.unfinished() == [opened]
    assert store.game_to_open(puzzle_of("3456")) == opened
    assert store.game_to_open(harder := puzzle_of("3456", grade="hard")) == harder
    model.submit_text("1215")
    assert store.game_to_open(another := puzzle_of("3456")) == another


def test_a_friends_code_is_kept_even_untouched(store):
    window(game := game_of("1215", counted=False))[1].flush()
    assert store.unfinished() == [game]


def test_the_last_finished_game_is_never_a_puzzle(store):
    assert store.last_finished() is None
    store.save(game_of("3456", "3456"))
    store.save(last := game_of("1215", "1215"))
    store.save(played(puzzle_of(), "1215"))
    assert store.last_finished() == last


def test_dropping_an_untouched_game_does_not_forfeit_it_in_another_window(store):
    (stale, _), (player, _) = window(game := game_of("1215", counted=False)), window(game)
    player.submit_text("1122")
    stale.give_up()
    assert store.unfinished() == [player.game]


@pytest.mark.parametrize("rows", [1, 98])
def test_a_posted_puzzle_is_kept_continued_and_practised(store, rows):
    given = " ".join(["900000"] * rows)
    model, _ = window(opened := posted_puzzle("000419", given))
    assert store.unfinished() == [opened]
    assert store.current(store.game_to_open(posted_puzzle("000419", given))).game == opened
    model.submit_text("111111")
    assert store.to_practise() == [model.game]
    store.remember_practice(Origin(opened.id, rows + 1), True)
    assert store.to_practise() == []


def test_a_daily_puzzle_is_never_taken_for_one_of_the_ladder(store):
    window(daily := daily_puzzle())
    on_ladder = replace(daily, day=None, id="on the ladder")
    assert store.game_to_open(on_ladder) == on_ladder
    window(on_ladder)
    assert store.current(store.game_to_open(daily_puzzle())).game == daily


def test_a_game_that_was_never_played_leaves_a_newcomer_new(store):
    for _ in range(3):
        store.save(game_of("1215", counted=False).resign())
    assert store.has_played_fewer_than(1)
    store.save(game_of("1215", "1215"))
    assert (store.has_played_fewer_than(1), store.has_played_fewer_than(2)) == (False, True)


def test_the_latest_games_are_as_many_as_are_asked_for(store):
    games = [store.save(game_of("1215", "1215")) for _ in range(22)]
    games.reverse()
    assert store.latest_finished() == games[:20]
    assert (store.latest_finished(most=3), store.latest_finished(most=99)) == (games[:3], games)
