"""The one source of the date and time."""

from datetime import datetime


def now() -> datetime:
    """The player's local time, with its offset, to the second."""
    return datetime.now().astimezone().replace(microsecond=0)
