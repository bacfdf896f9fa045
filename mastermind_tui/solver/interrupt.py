"""Lets the caller of long work abandon it within milliseconds."""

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
