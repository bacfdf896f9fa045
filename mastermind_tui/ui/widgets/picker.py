"""Textual's list of options in the game's look."""

from collections.abc import Iterable

from textual.content import Content
from textual.widgets import OptionList


class Picker(OptionList, inherit_css=False):
    """The highlighted option has a band, and a marker that shows where colour does not."""

    DEFAULT_CSS = """
    Picker {
        overflow: hidden auto;
        scrollbar-size-vertical: 1;
        scrollbar-color: $scrollbar;
        scrollbar-color-hover: $scrollbar-hover;
        scrollbar-color-active: $scrollbar-active;
        scrollbar-background: $scrollbar-background;
        scrollbar-background-hover: $scrollbar-background;
        scrollbar-background-active: $scrollbar-background;
        color: $foreground;
        text-wrap: nowrap;
        text-overflow: ellipsis;
        & > .option-list--option-highlighted { background: $band; }
        & > .option-list--separator { color: $faint; }
        & > .option-list--option-hover { text-style: underline; }
    }
    """
    COMPONENT_CLASSES = OptionList.COMPONENT_CLASSES

    _entries: list[Content] = []
    _dividers = 0

    def show(self, entries: Iterable[Content], *, dividers: int = 0) -> None:
        """List these, with a line under each of the first `dividers`, and keep the highlight."""
        self._entries, highlighted = list(entries), self.highlighted
        if (len(self._entries), dividers) != (self.option_count, self._dividers):
            self._dividers = dividers
            self.clear_options()
            for index, entry in enumerate(self._entries):
                self.add_options([entry, None] if index < dividers else [entry])
            self.highlighted = highlighted
        self._mark()

    def on_option_list_option_highlighted(self) -> None:
        self._mark()

    def _mark(self) -> None:
        for index, entry in enumerate(self._entries):
            marker = Content.styled("▌" if index == self.highlighted else " ", "$primary")
            lines = (marker + line + " " for line in entry.split(allow_blank=True))
            self.replace_option_prompt_at_index(index, Content("\n").join(lines))
