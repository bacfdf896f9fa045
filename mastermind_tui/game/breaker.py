"""The model for a game in which the computer guesses and the player gives the feedback."""

from mastermind_tui.game import wording
from mastermind_tui.game.observable import Observable
from mastermind_tui.game.reading import checked_feedback, is_separator, read_count
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Feedback, Turn

QUESTIONS = ("correct", "in position")


class BreakerModel(Observable):
    turns: tuple[Turn, ...]
    guess: Code | None  # awaiting its feedback; None before the first and at the end
    counts: list[int | None]  # one for each question
    outlook: str  # what the computer knows

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self.rules = rules
        self.reset()

    @property
    def broken(self) -> bool:
        return bool(self.turns) and self.turns[-1].wins

    @property
    def over(self) -> bool:
        return self.broken or len(self.turns) == self.rules.guesses

    @property
    def asking(self) -> int | None:
        """The index of the first question that has no answer yet."""
        return self.counts.index(None) if None in self.counts else None

    @property
    def message(self) -> str:
        used = wording.count(len(self.turns), "guess")
        if self.refusal:
            return self.refusal
        if self.broken:
            return f"The computer broke your code in {used}."
        if self.over:
            return f"You win: the computer could not break your code in {used}."
        if self.turns:
            return self.outlook
        return f"Think of {wording.code_shape(self.rules)}, and score this guess."

    def reset(self) -> None:
        self.counts = [None, None]
        self.advance((), None, "")

    def advance(self, turns: tuple[Turn, ...], guess: Code | None, outlook: str) -> None:
        with self._change():
            self.turns, self.guess, self.outlook = turns, guess, outlook

    def type(self, text: str) -> None:
        with self._change():
            counts = list(self.counts)
            for character in text:
                if is_separator(character) or self.over:
                    continue
                if None not in counts:
                    raise Refusal("Two counts are enough: Enter sends them, Backspace erases.")
                counts[counts.index(None)] = read_count(character, self.rules.length)
            self.counts = counts

    def set(self, question: int, count: int) -> None:
        with self._change():
            self.counts[question] = count

    def erase(self) -> None:
        with self._change():
            self.counts[self.counts[1] is not None] = None

    def erase_counts(self, reason: str) -> None:
        self.counts = [None, None]
        self.refuse(reason)

    def answer(self) -> tuple[Turn, ...] | None:
        """Hand in the counts. Returns the turns that they make, to be checked before `advance`."""
        with self._change():
            correct, in_position = self.counts
            if self.guess is None:
                return None
            if correct is None or in_position is None:
                raise Refusal(f"Say how many numbers are {QUESTIONS[correct is not None]}.")
            self.counts = [None, None]
            feedback = checked_feedback(Feedback(correct, in_position))
            return (*self.turns, Turn(self.guess, feedback))
        return None  # refused

    def take_back(self) -> None:
        if self.turns:
            self.counts = [None, None]
            self.advance(self.turns[:-1], self.turns[-1].guess, "Answer taken back.")
        else:
            self.refuse("There is no answer to take back yet.")
