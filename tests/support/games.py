"""Short ways to write codes, clues and games."""

from dataclasses import replace

from mastermind_tui.game.marks.facts import Fact
from mastermind_tui.game.marks.marking import Mark
from mastermind_tui.game.rules import PRESETS
from mastermind_tui.game.scoring import Feedback, Turn
from mastermind_tui.game.state import Game

QUICK, CLASSIC, SUPER = PRESETS.values()
HARD = replace(CLASSIC, hard=True)


def code(text):
    return tuple(int(digit) or 10 for digit in text)


def clues(text):
    """Turns from `1122=3,1 3344=0,0`."""
    pairs = (clue.split("=") for clue in text.split())
    return tuple(Turn(code(guess), Feedback(*map(int, counts[::2]))) for guess, counts in pairs)


def cross(number, position=None):
    """The fact that a number is out, for the whole code or for a position counted from 1."""
    return tick(number, position).opposite


def tick(number, position=None):
    return Fact(number, position and position - 1)


def marks_of(*facts):
    return tuple(map(Mark, facts))


def facts_in(marks):
    return tuple(mark.fact for mark in marks)


def played(game, guesses):
    for guess in guesses.split():
        game = game.play(code(guess))
    return game


def game_of(secret, guesses="", rules=CLASSIC, **details):
    return played(Game(rules, code(secret), **details), guesses)
