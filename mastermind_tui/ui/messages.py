"""What a screen can ask of the app."""

from textual.message import Message

from mastermind_tui.coach.method import Habit
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.state import Game


class Deal(Message):
    """Start a new game, with a random code unless a friend has set one."""

    def __init__(self, rules: Rules, code: Code | None = None) -> None:
        super().__init__()
        self.rules, self.code = rules, code


class Play(Message):
    """Open a game that is ready-made or already begun."""

    def __init__(self, game: Game, *, begun: bool = False) -> None:
        super().__init__()
        self.game, self.begun = game, begun


class PlayPuzzle(Message):
    def __init__(self, grade: str) -> None:
        super().__init__()
        self.grade = grade


class Learn(Message):
    pass


class SetUp(Message):
    pass


class LetComputerBreak(Message):
    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self.rules = rules


class Review(Message):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game


class Solution(Message):
    def __init__(self, puzzle: Game) -> None:
        super().__init__()
        self.puzzle = puzzle


class Share(Message):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text


class Challenge(Message):
    """Share a game whose code the player has set."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game


class Practise(Message):
    """Open Practice on a rule or, with none, on the one that has cost the most."""

    def __init__(self, habit: Habit | None = None) -> None:
        super().__init__()
        self.habit = habit
