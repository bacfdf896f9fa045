"""Which page of a hint comes next, and what it leaves on the board."""

import pytest

from mastermind_tui.coach.hints.hinter import Hinter
from mastermind_tui.coach.method import Method
from mastermind_tui.game.dice import dice
from mastermind_tui.game.marks.facts import Fact
from mastermind_tui.game.marks.marking import known_from
from mastermind_tui.game.marks.signs import on_show
from mastermind_tui.game.model.notice import Checked, Doubt, Hint
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.rules import Rules
from mastermind_tui.game.state import Game
from mastermind_tui.game.text.markup import in_words
from mastermind_tui.game.text.wording import digits
from tests.reasoning.reader import holds
from tests.support.games import CLASSIC, QUICK, cross, facts_in, game_of, marks_of

SEVERAL = game_of("1456", "1122 3344 5566")


def hinted(game, keys="", **options):
    model = GameModel(game)
    for key in keys:
        model.type(key)
    return model, Hinter(model, **options)


def follow(model, hinter):
    """Every page of a thread, up to its last."""
    hinter.go_on()
    pages = [model.notice]
    while not pages[-1].proposal:
        hinter.go_on()
        pages.append(model.notice)
    return pages


def test_it_asks_before_it_tells_and_the_question_gives_nothing_away():
    model, hinter = hinted(game_of("1215", "3344"))
    question, answer, *_ = pages = follow(model, hinter)
    assert (question.text.endswith("?"), question.findings.facts) == (True, frozenset())
    assert {cross(3), cross(4)} <= answer.findings.sure
    assert (question.rows, question.number) == (answer.rows, answer.number) == ({1}, 1)
    assert pages[-1].number == pages[-1].steps


def test_plain_mode_is_only_told():
    pages = follow(*hinted(SEVERAL, on_board=False))
    assert [page.number for page in pages] == [*range(1, pages[0].steps + 1)]


def test_closing_marks_what_was_proved_and_keeps_the_place():
    whole = follow(*hinted(game := game_of("1215", "3344 1256")))
    (model, hinter), guesses = hinted(game), [turn.guess for turn in game.turns]
    for page in whole:
        hinter.hint()
        assert model.notice == page
        model.show(None)
        assert on_show(CLASSIC, guesses, page.findings.sure) <= known_from(CLASSIC, model.marks)
        assert all(holds(mark, game.code) for mark in facts_in(model.marks))


def test_it_goes_on_from_the_row_and_from_whatever_is_typed_next():
    model, hinter = hinted(SEVERAL, "14")
    assert follow(model, hinter)[-1].proposal[:2] == (1, 4)
    model.type("6")
    assert (model.notice, model.draft.cells) == (None, (6, None, None, None))
    model.undo()
    model.close_notice()
    model.type("6")
    assert follow(model, hinter)[-1].proposal[:3] == (1, 4, 6)


def test_a_dead_end_ends_on_the_row_without_the_number_to_take_back():
    assert follow(*hinted(SEVERAL, "12"))[-1].proposal in {
        (1, None, None, None),
        (None, 2, None, None),
    }


def test_a_mark_shows_at_once_and_the_next_hint_starts_from_it():
    model, hinter = hinted(game_of("1215", "3344"))
    hinter.hint()
    for place in (0, 2):
        model.step_chip(1, place, 1)
    assert {cross(3), cross(4)} <= model.picture.findings.sure
    assert not any("none correct" in page.text for page in follow(model, hinter))


def test_a_full_row_is_checked_first_and_typing_over_the_hint_starts_a_new_row():
    model, hinter = hinted(SEVERAL, "6543")
    for kind in Checked, Hint:
        hinter.hint()
        assert isinstance(model.notice, kind)
    model.type("1")
    assert (model.refusal, model.draft.cells) == (None, (1, None, None, None))


def test_marks_that_go_too_far_are_warned_of_once_and_the_warning_goes_with_them():
    model = GameModel(game_of("1215", "3344"), marks=marks_of(cross(1), cross(3)))
    hinter = Hinter(model)
    hinter.hint()
    assert (type(model.notice), model.notice.marks) == (Doubt, (cross(1),))
    model.take_back_doubted_marks()
    assert (model.notice, facts_in(model.marks)) == (None, (cross(3),))
    model.step_square(cross(2).opposite, 1)
    for kind in Doubt, Hint:
        hinter.hint()
        assert isinstance(model.notice, kind)
    model.type("5")
    hinter.hint()
    assert isinstance(model.notice, Hint)


@pytest.mark.parametrize("seen", [True, False])
def test_only_steps_that_were_shown_carry_over_to_the_next_guess(seen):
    model, hinter = hinted(game_of("3624", "4665 4416 3634"), on_board=False)
    if seen:
        assert "2634 and 3624" in in_words(follow(model, hinter)[-1].text)
    else:
        hinter.go_on()
    model.submit_text("2634")
    told = " ".join(in_words(page.text) for page in follow(model, hinter))
    assert ("It was not 2634" in told) == seen


def test_what_a_thread_has_proved_does_not_reach_the_next_game():
    model, hinter = hinted(game_of("3456", "1122"))
    first = follow(model, hinter)
    model.start(game_of("3456", "1122"))
    assert follow(model, hinter) == first


@pytest.mark.parametrize("rules", [CLASSIC, QUICK])
def test_a_game_by_hints_leaves_only_true_marks_and_is_never_warned_of_them(rules):
    dice.seed(0)
    for _ in range(10):
        model, hinter = hinted(Game.deal(rules))
        while not model.game.over:
            guess = follow(model, hinter)[-1].proposal
            model.submit_text(digits(guess if dice.random() < 0.7 else rules.draw_code()))
            assert all(holds(mark, model.game.code) for mark in facts_in(model.marks))


def test_with_no_board_it_goes_on_whatever_the_row_holds():
    model, hinter = hinted(game_of("1215", "1123"), "22", on_board=False)
    hinter.best_guess()
    assert follow(model, hinter)[-1].proposal == Method(CLASSIC, model.game.turns).guess


def test_a_click_on_a_cell_changes_the_row_that_the_hint_shows():
    model, hinter = hinted(SEVERAL)
    *start, last = follow(model, hinter)[-1].proposal
    model.cycle(3, 1)
    assert model.draft.cells == (*start, last % 6 + 1)


def test_a_code_of_six_equal_numbers_has_words():
    game = game_of("222222", "231131 312333 112332 332123", Rules(6, 10, 3))
    assert None not in follow(*hinted(game))[-1].proposal


def test_taking_doubted_marks_back_does_not_uncover_an_earlier_one_that_goes_too_far():
    model = GameModel(game_of("6211", "2554"), marks=marks_of(Fact(2, 0), Fact(1, 0)))
    hinter = Hinter(model)
    hinter.hint()
    assert "<2>" not in model.notice.text
    model.take_back_doubted_marks()
    hinter.hint()
    assert isinstance(model.notice, Hint)
