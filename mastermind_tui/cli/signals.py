"""Lets plain mode end in good order on Ctrl+C, SIGTERM and SIGHUP."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

# Windows has no SIGHUP.
_ENDING_SIGNALS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]
_WAKE_SECONDS = 1


@contextmanager
def interrupted_by_signals() -> Iterator[None]:
    """Treats SIGTERM and SIGHUP as Ctrl+C, unless the parent has them ignored, as `nohup` does."""
    # Only the main thread may set a handler.
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handled = [each for each in _ENDING_SIGNALS if signal.getsignal(each) == signal.SIG_DFL]
    for each in handled:
        signal.signal(each, _interrupt)
    try:
        with _woken_regularly():
            yield
    except OSError:
        # The window may have closed. A SIGHUP that follows must not cut the last save short.
        _ignore_signals()
        raise
    finally:
        for each in handled:
            if signal.getsignal(each) is _interrupt:  # A signal that is now ignored stays so.
                signal.signal(each, signal.SIG_DFL)


@contextmanager
def _woken_regularly() -> Iterator[None]:
    """Wakes Python once a second with an alarm, so that it handles any signal that is waiting.

    If a signal comes just before a read, Python does not handle it until the read returns. The
    alarm interrupts the read, which then carries on by itself.
    """
    if not _timer_is_free():
        yield
        return
    signal.signal(signal.SIGALRM, lambda *_: None)
    signal.setitimer(signal.ITIMER_REAL, _WAKE_SECONDS, _WAKE_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, signal.SIG_DFL)


def _timer_is_free() -> bool:
    """Whether the alarm is unused: a parent or a calling program may have set a time limit."""
    if sys.platform == "win32":
        return False
    has_handler = signal.getsignal(signal.SIGALRM) != signal.SIG_DFL
    is_running = any(signal.getitimer(signal.ITIMER_REAL))
    return not has_handler and not is_running


def _interrupt(*_: object) -> NoReturn:
    _ignore_signals()  # A second signal must not cut the last save short.
    raise KeyboardInterrupt


def _ignore_signals() -> None:
    """From now on, ignores the signals that were being treated as Ctrl+C."""
    for each in _ENDING_SIGNALS:
        if signal.getsignal(each) is _interrupt:
            signal.signal(each, signal.SIG_IGN)
