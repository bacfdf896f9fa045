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
    _divided = False

    def show(self, entries: Iterable[Content], *, divided: bool = False) -> None:
        """Lists these, with lines between them if `divided`, and keeps the highlight."""
        self._entries, highlighted = list(entries), self.highlighted
        if (len(self._entries), divided) != (self.option_count, self._divided):
            options = [part for entry in self._entries for part in [entry, None][: 1 + divided]]
            self.set_options(options[: len(options) - divided])
            self._divided, self.highlighted = divided, highlighted
        self._mark()

    def on_option_list_option_highlighted(self) -> None:
        self._mark()

    def _mark(self) -> None:
        for index, entry in enumerate(self._entries):
            marker = Content.styled("▌" if index == self.highlighted else " ", "$primary")
            lines = (marker + line + " " for line in entry.split(allow_blank=True))
            self.replace_option_prompt_at_index(index, Content("\n").join(lines))
