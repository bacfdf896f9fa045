"""Widgets that follow a model."""

from collections.abc import Callable

from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from mastermind_tui.game.model.observable import Observable


class Follower(Widget):
    """Calls `model_changed` when mounted, and after every change of its model."""

    model: Observable

    def model_changed(self) -> None:
        raise NotImplementedError

    def on_mount(self) -> None:
        self.model.subscribe(self.model_changed)
        self.model_changed()

    def on_unmount(self) -> None:
        self.model.unsubscribe(self.model_changed)


class LiveText(Static, Follower):
    """Text that is made afresh whenever the model changes. A string is never read as markup."""

    def __init__(
        self, model: Observable, text: Callable[[], Content | str], id: str | None = None
    ) -> None:
        super().__init__(id=id)
        self.model = model
        self._make_text = text
        self._shown = Content()

    def model_changed(self) -> None:
        text = self._make_text()
        content = Content(text) if isinstance(text, str) else text
        if content.is_same(self._shown):
            return
        # Laying the screen out is slow. If the old and the new content both fit in the widget's
        # least height, the widget stays the same size, and so the layout can be skipped.
        keeps_size = self._fits_in_min_height(content) and self._fits_in_min_height(self._shown)
        self._shown = content
        self.update(content, layout=not keeps_size)

    def _fits_in_min_height(self, content: Content) -> bool:
        """Whether this widget has a `min-height`, and the content needs no more lines than that."""
        min_height = self.styles.min_height
        is_laid_out = self.size.width > 0
        if min_height is not None and is_laid_out:
            return content.get_height(rules={}, width=self.size.width) <= min_height.value
        return False
