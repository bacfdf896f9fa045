"""Reads and rebuilds the header of an SQLite file that is too damaged for SQLite to open.

The offsets are those of https://www.sqlite.org/fileformat.html. The "format" of a file is the
version of the game's tables, which the game stores in the header's "user version" field.
"""

# The whole header has 100 bytes, but only damage to the first 64 makes SQLite refuse a file.
HEADER_SIZE = 64

_PAGE_SIZE = slice(16, 18)
_WRITE_VERSION = slice(18, 19)
_PAGE_COUNT = slice(28, 32)
_USER_VERSION = slice(60, 64)

_SIGNATURE = b"SQLite format 3\0"
# These follow the page size: a rollback journal, no reserved space, and three fixed values.
_USUAL_OPTIONS = bytes([1, 1, 0, 64, 32, 32])
_HIGHEST_WRITE_VERSION = 2
_USUAL_PAGE_SIZE = 4096
_VALID_PAGE_SIZES = (1, 512, 1024, 2048, 4096, 8192, 16384, 32768)  # The 1 stands for 65,536.
# Read as a format number, these bytes are so high that the game treats the file as damaged.
_IMPOSSIBLE_FORMAT = b"mend"


def forbids_writing(content: bytes) -> bool:
    """Whether the header makes SQLite treat the file as read-only."""
    return int.from_bytes(content[_WRITE_VERSION]) > _HIGHEST_WRITE_VERSION


def stated_format(content: bytes) -> int | None:
    """The format number that the header states, or None if the field is too damaged to trust.

    The field has four bytes: three zeros and then the number. The number is trusted if at least two
    of the zeros are intact.
    """
    field = content[_USER_VERSION]
    intact_zeros = field[:3].count(0)
    return int.from_bytes(field[3:]) if intact_zeros >= 2 else None


def stopgap_header(content: bytes) -> bytes:
    """A temporary header that lets SQLite open this file during a repair.

    The header states an impossible format, so the game still treats the file as damaged. If the
    repair is interrupted, the next launch therefore starts the repair again.
    """
    start = _SIGNATURE + _likely_page_size(content).to_bytes(2) + _USUAL_OPTIONS
    return start.ljust(_USER_VERSION.start, b"\0") + _IMPOSSIBLE_FORMAT


def _likely_page_size(content: bytes) -> int:
    """The best guess at the file's page size, given that the header may be damaged."""
    # Damage can turn the stated size into another valid size. So the stated size is ignored if the
    # file is exactly as long as it would be with pages of the usual size.
    page_count = int.from_bytes(content[_PAGE_COUNT])
    if page_count * _USUAL_PAGE_SIZE == len(content):
        return _USUAL_PAGE_SIZE
    stated = int.from_bytes(content[_PAGE_SIZE])
    return stated if stated in _VALID_PAGE_SIZES else _USUAL_PAGE_SIZE
