"""The first bytes of an SQLite file, for when they are damaged and SQLite will not read them.

The offsets are those of https://www.sqlite.org/fileformat.html.
"""

# The whole header has 100 bytes, but only damage to the first 64 makes SQLite refuse a file.
HEADER_SIZE = 64

_PAGE_SIZE = slice(16, 18)
_WRITE_VERSION = slice(18, 19)
_PAGE_COUNT = slice(28, 32)
_USER_VERSION = slice(60, 64)  # This holds the number of the game's format.

_SIGNATURE = b"SQLite format 3\0"
# These follow the page size: a rollback journal, no reserved space, and three fixed values.
_USUAL_OPTIONS = bytes([1, 1, 0, 64, 32, 32])
_HIGHEST_WRITE_VERSION = 2
_USUAL_PAGE_SIZE = 4096
_VALID_PAGE_SIZES = (1, 512, 1024, 2048, 4096, 8192, 16384, 32768)  # The 1 stands for 65,536.
_NO_FORMAT = b"mend"  # As the number of a format, this is so high that it counts as damage.


def forbids_writing(content: bytes) -> bool:
    """Whether the header makes SQLite treat the file as read-only."""
    return int.from_bytes(content[_WRITE_VERSION]) > _HIGHEST_WRITE_VERSION


def stated_format(content: bytes) -> int | None:
    """The number of the game's format, or None if that part of the header is too damaged.

    The field should hold three zero bytes and then the number. The number is trusted if at least
    two of those zeros are intact.
    """
    field = content[_USER_VERSION]
    intact_zeros = field[:3].count(0)
    return int.from_bytes(field[3:]) if intact_zeros >= 2 else None


def stopgap_header(content: bytes) -> bytes:
    """A header for this file that SQLite accepts but the game does not.

    So if a repair is cut short after writing it, the next launch starts the repair again.
    """
    start = _SIGNATURE + _likely_page_size(content).to_bytes(2) + _USUAL_OPTIONS
    return start.ljust(_USER_VERSION.start, b"\0") + _NO_FORMAT


def _likely_page_size(content: bytes) -> int:
    """The file's page size: the usual one, unless the header credibly states another."""
    # A damaged page size can look valid, so the usual one wins if it suits the file's length.
    pages = int.from_bytes(content[_PAGE_COUNT])
    if pages * _USUAL_PAGE_SIZE == len(content):
        return _USUAL_PAGE_SIZE
    stated = int.from_bytes(content[_PAGE_SIZE])
    return stated if stated in _VALID_PAGE_SIZES else _USUAL_PAGE_SIZE
