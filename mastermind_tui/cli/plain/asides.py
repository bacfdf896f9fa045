"""What a player can type in place of a guess: hint, next, check, board and rows.

The "hinter" works out hints and checks. It returns nothing, but leaves its answer in the model as
the "notice". A hint is a series of "steps" of reasoning, and `Hinter.go_on` gives the next one.
"""

from collections.abc import Callable

from mastermind_tui.cli.plain.voice import Voice
from mastermind_tui.coach.hints.hinter import Hinter
from mastermind_tui.coach.hints.thread import as_text
from mastermind_tui.game.draft import Draft
from mastermind_tui.game.model.notice import Checked, Doubt, Hint, News
from mastermind_tui.game.model.play import GameModel
from mastermind_tui.game.refusal import Refusal
from mastermind_tui.game.text import wording
from mastermind_tui.game.text.reading import read_cells, words

_CHECK = "check"
_MORE_STEPS = " Type next for the next step."
_OFFER_OF_BEST_GUESS = " Ask again for the best guess."
_NO_HINT_OPEN = "No hint is open. Type hint to begin one, which counts as help."


class Asides:
    """Answers the words that a player types in place of a guess, in a game or an exercise."""

    def __init__(self, model: GameModel, voice: Voice, *, in_exercise: bool = False) -> None:
        """If `in_exercise` is true, answers never give the best guess or mention help's cost."""
        self._model = model
        self._voice = voice
        self._hinter = Hinter(model, on_board=False)
        self._in_exercise = in_exercise
        self._gives_best_guess = self._hinter.knows_best_guess and not in_exercise
        self._turn_count_at_last_hint: int | None = None

    @staticmethod
    def asks_for_hint(line: str) -> bool:
        return line.lower() in ("hint", "h", "next", "n")

    @staticmethod
    def asks_for_check(line: str) -> bool:
        return line.lower().startswith(_CHECK)

    def answer_to(self, line: str) -> str | None:
        """The answer to a word such as `hint` or `board`, or None if the line is no such word."""
        match line.lower():
            case "hint" | "h":
                return self._hint()
            case "next" | "n":
                return self._next_step()
            case "board" | "history":
                return self._board(self._voice)
            case "rows":  # This gives the same rows as `board`, but always worded for a listener.
                return self._board(Voice.SPOKEN)
        if self.asks_for_check(line):
            return self._check(line[len(_CHECK) :])
        return None

    def _hint(self) -> str:
        """Answers `hint` with the next step of reasoning.

        If the player has already asked for a hint on this turn, the answer is the best guess
        instead, provided that this game offers the best guess.
        """
        if not self._gives_best_guess:
            return self._hinter_reply(self._hinter.go_on)
        turn_count = len(self._model.game.turns)
        if turn_count == self._turn_count_at_last_hint:
            return self._best_guess()
        self._turn_count_at_last_hint = turn_count
        return self._hinter_reply(self._hinter.go_on, offer=_OFFER_OF_BEST_GUESS)

    def _next_step(self) -> str:
        """Answers `next` with the next step of a hint.

        On the ladder, the player also types `next` to get a new puzzle. Typing it twice by accident
        must not mark the new puzzle as helped. So in a spoken puzzle, `next` gives a step only
        after the player has already taken help.
        """
        game = self._model.game
        is_spoken_puzzle = self._voice is Voice.SPOKEN and game.is_puzzle and not self._in_exercise
        has_used_hint_or_check = game.helped
        if is_spoken_puzzle and not has_used_hint_or_check:
            return _NO_HINT_OPEN
        return self._hinter_reply(self._hinter.go_on)

    def _best_guess(self) -> str:
        """The sentence that names the best guess, with its digits spaced out for a listener."""
        advice = self._hinter_reply(self._hinter.best_guess)
        # The hinter has put the best guess into the draft, which is the row being typed.
        draft = self._model.draft
        return self._voice.with_codes_spaced(advice, [draft.guess()] if draft.full else [])

    def _check(self, row: str) -> str:
        """Says whether the typed row could be the code. The row may have gaps."""
        if not words(row):
            return "Which row? Type check and then its numbers."
        try:
            draft = Draft.of(read_cells(row, self._model.rules))
        except Refusal as refusal:
            return str(refusal)
        if draft.full:
            return self._hinter_reply(lambda: self._hinter.check(draft.guess()))
        return self._hinter_reply(lambda: self._hinter.check_part(draft.cells))

    def _board(self, voice: Voice) -> str:
        turns = enumerate(self._model.game.turns, 1)
        lines = [voice.played_row(number, turn) for number, turn in turns]
        return "\n".join(lines) or "No guesses yet."

    def _hinter_reply(self, request: Callable[[], None], offer: str = "") -> str:
        """Runs a request to the hinter, and returns as text the notice that it leaves in the model.

        `offer` is a sentence to append if the notice is a step or a warning.
        """
        model = self._model
        turns_before = model.game.turns
        request()
        another_window_has_played = model.game.turns != turns_before or model.game.over
        if another_window_has_played:
            return wording.MOVED_ON
        match model.notice:
            case Hint(proposal=None):  # The hint has not reached a guess, so more steps follow.
                advice = self._latest_step() + _MORE_STEPS + offer
            case Hint():
                advice = self._latest_step() + offer
            case Doubt(text):  # This warning comes before the first step.
                advice = self._voice.words(text) + _MORE_STEPS + offer
            case News(text) | Checked(text):
                advice = self._voice.words(text)
            case _:  # The hinter left no answer, so it found the request out of date.
                advice = wording.MOVED_ON
        mentions_cost_of_help = self._voice is not Voice.PIPED and not self._in_exercise
        if model.newly_helped and mentions_cost_of_help:
            advice += "\nThis counts as help."
        return self._voice.in_short_lines(advice)

    def _latest_step(self) -> str:
        """The words of the latest step that the hinter has told."""
        step_texts = as_text(self._model.rules, self._hinter.told, spaced=self._voice.spaces_codes)
        return list(step_texts)[-1]
