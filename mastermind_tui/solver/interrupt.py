"""Lets the caller of a long search abandon it within milliseconds, or follow its progress."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

# A listener is called with the amount of work done so far, and the total amount.
ProgressListener = Callable[[int, int], None]


class Interrupted(Exception):
    """The work is no longer wanted."""


def ignore_progress(done: int, total: int) -> None:
    """The listener for work that nobody follows."""


_is_unwanted: ContextVar[Callable[[], bool]] = ContextVar("is_unwanted", default=lambda: False)
_listener: ContextVar[ProgressListener] = ContextVar("listener", default=ignore_progress)


@contextmanager
def interrupted_when(is_unwanted: Callable[[], bool]) -> Iterator[None]:
    """Within this block, the solver raises `Interrupted` soon after `is_unwanted()` turns true."""
    token = _is_unwanted.set(is_unwanted)
    try:
        yield
    finally:
        _is_unwanted.reset(token)


def poll() -> None:
    """Raise `Interrupted` if the work is no longer wanted. Every long loop calls this."""
    if _is_unwanted.get()():
        raise Interrupted


@contextmanager
def followed_by(listener: ProgressListener) -> Iterator[None]:
    """Within this block, the solver reports the progress of any slow work to the listener."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def tell_progress(done: int, total: int) -> None:
    listener = _listener.get()
    listener(done, total)
