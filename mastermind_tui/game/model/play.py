"""The mutable model of a game in play. Input handlers call it, and views subscribe to it.

The model holds two immutable values: the `Game`, with its code and guesses, and the player's
`Work`, with the row being typed, the marks and the notice. A mark is a fact about the code that the
player has set down, and a notice is what the coach or the game says about the row or the marks. A
chip is one number of a played guess. Help is a hint, or Check, which tries the typed row as the
code: each chip then shows the peg that it would earn.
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
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.rules import Code, Rules
from mastermind_tui.game.state import Game
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.reading import read_guess


class GameModel(RowEditor):
    game: Game
    work: Work
    checking = False  # Whether Check, the aid that tests the row as it is typed, is on.
    undone: Work | None  # The work that Undo has just discarded. The next action resets it to None.
    newly_helped: bool  # Whether the latest action was the first use of help in this game.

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
        """Whether there is an action to undo, and marks exist either before or after it."""
        earlier = self._history.latest
        return earlier is not None and bool(self.marks or earlier.marks)

    @property
    def repeated(self) -> int | None:
        """Which played guess, counted from 1, is the first to equal the typed row, if any does."""
        for ordinal, turn in enumerate(self.game.turns, 1):
            if turn.guess == self.draft.cells:
                return ordinal
        return None

    @property
    def picture(self) -> Picture:
        """What to show on the played chips.

        Once the game is over, the chips show nothing, with two exceptions. A `Checked` notice still
        shows its row tried as the code. After a wrong answer to a puzzle, that answer is tried as
        the code, so that the player can see why it does not fit.
        """
        game = self.game
        if not game.over or isinstance(self.notice, Checked):
            return self.work.picture(self.rules, checking=self.checking)
        is_wrong_answer = game.is_puzzle and not game.won and not game.resigned
        if is_wrong_answer:
            answer = game.turns[-1].guess
            return tried(self.rules, answer)
        return Picture()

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
        """Starts playing this game, and discards the work and history of the previous game."""
        with self._change_catching_refusals():
            self.game = game
            self.checking = checking
            self._set_work(Work(draft or Draft.empty(game.rules.length), marks, notice))
            self._history = History.of_saved(self.work)
            self._count_check_as_help()

    def submit(self) -> None:
        """Plays the row."""
        with self._change_catching_refusals():
            guess = self.draft.guess()
            try:
                self._play(guess)
            except Refusal:
                # Hard mode refuses a guess that does not fit the counts. The guess is tried on the
                # chips to show why, and the cursor goes to the start of the row for retyping.
                tried_on_chips = Checked(text="", row=guess)
                self._set_work(Work(Draft(guess, cursor=0), self.marks, tried_on_chips))
                raise

    def submit_text(self, text: str) -> None:
        with self._change_catching_refusals():
            self._play(read_guess(text, self.rules))

    def give_up(self) -> None:
        """Resigns the game, unless that would record a loss before any guess has been made."""
        game = self.game
        if game.turns:
            self.start(game.resign(), marks=self.marks)
        elif game.counted:  # Resigning would put a loss in the player's record.
            # Only the row and the marks are cleared, so a daily can still be played later.
            self.start(game)
        else:  # The game is not counted, so resigning records no loss.
            self.start(game.resign())

    def catch_up(self, stored: Game) -> None:
        """Replaces the game with the `stored` version, which another window has changed.

        If the other window has made a guess or ended the game, a notice tells the player so.
        """
        own_turns = self.game.turns
        with self._change_catching_refusals():
            has_same_progress = stored.turns == own_turns and stored.over == self.game.over
            if has_same_progress:
                self.game = stored
            elif stored.over:
                self._move_on(stored, notice=News(f"{wording.MOVED_ON} {stored.result}"))
            else:
                # If this window's latest guess was not stored, it is put back into the row.
                are_own_turns_stored = stored.turns[: len(own_turns)] == own_turns
                draft = self.draft if are_own_turns_stored else Draft.of(own_turns[-1].guess)
                self._move_on(stored, draft, News(f"{wording.MOVED_ON} Your row is kept."))

    def _play(self, guess: Code) -> None:
        self._move_on(self.game.play(guess))

    def _move_on(self, game: Game, draft: Draft | None = None, notice: Notice = None) -> None:
        """Goes on to a later state of the same game. The marks stay."""
        self.game = game
        self._set_work(Work(draft or Draft.empty(self.rules.length), self.marks, notice))
        self._history = self._history.without_row_edits(self.work)
        self._count_check_as_help()

    # Help

    def set_checking(self, checking: bool) -> None:
        with self._change_catching_refusals():
            self.checking = checking
            self._close_notice()
            self._count_check_as_help()

    def accept_help(self) -> None:
        """Marks the game as played with help."""
        with self._change_catching_refusals():
            self._count_as_helped()

    def show(self, notice: Notice) -> None:
        """Shows a notice from the coach, replacing any notice that is already shown."""
        with self._change_catching_refusals():
            was_newly_helped = self.newly_helped
            if isinstance(notice, Hint):
                self._show_hint(notice)
            else:
                self._close_notice()
                self._set_work(self.work.with_notice(notice))
            # Setting the work has cleared `newly_helped`, as for a new action. But to the player,
            # asking for help and being shown the answer are one action.
            self.newly_helped = was_newly_helped

    def close_notice(self) -> None:
        with self._change_catching_refusals():
            self._close_notice()

    def put_row(self, draft: Draft, notice: Notice = None) -> None:
        """Replaces the whole row, and shows the `notice` if one is given. This can be undone."""
        with self._change_catching_refusals():
            self._set_undoable_work(self.work.with_row(draft).with_notice(notice))

    def take_hints_row(self) -> None:
        """Puts the row that the open hint proposes into the player's own row."""
        hint = self.work.hint
        if hint is not None and hint.proposal is not None:
            self.put_row(Draft.of(hint.proposal))

    def _show_hint(self, hint: Hint) -> None:
        """Shows a step of a hint, and adds marks for the facts that the hint has proved.

        The work is saved for Undo only when the hint opens, and not at its later steps, so a single
        Undo takes the whole hint back.
        """
        proved_facts = hint.findings.sure
        guesses = [turn.guess for turn in self.game.turns]
        # A fact about one position is marked only if the player can read it off the board.
        readable_facts = on_show(self.rules, guesses, proved_facts)
        whole_code_facts = {fact for fact in proved_facts if fact.place is None}
        facts_to_mark = readable_facts | whole_code_facts
        marks = including(self.rules, self.marks, facts_to_mark)
        work = Work(self.draft, marks, hint)
        is_later_step = self.work.hint is not None
        if is_later_step:
            self._set_work(work)
        else:
            self._set_undoable_work(work)

    def _close_notice(self) -> None:
        self._set_work(self.work.with_notice(None))
        # Opening a hint added an entry to the history. If the hint marked nothing, that entry is
        # now the same as the present work, and undoing to it would change nothing.
        earlier = self._history.latest
        if earlier is not None and earlier.has_same_content(self.work):
            self._history.take_latest()

    def _count_check_as_help(self) -> None:
        """Records that the game has had help, if Check is on and has something to show."""
        if self.checking and self.game.turns:  # Check shows nothing before the first guess.
            self._count_as_helped()

    def _count_as_helped(self) -> None:
        """Records that the game has had help, unless that is recorded or the game is over."""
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
        """Moves the cursor, unless a hint is open.

        An open hint shows its own row. Any edit, even a move of the cursor, would replace the
        player's row with the hint's row.
        """
        if self.work.hint is None:
            super().move(step)

    def _keep_row(self, draft: Draft) -> None:
        """Keeps the edited row. A mere move of the cursor is not recorded for Undo."""
        # Any edit during a hint closes the hint, so it is more than a move of the cursor.
        only_cursor_moved = draft.cells == self.draft.cells and self.work.hint is None
        if only_cursor_moved:
            self._set_work(replace(self.work, draft=draft))
        else:
            self._set_undoable_work(self.work.with_row(draft))

    def _typed(self, draft: Draft, character: str) -> Draft:
        """The row after this key. If a hint shows a full row, the key goes into an empty row."""
        if self.work.hint is not None and draft.full:
            draft = Draft.empty(self.rules.length)
        return super()._typed(draft, character)

    # The marks

    def step_chip(self, row: int, place: int, step: int) -> None:
        """Changes the mark on a played chip to its next state, or its previous if `step` is -1.

        `row` is the number of the chip's guess, counted from 1. `place` is counted from 0.
        """
        guess = self.game.turns[row - 1].guess
        marks = chip_stepped(self.rules, self.marks, guess, place, step)
        self._set_marks_after_click(Fact(guess[place], place), marks)

    def step_square(self, fact: Fact, step: int) -> None:
        """Like `step_chip`, but for the square of the marks' grid that stands for this fact."""
        self._set_marks_after_click(fact, square_stepped(self.rules, self.marks, fact, step))

    def clear_marks(self) -> None:
        self._set_marks(())

    def take_back_doubted_marks(self) -> None:
        """Removes the marks that a `Doubt` notice has warned are not proved, if one is shown."""
        if isinstance(self.notice, Doubt):
            self._set_marks(without(self.marks, self.notice.marks))

    def _set_marks_after_click(self, clicked: Fact, marks: Marks) -> None:
        """Replaces the marks after a click, and sets a `Marked` notice that describes the click."""
        new_marks = [mark for mark in marks if mark not in self.marks]
        newest_fact = new_marks[-1].fact if new_marks else None
        self._set_marks(marks, Marked(clicked, newest_fact))

    def _set_marks(self, marks: Marks, notice: Notice = None) -> None:
        if self.editable:
            with self._change_catching_refusals():
                self._set_undoable_work(Work(self.draft, marks, notice))

    # Undo

    def undo(self) -> None:
        """Steps back to the work as it was before the latest action."""
        if not self.can_undo:
            self.refuse("There is nothing to undo.")
            return
        with self._change_catching_refusals():
            undone = self.work
            self._set_work(self._history.take_latest())
            self.undone = undone

    def _set_undoable_work(self, work: Work) -> None:
        """Replaces the work, and saves the old work for Undo if its content was different."""
        old = self.work
        # Any action cancels the answer that the coach is working on. If Undo restored the
        # "Thinking" notice, the notice would wait for an answer that never comes.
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
