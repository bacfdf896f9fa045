"""The model for a game in which the computer guesses and the player gives the counts.

The model does no solving. When the player gives counts, `submit` returns the new list of turns. The
front end then asks the coach for the computer's next guess, and passes the turns and the guess to
`advance`. If no code fits the turns, the front end calls `dispute` instead. The player may then
type their real code, to find the wrong counts and have them corrected.
"""

from enum import Enum, auto

from mastermind_tui.game.draft import Draft
from mastermind_tui.game.model.row import RowEditor
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.scoring import Feedback, Turn, score
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.reading import checked_feedback, is_separator, read_count


class CountName(Enum):
    """The two counts of a guess, in the order in which they are asked for."""

    CORRECT = "correct"
    IN_POSITION = "in position"


class Awaiting(Enum):
    """What the player is to give next."""

    COUNTS = auto()  # The two counts for the guess.
    GUESS = auto()  # The guess that was really played.
    CODE = auto()  # The real code, to check the counts against.
    CORRECTION = auto()  # Consent to correct the counts that were wrong.


class BreakerModel(RowEditor):
    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules
        self.turns: tuple[Turn, ...] = ()
        self.guess: Code | None = None  # The guess to be scored, or None once the game is over.
        self.counts: dict[CountName, int] = {}  # The counts given for that guess so far.
        self.awaiting = Awaiting.COUNTS
        self.draft = Draft.empty(rules.length)  # The guess or the code that is being typed.
        self._remark = ""  # The message shown while counts are awaited, such as how many codes fit.
        # After a call to `dispute`, this holds the accepted turns followed by the rejected turn.
        self._disputed_turns: tuple[Turn, ...] = ()
        # The player's real code, once it has been typed and all the counts agree with it.
        self._confirmed_code: Code | None = None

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
    def computer_won(self) -> bool:
        return bool(self.turns) and self.turns[-1].wins

    @property
    def over(self) -> bool:
        return self.computer_won or len(self.turns) == self.rules.guesses

    @property
    def code(self) -> Code | None:
        """The player's code, if the computer has guessed it or the player has confirmed it."""
        return self.turns[-1].guess if self.computer_won else self._confirmed_code

    @property
    def turns_to_check(self) -> tuple[Turn, ...]:
        """The turns that the player may check against their real code, or an empty tuple.

        A check is offered in two cases: when no code fits the counts, and when the computer has
        lost but the player has not yet shown their code.
        """
        if self._disputed_turns:
            return self._disputed_turns
        if self.over and self.code is None:
            return self.turns
        return ()

    @property
    def count_asked_for(self) -> CountName | None:
        """The first count that has not been given yet."""
        return _first_missing(self.counts)

    @property
    def feedback_so_far(self) -> Feedback | None:
        """The counts given so far, or None if there are none or they contradict each other.

        A missing count is taken to be as low as it can be: 0 for "in position", and for "correct"
        the count in position, which it includes.
        """
        if not self.counts:
            return None
        in_position = self.counts.get(CountName.IN_POSITION, 0)
        correct = self.counts.get(CountName.CORRECT, in_position)
        return Feedback(correct, in_position) if in_position <= correct else None

    @property
    def corrections(self) -> dict[int, Feedback]:
        """The right counts for each guess that was scored wrongly, keyed by its ordinal from 1.

        They are worked out from the real code, which the player has typed into the draft.
        """
        corrections = {}
        for ordinal, turn in enumerate(self.turns_to_check, start=1):
            right_counts = score(self.draft.cells, turn.guess)
            if right_counts != turn.feedback:
                corrections[ordinal] = right_counts
        return corrections

    @property
    def message(self) -> str:
        """The line to show: why the last input was refused, or else what suits this stage."""
        if self.refusal:
            return self.refusal
        match self.awaiting:
            case Awaiting.COUNTS:
                return self._outcome() if self.over else self._remark
            case Awaiting.GUESS:
                return "Type the guess that was really played."
            case Awaiting.CODE if self._disputed_turns:
                return "Type your code, to find the counts that went wrong."
            case Awaiting.CODE:
                return "Type your code, to check your counts."
            case Awaiting.CORRECTION:
                return " ".join(
                    f"Guess {ordinal} should have had {wording.counts(right_counts)}."
                    for ordinal, right_counts in self.corrections.items()
                )

    def _outcome(self) -> str:
        """The result of a finished game: `The computer broke your code in 5 guesses.`"""
        in_guesses = f"in {wording.count(len(self.turns), 'guess')}"
        if self.computer_won:
            return f"The computer broke your code {in_guesses}."
        you_win = f"You win: the computer could not break your code {in_guesses}."
        return f"{you_win} All the counts are right." if self._confirmed_code else you_win

    def reset(self) -> None:
        """Empties the board for a new game."""
        self.counts = {}
        self.advance(turns=(), guess=None, remark="")

    def advance(self, turns: tuple[Turn, ...], guess: Code | None, remark: str) -> None:
        """Puts these turns on the board, and asks for the counts of the next guess."""
        with self._change_catching_refusals():
            self.turns = turns
            self.guess = guess
            self.awaiting = Awaiting.COUNTS
            self.draft = Draft.empty(self.rules.length)
            self._remark = remark
            self._disputed_turns = ()
            # A confirmed code is shown on the board, so it is forgotten if the game goes on.
            if not self.over:
                self._confirmed_code = None

    def dispute(self, turns: tuple[Turn, ...], reason: str) -> None:
        """Rejects the counts of the last of these turns, because no code fits all the turns.

        The turns are remembered, so that the player can check them against their real code.
        """
        self._disputed_turns = turns
        self.refuse(reason)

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
        """Changes a cell to the next or previous number, first opening the guess for editing."""
        self.change_guess()
        super().cycle(place, step)

    def erase(self) -> None:
        """Erases a number of the row being typed, or else one count: "in position" goes first."""
        if self.editable:
            super().erase()
            return
        with self._change_catching_refusals():
            if CountName.IN_POSITION in self.counts:
                del self.counts[CountName.IN_POSITION]
            else:
                self.counts.pop(CountName.CORRECT, None)

    def set_count(self, name: CountName, count: int) -> None:
        with self._change_catching_refusals():
            self.counts[name] = count

    def change_guess(self) -> None:
        """Lets the player type over the computer's guess."""
        if self.guess is not None and self.awaiting is Awaiting.COUNTS:
            with self._change_catching_refusals():
                self.awaiting = Awaiting.GUESS
                self.draft = Draft(self.guess, cursor=0)

    def ask_for_code(self) -> None:
        with self._change_catching_refusals():
            self.awaiting = Awaiting.CODE
            self.draft = Draft.empty(self.rules.length)

    def cancel(self) -> None:
        """Goes back to asking for the counts."""
        with self._change_catching_refusals():
            self.awaiting = Awaiting.COUNTS

    def submit(self) -> tuple[Turn, ...] | None:
        """Submits whatever is awaited: the counts, a guess, a code, or consent to a correction.

        Returns the new turns if counts were given or corrected, and otherwise None. The new turns
        are not on the board until the front end passes them to `advance`. If the input is refused,
        no exception escapes: the reason is stored in `self.refusal`.
        """
        new_turns = None
        with self._change_catching_refusals():
            match self.awaiting:
                case Awaiting.COUNTS:
                    new_turns = self._submit_counts()
                case Awaiting.GUESS:
                    self._submit_guess()
                case Awaiting.CODE:
                    self._submit_code()
                case Awaiting.CORRECTION:
                    new_turns = self._submit_correction()
        return new_turns

    def take_back(self) -> None:
        """Takes the latest turn off the board, and asks for its counts again."""
        if not self.turns:
            self.refuse("There are no counts to take back yet.")
            return
        latest = self.turns[-1]
        self.counts = {}
        # The remark repeats the old counts, in case they were taken back by mistake.
        remark = f"Taken back: {wording.counts(latest.feedback)}."
        self.advance(self.turns[:-1], latest.guess, remark)

    def _type_counts(self, text: str) -> None:
        """Reads each digit of the text as the next missing count.

        If any digit is refused, the counts stay as they were.
        """
        if self.over or self.awaiting is not Awaiting.COUNTS:
            return
        with self._change_catching_refusals():
            counts = dict(self.counts)
            for character in text:
                if is_separator(character):
                    continue
                name = _first_missing(counts)
                if name is None:
                    raise Refusal("Two counts are enough: Enter sends them, Backspace erases.")
                counts[name] = read_count(character, self.rules.length)
            self.counts = counts

    def _submit_counts(self) -> tuple[Turn, ...] | None:
        """Returns the turns so far, plus a new one made of the guess and the counts given."""
        if self.guess is None:  # The game is over.
            return None
        if missing_name := self.count_asked_for:
            raise Refusal(f"Say how many numbers are {missing_name.value}.")
        feedback = Feedback(self.counts[CountName.CORRECT], self.counts[CountName.IN_POSITION])
        # `checked_feedback` may refuse the counts, and the player must then type both again. So the
        # counts are cleared before that call.
        self.counts = {}
        return (*self.turns, Turn(self.guess, checked_feedback(feedback)))

    def _submit_guess(self) -> None:
        """Replaces the computer's guess with the typed one, and asks for its counts."""
        self.guess = self.draft.guess()
        self.awaiting = Awaiting.COUNTS
        self.counts = {}
        self._remark = "Score this guess."
        self._disputed_turns = ()

    def _submit_code(self) -> None:
        """Checks the counts against the typed code, and offers to correct any that are wrong."""
        code = self.draft.guess()
        # The draft has the right length and only the game's numbers, so only a repeat can be wrong.
        if not self.rules.allows(code):
            raise Refusal("That code repeats a number, which these rules forbid.")
        if self.corrections:
            self.awaiting = Awaiting.CORRECTION
            self._confirmed_code = None
        else:
            self.awaiting = Awaiting.COUNTS
            self._confirmed_code = code

    def _submit_correction(self) -> tuple[Turn, ...]:
        """Returns the turns with their counts recalculated from the real code.

        If one of the guesses was the real code, the game should have ended there, so the later
        turns are dropped. The code is also recorded as confirmed.
        """
        code = self.draft.guess()
        corrected_turns = []
        for turn in self.turns_to_check:
            corrected_turns.append(Turn(turn.guess, score(code, turn.guess)))
            if turn.guess == code:
                break
        self._confirmed_code = code
        self.counts = {}
        return tuple(corrected_turns)


def _first_missing(counts: dict[CountName, int]) -> CountName | None:
    return next((name for name in CountName if name not in counts), None)
