"""What the review says of one guess.

A *judgement* has a *verdict*, such as Good or Mistake, and sentences on the guess. Its *remedy* is
the sentence that names a better guess. A code *fits* if it agrees with all the counts so far.
"""

from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from mastermind_tui.coach.review.report import Judgement, Verdict
from mastermind_tui.game.text import wording
from mastermind_tui.ui.widgets.pieces import illustrated
from mastermind_tui.ui.window import window_of

VERDICT_STYLES = {
    Verdict.BEST: "bold $success",
    Verdict.ABOUT_AS_GOOD: "bold $success",
    Verdict.GOOD: "bold $primary",
    Verdict.WEAK: "bold $warning",
    Verdict.MISTAKE: "bold $error",
    Verdict.BLUNDER: "bold $error",
}


class _Remedy(Static):
    """The paragraphs that name the better guess, or a clue while the better guess is hidden."""

    scroll_on_resize = False  # Whether it scrolls into view when its size next changes.

    def on_resize(self) -> None:
        # How far to scroll is not known until the new words have been laid out.
        if self.scroll_on_resize:
            self.scroll_on_resize = False
            self.scroll_visible(animate=False)


class GuessDetail(VerticalScroll, can_focus=False):
    DEFAULT_CSS = ".-tall GuessDetail _Remedy { margin-top: 1; }"
    SCOPED_CSS = False

    def __init__(self) -> None:
        self._verdict = Static()
        self._remedy = _Remedy()
        super().__init__(self._verdict, self._remedy)

    def show(self, guess_number: int, judgement: Judgement, *, hide_better: bool) -> None:
        """Shows the judgement of a guess. `hide_better` keeps the better guess a secret."""
        heading = _heading(guess_number, judgement.verdict)
        self._verdict.update(self._paragraphs(heading, self._reason(judgement)))
        remedy = _clue_to_better(judgement) if hide_better else self._better_guess(judgement)
        self._remedy.update(remedy)
        self._remedy.display = bool(remedy)
        self._remedy.scroll_on_resize = False

    def scroll_to_better(self) -> None:
        """Scrolls the better guess into view. Call this after `show` has revealed that guess."""
        # The new text may not have been laid out yet, so the scroll is repeated after the layout.
        self._remedy.scroll_on_resize = True
        self._remedy.scroll_visible(animate=False)

    def _paragraphs(self, *texts: Content) -> Content:
        """Joins the texts that are not empty. A tall window has blank lines between them."""
        separator = Content("\n\n" if window_of(self).tall else "\n")
        return separator.join(text for text in texts if text)

    def _reason(self, judgement: Judgement) -> Content:
        """The reason for the verdict, and what the guess cost.

        If the guess broke one of the coach's rules of thumb (a `habit`), the rule's name comes
        first.
        """
        cost_sentence = judgement.price
        reason = self._illustrated(f"{judgement.reason} {cost_sentence}")
        if judgement.habit is None:
            return reason
        return Content.styled(f"{judgement.habit.value}. ", "bold") + reason

    def _better_guess(self, judgement: Judgement) -> Content:
        """The paragraphs that name the better guess, and say which codes still fitted."""
        return self._paragraphs(self._illustrated(judgement.remedy), _codes_in_play(judgement))

    def _illustrated(self, text: str) -> Content:
        """The text with the pieces that it mentions drawn as they look on the board."""
        return illustrated(text, rounded=window_of(self).wide)


def _heading(guess_number: int, verdict: Verdict) -> Content:
    return Content.assemble(
        (f"Guess {guess_number}  ", "bold"), (verdict.capitalize(), VERDICT_STYLES[verdict])
    )


def _clue_to_better(judgement: Judgement) -> Content:
    """A clue to a better guess.

    The clue is the rule of thumb (`habit`) that the player's guess broke. If the guess broke no
    rule, the clue says how many codes the guess left.
    """
    if judgement.habit is not None:
        return Content.styled(f"The rule: {judgement.habit.rule}", "$muted")
    return _count_of_codes_left(judgement)


def _codes_in_play(judgement: Judgement) -> Content:
    """A list of the codes that fitted before the guess, or else a count of the codes it left."""
    # `codes` is empty if too many codes fitted to list, and a lone code needs no list.
    is_worth_listing = len(judgement.codes) > 1
    if is_worth_listing:
        codes_text = " ".join(map(wording.digits, judgement.codes))
        return Content.styled(f"Codes that fitted: {codes_text}", "$muted")
    return _count_of_codes_left(judgement)


def _count_of_codes_left(judgement: Judgement) -> Content:
    """A sentence such as `Your guess left 12 of 256 codes.`"""
    return Content.styled(judgement.narrowing, "$muted")
