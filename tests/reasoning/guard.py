"""The game silently drops a thread that proves something false. In a test, that is a failure."""

import logging


class _Raising(logging.Handler):
    def emit(self, record):
        raise AssertionError(record.getMessage())


_RAISING = _Raising()
LOG = logging.getLogger("mastermind_tui.coach.hints.thread")


def fail_on_false_threads():
    LOG.addHandler(_RAISING)
