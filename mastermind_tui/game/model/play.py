"""The one mutable model of play. Input calls its methods; everything else subscribes."""

from dataclasses import replace

from mastermind_tui.game.draft import Draft
from mastermind_tui.game.model.notice import Message, Notice, Tone
from mastermind_tui.game.model.row import RowEditor
from mastermind_tui.game.notes import NO_NOTES, Notes, overruled
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.state import Game, Kind
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.reading import read_guess


class GameModel(RowEditor):
    game: Game
    notes: Notes
    notice: Notice

    def __init__(self, game: Game, draft: Draft | None = None, notes: Notes = NO_NOTES) -> None:
        super().__init__()
        self.notes = notes
        # For each group of marks that was made at once: those of them that were there already.
        self._there_before: dict[Notes, Notes] = {}
        self._set(game, draft)

    @property
    def rules(self) -> Rules:
        return self.game.rules

    @property
    def editable(self) -> bool:
        return not self.game.over

    @property
    def repeated(self) -> int | None:
        """The number of the first guess that the row is the same as, unless a notice is newer."""
        if self.notice.text and self.draft.cells == self.notice.row:
            return None
        turns = enumerate(self.game.turns, 1)
        return next((number for number, turn in turns if turn.guess == self.draft.cells), None)

    @property
    def shown(self) -> Message:
        """What the player should read now, and its tone."""
        game = self.game
        if self.refusal:
            return Message(self.refusal, Tone.REFUSAL)
        if self.repeated:
            return Message(f"Same as guess {self.repeated}", Tone.REPEAT)
        if text := self.notice.text:
            return Message(text, Tone.NOTICE if self.notice.argued_from is None else Tone.ARGUMENT)
        if game.over:
            return Message(game.result, Tone.WIN if game.won else Tone.ROUTINE)
        return Message(self._state_of_play(), Tone.ROUTINE)

    @property
    def lit_rows(self) -> frozenset[int]:
        """The guesses, from 1, that the message is about."""
        if self.repeated:
            return frozenset({self.repeated})
        answered_puzzle = self.game.kind is Kind.PUZZLE and not self.game.guesses_left
        if answered_puzzle and (contradicted := self.game.contradicted):
            return frozenset({contradicted})
        return self.notice.argued_from or frozenset()

    def start(self, game: Game, draft: Draft | None = None, notice: str | None = None) -> None:
        with self._change():
            self.notes, self._there_before = NO_NOTES, {}
            self._set(game, draft, notice)

    def recall(self) -> None:
        self._edit(lambda _: Draft.of(self._previous_guess()))

    def toggle_marks(self, marks: Notes) -> None:
        """Make these marks in the notes or, if they all are made, put them back as they were."""
        if marks <= self.notes:
            added = marks - self._there_before.pop(marks, NO_NOTES)
            self._note(self.notes - added)
        else:
            self._there_before[marks] = marks & self.notes
            self._add_marks(marks)

    def note_conclusion(self) -> None:
        self._add_marks(self.notice.conclusion)

    def take_back_doubted(self) -> None:
        self._note(self.notes - self.notice.doubted)

    def use_proposal(self) -> None:
        if guess := self.notice.proposal:
            self._edit(lambda _: Draft.of(guess))

    def discard(self) -> None:
        """Leave nothing to continue of a game that has had no guess. A daily stays unplayed."""
        with self._change():
            self.notes = NO_NOTES
            self._set(self.game if self.game.counted else self.game.resign())

    def submit(self) -> None:
        with self._change():
            self._set(self.game.play(self.draft.guess()))

    def submit_text(self, text: str) -> None:
        with self._change():
            self._set(self.game.play(read_guess(text, self.rules)))

    def resign(self) -> None:
        with self._change():
            self._set(self.game.resign())

    def accept_help(self) -> None:
        """Mark the game as helped, as it is from the moment that the coach is asked."""
        with self._change():
            if not self.game.over:
                self.game = replace(self.game, helped=True)

    def tell(self, notice: str, guess: Code | None = None) -> None:
        """Show a notice until the next guess, and perhaps put a guess in the row."""
        with self._change():
            self._notify(notice)
            if guess:
                self.draft = Draft.of(guess)

    def argue(
        self,
        notice: str,
        rows: frozenset[int],
        conclusion: Notes = NO_NOTES,
        proposal: Code | None = None,
        doubted: Notes = NO_NOTES,
    ) -> None:
        """Show a notice that reasons from some rows, perhaps to a guess."""
        with self._change():
            self._notify(notice, rows, conclusion)
            self.notice = replace(self.notice, proposal=proposal, doubted=doubted)

    def show_check(self, notice: str, broken: frozenset[int], row: Code) -> None:
        """Show whether a row could be the code, until the row in play is changed."""
        with self._change():
            self._notify(notice, broken)
            self.notice = replace(self.notice, checked=row)

    def close_notice(self) -> None:
        with self._change():
            self.notice = Notice()

    def catch_up(self, game: Game) -> None:
        """Take over the game as another window left it. An unsaved guess returns to the row."""
        turns = self.game.turns
        with self._change():
            if game.turns == turns and game.over == self.game.over:
                self.game = game
                return
            unsaved = game.turns[: len(turns)] != turns
            draft = Draft.of(turns[-1].guess) if unsaved else self.draft
            if game.over:
                self._set(game, notice=f"{wording.MOVED_ON} {game.result}")
            else:
                self._set(game, draft, f"{wording.MOVED_ON} Your row is kept.")

    def _set(self, game: Game, draft: Draft | None = None, notice: str | None = None) -> None:
        self.game = game
        self.draft = draft or Draft.empty(game.rules.length)
        self.notice = Notice(notice, self.draft.cells)

    def _notify(
        self, text: str, rows: frozenset[int] | None = None, conclusion: Notes = NO_NOTES
    ) -> None:
        self.notice = Notice(text, self.draft.cells, rows, conclusion)

    def _row_changed(self) -> None:
        if self.notice.checked:
            self.notice = Notice()

    def _add_marks(self, marks: Notes) -> None:
        self._note(self.notes - overruled(self.notes, marks, self.rules) | marks)

    def _note(self, notes: Notes) -> None:
        if self.editable:
            with self._change():
                self.notes = notes

    def _state_of_play(self) -> str:
        if self.game.kind is Kind.PUZZLE:
            return "Exactly one code fits these rows. You have one guess to name it."
        if self.game.turns:
            return wording.feedback(self.game.turns[-1].feedback)
        return wording.settings(self.rules)

    def _previous_guess(self) -> Code:
        if not self.game.turns:
            raise Refusal("There is no earlier guess to copy yet.")
        return self.game.turns[-1].guess
