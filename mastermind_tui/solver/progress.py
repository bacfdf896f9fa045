"""Lets the caller of long work follow it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Follower = Callable[[int, int], None]  # is told how much is done, and of how much

_follower: ContextVar[Follower] = ContextVar("follower", default=lambda done, total: None)


@contextmanager
def followed_by(follower: Follower) -> Iterator[None]:
    token = _follower.set(follower)
    try:
        yield
    finally:
        _follower.reset(token)


def tell_progress(done: int, total: int) -> None:
    _follower.get()(done, total)
