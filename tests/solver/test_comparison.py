from dataclasses import replace

from mastermind_tui.solver.comparison import remembering
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.strategy import best
from tests.support.games import CLASSIC, HARD, clues


def test_the_same_codes_with_fewer_guesses_left_are_solved_afresh():
    solve = remembering(best)
    position = Position.of(CLASSIC, clues("1122=0,0"))
    positions = [position.with_left(left) for left in (9, 3, 2, 1)]
    answers = [solve(each) for each in positions]
    assert answers == [best(each) for each in positions]
    assert len(set(answers)) == len(answers)


def test_a_wasted_guess_with_plenty_left_is_not_solved_again():
    solve = remembering(best)
    position = Position.of(CLASSIC, clues("1122=0,0")).with_left(50)
    assert solve(position.after(*clues("2211=0,0"))) is solve(position)


def test_the_same_codes_with_other_guesses_allowed_are_solved_afresh():
    solved = []
    solve = remembering(solved.append)
    rules = replace(HARD, length=3, symbols=3, repeats=False)
    solve(Position.of(rules).with_left(5))
    solve(Position.of(rules, clues("111=1,1")).with_left(5))
    assert solved[0].codes.tolist() == solved[1].codes.tolist()
