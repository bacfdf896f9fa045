from datetime import date

import pytest

from mastermind_tui.game.daily import daily_game
from mastermind_tui.game.daily_puzzle import daily_puzzle
from mastermind_tui.game.model import policy
from mastermind_tui.game.model.play import GameModel
from tests.storage.helpers import puzzle_of
from tests.support.games import game_of, played

DAY = date(2026, 3, 1)
ONE_TRY = [daily_game(DAY), daily_puzzle(DAY), puzzle_of(), game_of("1215", id="challenge 1")]
CASUAL = [game_of("1215"), game_of("1215", counted=False)]


@pytest.mark.parametrize("game", ONE_TRY + CASUAL, ids=lambda game: game.kind.name)
def test_help_is_asked_about_and_check_goes_off_only_where_there_is_one_try(game):
    has_one_try = game in ONE_TRY
    assert bool(policy.warning_before_help(game)) == has_one_try
    assert policy.check_stays_on(game, wanted=True) != has_one_try
    model = GameModel(game)
    model.accept_help()
    assert policy.warning_before_help(model.game) is None
    assert policy.check_stays_on(model.game, wanted=True)
    assert not policy.check_stays_on(model.game, wanted=False)


def test_check_never_spoils_a_game_that_was_begun_without_it():
    assert not policy.check_stays_on(played(CASUAL[0], "1122"), wanted=True)


def test_restart_gives_a_puzzle_up_first_and_only_then_goes_on():
    model = GameModel(puzzle_of())
    assert policy.restart(model, wants_check=False) is policy.AfterRestart.RESULT
    assert model.game.resigned
    assert policy.restart(model, wants_check=False) is policy.AfterRestart.NEXT_PUZZLE
