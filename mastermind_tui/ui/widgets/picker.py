"""Textual's list of options in the game's look."""

from collections.abc import Iterable

from textual.content import Content
from textual.widgets import OptionList

_DIVIDER = None  # In a list of options, Textual draws None as a dividing line.


class Picker(OptionList, inherit_css=False):
    """A list of options.

    The highlighted option has a band of colour. It also has a marker, for terminals without colour.
    """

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
    _is_divided = False

    def show(self, entries: Iterable[Content], *, divided: bool = False) -> None:
        """Lists the entries, with lines between them if `divided`. The highlight stays put."""
        self._entries = list(entries)
        needs_new_options = len(self._entries) != self.option_count or divided != self._is_divided
        if needs_new_options:
            self._is_divided = divided
            self._make_options()
        self._draw_entries()

    def on_option_list_option_highlighted(self) -> None:
        self._draw_entries()

    def _make_options(self) -> None:
        options: list[Content | None] = []
        for entry in self._entries:
            if options and self._is_divided:
                options.append(_DIVIDER)
            options.append(entry)
        highlighted_index = self.highlighted
        self.set_options(options)  # This call clears the highlight, so it is restored below.
        self.highlighted = highlighted_index

    def _draw_entries(self) -> None:
        """Writes each entry into its option, with the marker beside the highlighted one."""
        for index, entry in enumerate(self._entries):
            marker = "▌" if index == self.highlighted else " "
            self.replace_option_prompt_at_index(index, _between_margins(entry, marker))


def _between_margins(entry: Content, marker: str) -> Content:
    """The entry with the marker before each of its lines, and a space after."""
    left_margin = Content.styled(marker, "$primary")
    lines = [left_margin + line + " " for line in entry.split(allow_blank=True)]
    return Content("\n").join(lines)
