"""The model for a game in which the computer guesses and the player gives the counts."""

from enum import Enum, auto

from mastermind_tui.game.draft import Draft
from mastermind_tui.game.model.row import RowEditor
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Feedback, Turn, score
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.reading import checked_feedback, is_separator, read_count

QUESTIONS = ("correct", "in position")


class Awaiting(Enum):
    COUNTS = auto()  # The two counts for the guess.
    GUESS = auto()  # The guess that was really played.
    CODE = auto()  # The real code, to check the counts against.
    CORRECTION = auto()  # The player's consent to correct the counts that were wrong.


class BreakerModel(RowEditor):
    turns: tuple[Turn, ...]
    draft: Draft
    guess: Code | None  # It awaits its counts. There is none at the start and at the end.
    counts: list[int | None]  # one for each question
    outlook: str  # what the computer knows
    awaiting: Awaiting
    disputed: tuple[Turn, ...]  # The turns up to the counts that were refused, if any were.
    confirmed: Code | None  # The real code, once all the counts agree with it.

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules
        self.reset()

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def row_shown(self) -> Draft:
        return self.draft

    def _keep_row(self, draft: Draft) -> None:
        self.draft = draft

    @property
    def editable(self) -> bool:
        return self.awaiting in (Awaiting.GUESS, Awaiting.CODE)

    @property
    def broken(self) -> bool:
        return bool(self.turns) and self.turns[-1].wins

    @property
    def over(self) -> bool:
        return self.broken or len(self.turns) == self.rules.guesses

    @property
    def checkable(self) -> tuple[Turn, ...]:
        """The turns to check against the real code: they conflict, or they beat the computer."""
        return self.disputed or (self.turns if self.over and not self.code else ())

    @property
    def code(self) -> Code | None:
        """The player's code, if the game is over and it is known."""
        return self.turns[-1].guess if self.broken else self.confirmed

    @property
    def asking(self) -> int | None:
        """The index of the first question that has no answer yet."""
        return self.counts.index(None) if None in self.counts else None

    @property
    def feedback_so_far(self) -> Feedback | None:
        """The counts as far as they are given, if they can be shown as pegs."""
        correct, in_position = self.counts
        if correct is None:
            return None if in_position is None else Feedback(in_position, in_position)
        return None if (in_position or 0) > correct else Feedback(correct, in_position or 0)

    @property
    def misscored(self) -> dict[int, Feedback]:
        """Once the real code is given: the right feedback for each guess that got another."""
        return self._wrong_answers() if self.awaiting is Awaiting.CORRECTION else {}

    @property
    def message(self) -> str:
        used = wording.count(len(self.turns), "guess")
        if self.refusal:
            return self.refusal
        if self.awaiting is Awaiting.GUESS:
            return "Type the guess that was really played."
        if self.awaiting is Awaiting.CODE:
            aim = "find the counts that went wrong" if self.disputed else "check your counts"
            return f"Type your code, to {aim}."
        if self.awaiting is Awaiting.CORRECTION:
            return " ".join(
                f"Guess {number} should have had {wording.counts(right)}."
                for number, right in self.misscored.items()
            )
        if self.broken:
            return f"The computer broke your code in {used}."
        if self.over:
            won = f"You win: the computer could not break your code in {used}."
            return f"{won} All the counts are right." if self.confirmed else won
        return self.outlook

    def reset(self) -> None:
        self.counts = [None, None]
        self.advance((), None, "")

    def advance(self, turns: tuple[Turn, ...], guess: Code | None, outlook: str) -> None:
        with self._change():
            self.turns, self.guess, self.outlook = turns, guess, outlook
            self.awaiting, self.disputed = Awaiting.COUNTS, ()
            # A correction that ends the game has already been given the real code.
            self.confirmed = self.confirmed if self.over else None
            self.draft = Draft.empty(self.rules.length)

    def type(self, character: str) -> None:
        if self.editable:
            super().type(character)
        else:
            self._type_counts(character)

    def paste(self, text: str) -> None:
        if self.editable:
            super().paste(text)
        else:
            self._type_counts(text)

    def cycle(self, place: int, step: int) -> None:
        self.change_guess()
        super().cycle(place, step)

    def erase(self) -> None:
        if self.editable:
            super().erase()
        else:
            self.set_count(0 if self.counts[1] is None else 1, None)

    def set_count(self, question: int, count: int | None) -> None:
        with self._change():
            self.counts[question] = count

    def change_guess(self) -> None:
        if self.guess and self.awaiting is Awaiting.COUNTS:
            with self._change():
                self.awaiting, self.draft = Awaiting.GUESS, Draft(self.guess, cursor=0)

    def dispute(self, turns: tuple[Turn, ...], reason: str) -> None:
        """Turns down the latest counts, since no code fits all these turns."""
        self.disputed = turns
        self.refuse(reason)

    def ask_for_code(self) -> None:
        with self._change():
            self.awaiting, self.draft = Awaiting.CODE, Draft.empty(self.rules.length)

    def cancel(self) -> None:
        with self._change():
            self.awaiting = Awaiting.COUNTS

    def submit(self) -> tuple[Turn, ...] | None:
        """Hands in what is awaited. If that changes the turns, it returns them for the coach."""
        with self._change():
            match self.awaiting:
                case Awaiting.COUNTS:
                    return self._answered()
                case Awaiting.GUESS:
                    self.guess, self.outlook = self.draft.guess(), "Score this guess."
                    self.awaiting, self.disputed = Awaiting.COUNTS, ()
                    self.counts = [None, None]
                case Awaiting.CODE:
                    self._check_answers(self.draft.guess())
                case Awaiting.CORRECTION:
                    turns, self.confirmed = self._corrected(), self.draft.guess()
                    self.counts = [None, None]
                    return turns
        return None

    def take_back(self) -> None:
        if self.turns:
            self.counts = [None, None]
            guess, answer = self.turns[-1]
            # It names the counts, so that a slip of the finger loses nothing.
            self.advance(self.turns[:-1], guess, f"Taken back: {wording.counts(answer)}.")
        else:
            self.refuse("There are no counts to take back yet.")

    def _type_counts(self, text: str) -> None:
        if self.over or self.awaiting is not Awaiting.COUNTS:
            return
        with self._change():
            counts = list(self.counts)
            for character in text:
                if is_separator(character):
                    continue
                if None not in counts:
                    raise Refusal("Two counts are enough: Enter sends them, Backspace erases.")
                counts[counts.index(None)] = read_count(character, self.rules.length)
            self.counts = counts

    def _answered(self) -> tuple[Turn, ...] | None:
        if self.guess is None:
            return None
        correct, in_position = self.counts
        if correct is None or in_position is None:
            raise Refusal(f"Say how many numbers are {QUESTIONS[self.counts.index(None)]}.")
        self.counts = [None, None]
        return (*self.turns, Turn(self.guess, checked_feedback(Feedback(correct, in_position))))

    def _check_answers(self, code: Code) -> None:
        if not self.rules.allows(code):
            raise Refusal("That code repeats a number, which these rules forbid.")
        if self._wrong_answers():
            self.awaiting, self.confirmed = Awaiting.CORRECTION, None
        else:
            self.awaiting, self.confirmed = Awaiting.COUNTS, code

    def _wrong_answers(self) -> dict[int, Feedback]:
        return {
            number: right
            for number, (guess, given) in enumerate(self.checkable, 1)
            if (right := score(self.draft.cells, guess)) != given
        }

    def _corrected(self) -> tuple[Turn, ...]:
        turns = []
        for guess, _ in self.checkable:
            turns.append(Turn(guess, score(self.draft.cells, guess)))
            if turns[-1].wins:
                break
        return tuple(turns)
