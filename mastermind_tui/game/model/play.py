"""The one mutable model of play. Input calls its methods, and everything else subscribes.

It holds two frozen values: the `Game`, which only a guess changes, and the player's `Work`.
"""

from dataclasses import replace

from mastermind_tui.game.draft import Draft
from mastermind_tui.game.marks.facts import Fact
from mastermind_tui.game.marks.marking import Marks, including, tried, without
from mastermind_tui.game.marks.signs import Picture, on_show
from mastermind_tui.game.marks.stepping import chip_stepped, square_stepped
from mastermind_tui.game.model.notice import Checked, Doubt, Hint, Marked, News, Notice, Thinking
from mastermind_tui.game.model.row import RowEditor
from mastermind_tui.game.model.work import History, Work
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.state import Game
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.reading import read_guess


class GameModel(RowEditor):
    game: Game
    work: Work
    checking = False  # Whether Check is on.
    undone: Work | None  # What Undo has just taken back, until the next action.
    newly_helped: bool  # Whether the latest action has made this a game with help.

    def __init__(self, game: Game, draft: Draft | None = None, marks: Marks = ()) -> None:
        super().__init__()
        self.start(game, draft, marks)

    @property
    def rules(self) -> Rules:
        return self.game.rules

    @property
    def draft(self) -> Draft:
        return self.work.draft

    @property
    def marks(self) -> Marks:
        return self.work.marks

    @property
    def notice(self) -> Notice:
        return self.work.notice

    @property
    def editable(self) -> bool:
        return not self.game.over

    @property
    def row_shown(self) -> Draft:
        return self.work.row_shown

    @property
    def can_undo(self) -> bool:
        return self.editable and self._history.latest is not None

    @property
    def has_marks_to_undo(self) -> bool:
        """Whether there are marks now, or were before the latest action."""
        earlier = self._history.latest
        return earlier is not None and bool(self.marks or earlier.marks)

    @property
    def repeated(self) -> int | None:
        """The number of the first guess that is the same as the row, if any is."""
        for number, turn in enumerate(self.game.turns, 1):
            if turn.guess == self.draft.cells:
                return number
        return None

    @property
    def picture(self) -> Picture:
        """What the played chips show.

        Once the game is over they show nothing, unless a row is being checked or a puzzle was
        missed. A missed puzzle shows why its answer does not fit.
        """
        game = self.game
        if not game.over or isinstance(self.notice, Checked):
            return self.work.picture(self.rules, checking=self.checking)
        is_wrong_answer = game.is_puzzle and not game.won and not game.resigned
        return tried(self.rules, game.turns[-1].guess) if is_wrong_answer else Picture()

    # The game

    def start(
        self,
        game: Game,
        draft: Draft | None = None,
        marks: Marks = (),
        notice: Notice = None,
        *,
        checking: bool = False,
    ) -> None:
        """Begins on this game, and forgets the work and the history of the last one."""
        with self._change():
            self.game = game
            self.checking = checking
            self._set_work(Work(draft or Draft.empty(game.rules.length), marks, notice))
            self._history = History.of_saved(self.work)
            self._count_check_as_help()

    def submit(self) -> None:
        """Plays the row."""
        with self._change():
            guess = self.draft.guess()
            # Prepare for hard mode to refuse the guess: the chips then show why it does not fit,
            # and the cursor is ready to type over it. If the guess is played, this is replaced.
            self._set_work(Work(Draft(guess, cursor=0), self.marks, Checked("", guess)))
            self._play(guess)

    def submit_text(self, text: str) -> None:
        with self._change():
            self._play(read_guess(text, self.rules))

    def give_up(self) -> None:
        """Gives the game up, so that it is no longer offered to be continued.

        A counted game with no guess yet is only cleared of its row and marks. It is not resigned,
        so that it is no loss, and a daily can still be played.
        """
        if self.game.turns:
            self.start(self.game.resign(), marks=self.marks)
        elif self.game.counted:
            self.start(self.game)
        else:
            self.start(self.game.resign())

    def catch_up(self, stored: Game) -> None:
        """Replaces the game with the `stored` one, which another window has changed.

        If this window's latest guess is missing from the stored game, it is put back into the row.
        """
        turns = self.game.turns
        with self._change():
            if stored.turns == turns and stored.over == self.game.over:
                self.game = stored
            elif stored.over:
                self._move_on(stored, notice=News(f"{wording.MOVED_ON} {stored.result}"))
            else:
                is_guess_unsaved = stored.turns[: len(turns)] != turns
                draft = Draft.of(turns[-1].guess) if is_guess_unsaved else self.draft
                self._move_on(stored, draft, News(f"{wording.MOVED_ON} Your row is kept."))

    def _play(self, guess: Code) -> None:
        self._move_on(self.game.play(guess))

    def _move_on(self, game: Game, draft: Draft | None = None, notice: Notice = None) -> None:
        """Goes on to a later state of the same game. The marks stay."""
        self.game = game
        self._set_work(Work(draft or Draft.empty(self.rules.length), self.marks, notice))
        self._history = self._history.of_marks_alone(self.work)
        self._count_check_as_help()

    # Help

    def set_checking(self, checking: bool) -> None:
        with self._change():
            self.checking = checking
            self._close_notice()
            self._count_check_as_help()

    def accept_help(self) -> None:
        """Marks the game as played with help."""
        with self._change():
            self._count_as_helped()

    def show(self, notice: Notice) -> None:
        """Shows the coach's words, in the place of any others."""
        with self._change():
            newly_helped = self.newly_helped
            if isinstance(notice, Hint):
                self._show_hint(notice)
            else:
                self._close_notice()
                self._set_work(self.work.with_notice(notice))
            # `_set_work` has cleared this flag, but these words are the help that it is about.
            self.newly_helped = newly_helped

    def close_notice(self) -> None:
        with self._change():
            self._close_notice()

    def put_row(self, draft: Draft, notice: Notice = None) -> None:
        """Replaces the whole row, perhaps with words about the new one."""
        with self._change():
            self._set_undoable_work(self.work.with_row(draft).with_notice(notice))

    def take_hints_row(self) -> None:
        """Puts the row that the open hint proposes into the player's own row."""
        hint = self.work.hint
        if hint and hint.proposal:
            self.put_row(Draft.of(hint.proposal))

    def _show_hint(self, hint: Hint) -> None:
        """Shows a step of a hint, and marks what it has proved.

        Only the step that opens the hint goes into the history, so one Undo takes the whole hint
        back.
        """
        sure = hint.findings.sure
        guesses = [turn.guess for turn in self.game.turns]
        # Facts about the whole code are always marked, and those about a position only if visible.
        about_the_whole_code = {fact for fact in sure if fact.place is None}
        worth_marking = on_show(self.rules, guesses, sure) | about_the_whole_code
        work = Work(self.draft, including(self.rules, self.marks, worth_marking), hint)
        if self.work.hint:
            self._set_work(work)
        else:
            self._set_undoable_work(work)

    def _close_notice(self) -> None:
        self._set_work(self.work.with_notice(None))
        # If a hint closes without having marked anything, drop its entry from the history.
        earlier = self._history.latest
        if earlier and earlier.has_same_content(self.work):
            self._history.take_latest()

    def _count_check_as_help(self) -> None:
        if self.checking and self.game.turns:  # Before the first guess, Check has nothing to show.
            self._count_as_helped()

    def _count_as_helped(self) -> None:
        self.newly_helped = not (self.game.helped or self.game.over)
        if self.newly_helped:
            self.game = replace(self.game, helped=True)

    # The row

    def recall(self) -> None:
        """Copies the previous guess into the row."""
        if self.game.turns:
            self._edit(lambda _: Draft.of(self.game.turns[-1].guess))
        else:
            self.refuse("There is no earlier guess to copy yet.")

    def move(self, step: int) -> None:
        """Moves the cursor, unless a hint is open. Editing the hint's row would adopt that row."""
        if not self.work.hint:
            super().move(step)

    def _keep_row(self, draft: Draft) -> None:
        """Keeps the edited row. A mere move of the cursor is not recorded for Undo."""
        only_cursor_moved = draft.cells == self.draft.cells and not self.work.hint
        if only_cursor_moved:
            self._set_work(replace(self.work, draft=draft))
        else:
            self._set_undoable_work(self.work.with_row(draft))

    def _typed(self, draft: Draft, character: str) -> Draft:
        """The row after this key. If a hint is showing a full row, the key starts a new row."""
        if self.work.hint and draft.full:
            draft = Draft.empty(self.rules.length)
        return super()._typed(draft, character)

    # The marks

    def step_chip(self, row: int, place: int, step: int) -> None:
        """Steps the mark on a played chip. `row` is the number of its guess, counted from 1."""
        guess = self.game.turns[row - 1].guess
        marks = chip_stepped(self.rules, self.marks, guess, place, step)
        self._mark(Fact(guess[place], place), marks)

    def step_square(self, fact: Fact, step: int) -> None:
        self._mark(fact, square_stepped(self.rules, self.marks, fact, step))

    def clear_marks(self) -> None:
        self._set_marks(())

    def take_back_doubted_marks(self) -> None:
        if isinstance(self.notice, Doubt):
            self._set_marks(without(self.marks, self.notice.marks))

    def _mark(self, clicked: Fact, marks: Marks) -> None:
        """Sets the marks that a click has led to, with a notice that names the newest of them."""
        new_marks = [mark for mark in marks if mark not in self.marks]
        latest = new_marks[-1].fact if new_marks else None
        self._set_marks(marks, Marked(clicked, latest))

    def _set_marks(self, marks: Marks, notice: Notice = None) -> None:
        if self.editable:
            with self._change():
                self._set_undoable_work(Work(self.draft, marks, notice))

    # Undo

    def undo(self) -> None:
        """Steps back to the work as it was before the latest action."""
        if not self.can_undo:
            self.refuse("There is nothing to undo.")
            return
        with self._change():
            undone = self.work
            self._set_work(self._history.take_latest())
            self.undone = undone

    def _set_undoable_work(self, work: Work) -> None:
        """Goes on to new work, and keeps the old for Undo if the two really differ."""
        old = self.work
        # This action cancels the coach's answer, so Undo must not bring "Thinking" back.
        if isinstance(old.notice, Thinking):
            old = old.with_notice(None)
        if not work.has_same_content(old):
            self._history.add(old)
        self._set_work(work)

    def _set_work(self, work: Work) -> None:
        """Replaces the work, and clears `undone` and `newly_helped`, which last for one action."""
        self.work = work
        self.undone = None
        self.newly_helped = False
