"""A bar that shows how much a game wasted and on what, with a key to the bar's textures.

A game's *account* says how much worse than perfect play it was, and for which causes. Waste is
normally measured in guesses. On a *gamble*, which is a board that even perfect play often loses,
waste is measured in lost chance of winning. Each cause is drawn in its own *texture*, which is a
glyph and a colour.
"""

import textwrap

from textual.geometry import Size

from mastermind_tui.coach.review.account import Account
from mastermind_tui.coach.review.amounts import perfect_play, waste_by_cause, waste_figure
from mastermind_tui.ui.review.textures import TEXTURES, wrap_entries
from mastermind_tui.ui.widgets.drawing import Drawing
from mastermind_tui.ui.widgets.spans import Line, Span, width_of

_BAR_WIDTH = 24  # The bar has this many columns when the remarks stand beside it.


class AccountBar(Drawing):
    DEFAULT_CSS = "AccountBar { height: auto; }"

    _account: Account | None = None

    def show(self, account: Account) -> None:
        self._account = account
        self.redraw()
        self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines_at(width))

    def draw(self) -> list[Line]:
        return self._lines_at(self.size.width)

    def _lines_at(self, width: int) -> list[Line]:
        return account_lines(self._account, width) if self._account is not None and width else []


def account_lines(account: Account, width: int) -> list[Line]:
    """The bar, its key, and the remarks on perfect play and luck.

    The remarks stand beside the bar if they fit on the same line, and otherwise under the key. A
    game that wasted nothing gets a few words that say so, in place of the bar and the key.
    """
    remarks = _remarks(account, width)
    if not account.wasted:
        no_waste_text = waste_by_cause(account)
        return wrap_entries([[Span(no_waste_text)], *remarks], width)

    key_lines = wrap_entries(_key_entries(account), width)
    side_by_side = wrap_entries([_bar(account, _BAR_WIDTH), *remarks], width)
    fits_on_one_line = len(side_by_side) == 1
    if fits_on_one_line:
        return [*side_by_side, *key_lines]
    return [_bar(account, width), *key_lines, *wrap_entries(remarks, width)]


def _remarks(account: Account, width: int) -> list[Line]:
    """The words on perfect play and luck, in pieces that each fit the width."""
    perfect_play_sentence = perfect_play(account)
    pieces = textwrap.wrap(perfect_play_sentence, width)
    if account.fortune:  # It is a word such as "good", or None if the luck was ordinary.
        pieces.append(f"Luck: {account.fortune}.")
    return [[Span(piece, "$muted")] for piece in pieces]


def _key_entries(account: Account) -> list[Line]:
    """The unit, and then an entry for each cause, such as `░ 0.1 finer points`.

    "Finer points" is the cause of any waste from guesses that broke no rule of thumb.
    """
    unit = "Chance wasted:" if account.gamble else "Guesses wasted:"
    entries = [[Span(unit, "$muted")]]
    for cause in account.causes:
        amount_text = waste_figure(account, account.waste[cause])
        cause_name = Span(cause.value, "$muted")
        entries.append([TEXTURES[cause].sample(), Span(f" {amount_text} "), cause_name])
    return entries


def _bar(account: Account, width: int) -> Line:
    """The bar, with a part for each cause of waste, on a track that is `width` columns long.

    The whole track stands for what perfect play needs, such as 4.4 guesses, so a small waste makes
    a short bar. If the waste is greater than that amount, the bar fills the track.
    """
    waste_that_fills_track = max(account.perfect, account.wasted)
    # Each part is guaranteed one cell, however small it is. The rest are shared in proportion.
    cells_to_share = width - len(account.causes)
    bar: Line = []
    wasted_so_far = 0
    cells_shared_out = 0
    for cause in account.causes:
        # The running total is rounded, and not each part, so that rounding errors do not add up.
        wasted_so_far += account.waste[cause]
        cells_due_so_far = round(cells_to_share * wasted_so_far / waste_that_fills_track)
        extra_cells = cells_due_so_far - cells_shared_out
        bar.append(TEXTURES[cause].span(1 + extra_cells))
        cells_shared_out += extra_cells
    empty_track = Span("─" * (width - width_of(bar)), "$faint")
    return [*bar, empty_track]
