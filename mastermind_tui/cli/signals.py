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
    """Within the block, makes SIGTERM and SIGHUP raise `KeyboardInterrupt`, as Ctrl+C does.

    A signal that is already ignored or handled is left alone. For example, `nohup` starts a program
    with SIGHUP ignored.
    """
    # Only the main thread may set a handler.
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    taken_signals = [each for each in _ENDING_SIGNALS if signal.getsignal(each) == signal.SIG_DFL]
    for each in taken_signals:
        signal.signal(each, _interrupt)
    try:
        with _woken_regularly():
            yield
    except OSError:
        # The error may mean that the terminal's window has closed. A SIGHUP would then follow, and
        # could interrupt the last save, so the signals are ignored from now on.
        _ignore_signals()
        raise
    finally:
        for each in taken_signals:
            # A signal that `_ignore_signals` has switched off stays off, to protect the last save.
            if signal.getsignal(each) is _interrupt:
                signal.signal(each, signal.SIG_DFL)


@contextmanager
def _woken_regularly() -> Iterator[None]:
    """Wakes Python once a second with an alarm, so that it handles any signal that is waiting.

    If a signal arrives just before a blocking read of input, Python does not run its handler until
    the read returns, which may be never. The alarm interrupts the read, so that Python runs any
    pending handlers. Python then resumes the read automatically.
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
    """Whether the alarm timer exists on this system and is not already in use.

    A parent process or a calling program may be using the timer for a time limit.
    """
    if sys.platform == "win32":
        return False
    has_handler = signal.getsignal(signal.SIGALRM) != signal.SIG_DFL
    seconds_left, interval = signal.getitimer(signal.ITIMER_REAL)
    is_running = seconds_left > 0 or interval > 0
    return not has_handler and not is_running


def _interrupt(*_: object) -> NoReturn:
    _ignore_signals()  # A second signal must not cut the last save short.
    raise KeyboardInterrupt


def _ignore_signals() -> None:
    """From now on, ignores the signals that were being treated as Ctrl+C."""
    for each in _ENDING_SIGNALS:
        if signal.getsignal(each) is _interrupt:
            signal.signal(each, signal.SIG_IGN)
