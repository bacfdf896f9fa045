"""What lets widgets, and the saver, follow a model."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from mastermind_tui.game.refusal import Refusal

Subscriber = Callable[[], None]


class Observable:
    """A model that calls its subscribers, in the order they came, after every change."""

    def __init__(self) -> None:
        self.refusal: str | None = None  # Why the last input was turned down, if it was.
        self._subscribers: list[Subscriber] = []

    def subscribe(self, subscriber: Subscriber) -> None:
        self._subscribers.append(subscriber)

    def unsubscribe(self, subscriber: Subscriber) -> None:
        self._subscribers.remove(subscriber)

    def refresh(self) -> None:
        """Calls the subscribers, after a change in how the model is shown."""
        for subscriber in tuple(self._subscribers):
            subscriber()

    def refuse(self, reason: str) -> None:
        with self._change():
            self.refusal = reason

    @contextmanager
    def _change(self) -> Iterator[None]:
        """Wraps a change to the model, and calls the subscribers afterwards.

        A `Refusal` raised inside does not escape. Its words are kept in `refusal`, to be shown.
        """
        self.refusal = None
        try:
            yield
        except Refusal as refusal:
            self.refusal = str(refusal)
        self.refresh()
