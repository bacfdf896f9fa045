"""The base class of the models, which tells widgets and the saver when a model changes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from mastermind_tui.game.refusal import Refusal

Subscriber = Callable[[], None]


class Observable:
    """A model that calls its subscribers after every change, in the order they subscribed."""

    def __init__(self) -> None:
        self.refusal: str | None = None  # Why the last input was turned down, if it was.
        self._subscribers: list[Subscriber] = []

    def subscribe(self, subscriber: Subscriber) -> None:
        self._subscribers.append(subscriber)

    def unsubscribe(self, subscriber: Subscriber) -> None:
        self._subscribers.remove(subscriber)

    def refresh(self) -> None:
        """Calls the subscribers. Use this directly when only the way the model is shown changes."""
        # The list is copied because a subscriber may unsubscribe while it is being called.
        for subscriber in tuple(self._subscribers):
            subscriber()

    def refuse(self, reason: str) -> None:
        with self._change_catching_refusals():
            self.refusal = reason

    @contextmanager
    def _change_catching_refusals(self) -> Iterator[None]:
        """Wraps a change to the model, and calls the subscribers afterwards.

        If the block raises a `Refusal`, the exception is caught and its message is stored in
        `self.refusal` for the front end to show.
        """
        self.refusal = None
        try:
            yield
        except Refusal as refusal:
            self.refusal = str(refusal)
        self.refresh()
