"""Lets the caller of a long search abandon it within milliseconds, or follow its progress."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_unwanted: ContextVar[Callable[[], bool]] = ContextVar("unwanted", default=lambda: False)


class Interrupted(Exception):
    """The work is no longer wanted."""


@contextmanager
def interrupted_when(unwanted: Callable[[], bool]) -> Iterator[None]:
    token = _unwanted.set(unwanted)
    try:
        yield
    finally:
        _unwanted.reset(token)


def poll() -> None:
    if _unwanted.get()():
        raise Interrupted


ProgressListener = Callable[[int, int], None]  # It is told how much is done, and of how much.

_follower: ContextVar[ProgressListener] = ContextVar("follower", default=lambda done, total: None)


@contextmanager
def followed_by(follower: ProgressListener) -> Iterator[None]:
    token = _follower.set(follower)
    try:
        yield
    finally:
        _follower.reset(token)


def tell_progress(done: int, total: int) -> None:
    _follower.get()(done, total)
