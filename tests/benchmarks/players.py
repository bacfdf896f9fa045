"""Simulated players, each a way to choose the next guess."""

from mastermind_tui.coach.method import Method
from mastermind_tui.game.dice import dice
from mastermind_tui.game.state import Game
from mastermind_tui.solver.position import Position
from mastermind_tui.solver.strategy import best, knuth


def played_by(player, rules):
    game = Game.deal(rules)
    while not game.over:
        game = game.play(player(Position.of(rules, game.turns)))
    return game


def perfect(position):
    return best(position).guess


def by_knuths_rule(position):
    return knuth(position).guess


def by_the_method(position):
    return Method(position.rules, position.turns).guess


def fitting(position):
    """Any code that fits every row."""
    return position.space.code(dice.choice(position.codes))


def slipping(position):
    """The same, but one guess in four overlooks a row."""
    turns = list(position.turns)
    if turns and dice.random() < 0.25:
        turns.pop(dice.randrange(len(turns)))
    return _fitting_only(turns, position)


def forgetful(position):
    """The beginner, whose guess fits only the last two rows."""
    return _fitting_only(position.turns[-2:], position)


def one_at_a_time(position):
    """Changes one position of the best row so far, as the rows that fit suggest."""
    if not position.turns or len(position.codes) == 1:
        return fitting(position)
    row = max(reversed(position.turns), key=lambda turn: sum(turn.feedback)).guess
    aim = fitting(position)
    place = dice.choice([n for n in range(len(row)) if row[n] != aim[n]])
    return (*row[:place], aim[place], *row[place + 1 :])


def number_by_number(position):
    """1111, 2222, and so on until the numbers are known, and then shuffles them."""
    rules, made = position.rules, len(position.turns)
    found = sum(turn.feedback.correct for turn in position.turns)
    if found < rules.length and made < rules.symbols - 1:
        return (made + 1,) * rules.length
    return fitting(position)


def _fitting_only(turns, position):
    codes = Position.of(position.rules, turns).codes
    while (guess := position.space.code(dice.choice(codes))) in position.played:
        pass
    return guess
