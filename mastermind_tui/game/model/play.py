"""The one mutable model of play. Input calls its methods; everything else subscribes."""

from collections.abc import Callable
from dataclasses import replace

from mastermind_tui.game.draft import Draft
from mastermind_tui.game.facts import Fact, strongest
from mastermind_tui.game.model.notice import Findings, Message, Notice, Tone
from mastermind_tui.game.model.row import RowEditor
from mastermind_tui.game.notes import Notes, noted, toggled, with_marks, without
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.state import Game, Kind
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.reading import read_guess


class GameModel(RowEditor):
    game: Game
    notes: Notes
    notice: Notice

    def __init__(self, game: Game, draft: Draft | None = None, notes: Notes = ()) -> None:
        super().__init__()
        self.notes = notes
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
        if self.notice.text and self.notice.fresh:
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
            return Message(text, Tone.NOTICE if self.notice.rows is None else Tone.ARGUMENT)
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
        return self.notice.rows or frozenset()

    @property
    def findings(self) -> Findings:
        """What the board marks: the findings of the hint that is open, or else the notes."""
        return self.notice.findings or Findings(noted(self.rules, self.notes))

    @property
    def unnoted(self) -> Notes:
        """The marks that would put the hint's sure findings into the notes."""
        facts = self.findings.sure - noted(self.rules, self.notes)
        markable = (fact for fact in facts if fact.copies == 1)
        return tuple(sorted(strongest(self.rules, markable), key=str))

    @property
    def following(self) -> bool:
        """Whether the active row shows the row that a hint is building, and not the player's."""
        notice = self.notice
        return bool(notice.findings and notice.fresh) and self.draft.cells != notice.proposal

    def start(self, game: Game, draft: Draft | None = None, notice: str = "") -> None:
        with self._change():
            self.notes = ()
            self._set(game, draft, notice)

    def recall(self) -> None:
        self._edit(lambda _: Draft.of(self._previous_guess()))

    def toggle_mark(self, mark: Fact) -> None:
        self._note(lambda notes: toggled(self.rules, notes, mark))

    def note_findings(self) -> None:
        self._note(lambda notes: with_marks(notes, self.unnoted))

    def take_back_doubted(self) -> None:
        self._note(lambda notes: without(notes, self.notice.doubted))

    def use_proposal(self) -> None:
        if guess := self.notice.proposal:
            self._edit(lambda _: Draft.of(guess))

    def discard(self) -> None:
        """Leave nothing to continue of a game that has had no guess. A daily stays unplayed."""
        with self._change():
            self.notes = ()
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

    def tell(self, text: str, guess: Code | None = None) -> None:
        """Show plain news, and perhaps put a guess in the row."""
        with self._change():
            self.notice = Notice(text)
            if guess:
                self.draft = Draft.of(guess)

    def show(self, notice: Notice) -> None:
        with self._change():
            self.notice = notice

    def close_notice(self) -> None:
        self.show(Notice())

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

    def _set(self, game: Game, draft: Draft | None = None, notice: str = "") -> None:
        self.game = game
        self.draft = draft or Draft.empty(game.rules.length)
        self.notice = Notice(notice)

    def _row_changed(self) -> None:
        self.notice = Notice() if self.notice.checked else replace(self.notice, fresh=False)

    def _note(self, change: Callable[[Notes], Notes]) -> None:
        if self.editable:
            with self._change():
                self.notes = change(self.notes)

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
