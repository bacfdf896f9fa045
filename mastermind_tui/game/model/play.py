"""The one mutable model of play. Input calls its methods; everything else subscribes."""

from collections.abc import Callable
from dataclasses import replace

from mastermind_tui.game.draft import Draft
from mastermind_tui.game.marks import marking
from mastermind_tui.game.marks.facts import Fact
from mastermind_tui.game.marks.marking import Marks, noted, tried, without
from mastermind_tui.game.marks.signs import Findings, Picture, on_show
from mastermind_tui.game.model.notice import Checked, Doubt, Hint, Marked, News, Notice
from mastermind_tui.game.model.row import RowEditor
from mastermind_tui.game.state import Game
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.reading import read_guess


class GameModel(RowEditor):
    game: Game
    notes: Marks
    notice: Notice
    checking = False  # Whether Check is on.

    def __init__(self, game: Game, draft: Draft | None = None, notes: Marks = ()) -> None:
        super().__init__()
        self.start(game, draft, notes)

    @property
    def editable(self) -> bool:
        return not self.game.over

    @property
    def row_shown(self) -> Draft:
        if isinstance(self.notice, Hint):
            return Draft.of(self.notice.findings.row(self.rules.length))
        return self.draft

    @property
    def can_undo(self) -> bool:
        return bool(self.notes or self._cleared)

    @property
    def repeated(self) -> int | None:
        """The number of the first guess that is the same as the row."""
        turns = enumerate(self.game.turns, 1)
        return next((number for number, turn in turns if turn.guess == self.draft.cells), None)

    @property
    def picture(self) -> Picture:
        """What the played chips show: a hint's findings, a row that is tried, or the marks."""
        rules, game, cells = self.rules, self.game, self.draft.cells
        marks = noted(rules, self.notes)
        match self.notice:
            case Hint(findings=findings):
                return Picture(findings, tallied=self.checking, supposing=True, marks=findings.sure)
            case Checked(row=row):
                return tried(rules, row)._replace(marks=marks)
        if game.over:
            is_missed = game.is_puzzle and not (game.won or game.resigned)
            return tried(rules, game.turns[-1].guess) if is_missed else Picture()
        picture = tried(rules, cells, self.notes) if self.checking else Picture(Findings(marks))
        return picture._replace(favoured=self._favoured, marks=marks)

    def start(
        self, game: Game, draft: Draft | None = None, notes: Marks = (), notice: Notice = None
    ) -> None:
        with self._change():
            self._set(game, draft, notice)
            self.notes, self._favoured = notes, frozenset[Fact]()
            self._cleared: Marks = ()  # Undo brings these back, after all the marks were cleared.

    def discard(self) -> None:
        """Leaves nothing to continue of a game that has had no guess. A daily stays unplayed."""
        self.start(self.game if self.game.counted else self.game.resign())

    def submit(self) -> None:
        with self._change():
            guess = self.draft.guess()
            # If hard mode refuses the guess, its picture stays, and it can be typed over.
            self.notice, self.draft = Checked("", guess), Draft(guess, cursor=0)
            self._set(self.game.play(guess))

    def submit_text(self, text: str) -> None:
        with self._change():
            self._set(self.game.play(read_guess(text, self.rules)))

    def resign(self) -> None:
        self.start(self.game.resign(), notes=self.notes)

    def recall(self) -> None:
        if self.game.turns:
            self._edit(lambda _: Draft.of(self.game.turns[-1].guess))
        else:
            self.refuse("There is no earlier guess to copy yet.")

    def set_checking(self, checking: bool) -> None:
        with self._change():
            self.checking = checking
            self._set(self.game, self.draft)

    def accept_help(self) -> None:
        with self._change():
            self._count_as_helped()

    def show(self, notice: Notice, draft: Draft | None = None) -> None:
        """Shows a notice or none, and perhaps replaces the row. What a hint proves gets marked."""
        with self._change():
            self.notice, self.draft = notice, draft or self.draft
            if isinstance(notice, Hint):
                sure, guesses = notice.findings.sure, (turn.guess for turn in self.game.turns)
                # That a number is not in some position is only worth a mark if a chip shows it.
                marks = on_show(self.rules, guesses, sure) | {f for f in sure if f.place is None}
                self.notes = marking.including(self.rules, self.notes, marks)

    def step_chip(self, row: int, place: int, step: int) -> None:
        def change(notes: Marks) -> Marks:
            marks, guess = (notes, self._favoured), self.game.turns[row - 1].guess
            notes, self._favoured = marking.chip_stepped(self.rules, marks, guess, place, step)
            return notes

        self._note(change)

    def step_square(self, fact: Fact, step: int) -> None:
        self._note(lambda notes: marking.square_stepped(self.rules, notes, fact, step))

    def undo_mark(self) -> None:
        """Takes back the marks that a hint has just doubted, or else the latest."""
        doubted = self.notice.marks if isinstance(self.notice, Doubt) else self.notes[-1:]
        self._note(lambda notes: without(notes, doubted) if doubted else self._cleared)
        self._cleared *= bool(doubted)

    def clear_marks(self) -> None:
        self._cleared = self.notes
        self._note(lambda _: ())

    def catch_up(self, game: Game) -> None:
        """Takes over the game as another window left it. An unsaved guess returns to the row."""
        turns = self.game.turns
        with self._change():
            if game.turns == turns and game.over == self.game.over:
                self.game, self.rules = game, game.rules
                return
            unsaved = game.turns[: len(turns)] != turns
            draft = Draft.of(turns[-1].guess) if unsaved else self.draft
            if game.over:
                self._set(game, notice=News(f"{wording.MOVED_ON} {game.result}"))
            else:
                self._set(game, draft, News(f"{wording.MOVED_ON} Your row is kept."))

    def _set(self, game: Game, draft: Draft | None = None, notice: Notice = None) -> None:
        self.game, self.rules, self.notice = game, game.rules, notice
        self.draft = draft or Draft.empty(game.rules.length)
        if self.checking and game.turns:  # Before the first guess, Check has nothing to show.
            self._count_as_helped()

    def _count_as_helped(self) -> None:
        if not self.game.over:
            self.game = replace(self.game, helped=True)

    def _take_over(self) -> None:
        """Closes the notice when the player acts. A hint's words stay, to be acted on."""
        match self.notice:
            case Hint(text, rows) | News(text, rows):
                self.notice = News(text, rows)
            case _:
                self.notice = None

    def _edit(self, edit: Callable[[Draft], Draft]) -> None:
        if not self.editable:
            return
        with self._change():
            before, self.draft = self.draft, edit(self.draft)
            if self.draft.cells != before.cells or isinstance(self.notice, Hint):
                self._take_over()
            if self.draft.full and self.draft.cells != before.cells:
                self.notice = None

    def _typed(self, draft: Draft, character: str) -> Draft:
        is_hidden = draft.full and isinstance(self.notice, Hint)
        return super()._typed(Draft.empty(self.rules.length) if is_hidden else draft, character)

    def _note(self, change: Callable[[Marks], Marks]) -> None:
        if not self.editable:
            return
        with self._change():
            self._take_over()
            before, self.notes = self.notes, change(self.notes)
            made = without(self.notes, before)
            if made and not self.notice:
                self.notice = Marked(made[-1])
