"""A repair keeps every game that can be read. If it cannot finish, it changes nothing."""

import errno
import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from hashlib import md5
from random import Random

import pytest

from mastermind_tui.storage import rescue, salvage, statistics
from mastermind_tui.storage.connection import connect, copy_database, is_damage
from mastermind_tui.storage.database import Database
from mastermind_tui.storage.game_rows import to_row
from mastermind_tui.storage.schema import FORMAT
from mastermind_tui.storage.store import Store
from tests.storage.helpers import fixture, install, locked, run_sql
from tests.support.games import game_of
from tests.support.terminal import Terminal

GAMES, PAGE = 300, 4096
IDS = [md5(b"%d" % number).hexdigest() for number in range(GAMES)]
RULES = bytes([4, 10, 6])  # what follows an ID in a row, and not in an index
RESULT = RULES + bytes([2])  # an entry in the index of results, up to its rowid
FIRST_ROWID = 200  # from 128 on, a rowid takes two bytes
# By offset in the header: page sizes, write-ahead logging, numbers of pages, UTF-16.
WRONG_BUT_VALID = {16: {8, 32}, 18: {2}, 19: {2}, 31: {1, 9}, 59: {2, 3}}
DIE_ONCE_COPIED = "import os; os.fsync = lambda _: os._exit(9)"
FILL_THE_DISK_ONCE_RESCUED = """from resource import RLIMIT_FSIZE, setrlimit
from mastermind_tui.storage import salvage
rescue = salvage.rescue
salvage.rescue = lambda *given: (rescue(*given), setrlimit(RLIMIT_FSIZE, (100, 100)))[0]"""
WRITES_AHEAD = """import sqlite3, sys
connection = sqlite3.connect(sys.argv[1], isolation_level=None)
connection.execute("PRAGMA journal_mode = WAL")
connection.execute("REPLACE INTO settings VALUES ('theme', 'light')")
print(flush=True)
sys.stdin.read()"""
WRITER = (
    "import sqlite3, sys; sqlite3.connect(sys.argv[1], timeout=0).execute('DELETE FROM settings')"
)


@pytest.fixture(scope="module")
def healthy(tmp_path_factory):
    """The bytes of a file of won games. Its last pages hold none of them, but a whole index."""
    row = to_row(game_of("1215", "1122 1215")) | {"started": "2026-03-01T12:00:00", "updated": 0.5}
    statement = f"INSERT INTO games (rowid, {', '.join(row)}) VALUES (:at, :{', :'.join(row)})"

    def fill(connection):
        connection.execute("PRAGMA secure_delete = 1")  # or some builds leave stale copies behind
        for number, name in enumerate(IDS):  # each save takes a new rowid, so they have gaps
            connection.execute(statement, row | {"id": name, "at": FIRST_ROWID + 3 * number})
        connection.execute("CREATE INDEX last_in_the_file ON games (length)")

    database = Database(tmp_path_factory.mktemp("healthy") / "games.sqlite3")
    database.write(fill)
    return database.path.read_bytes()


@pytest.fixture
def damaged(store, healthy):
    install(store, content := healthy[:-PAGE])
    return content


def games_in(store):
    return store.database.read(lambda db: db.execute("SELECT count(*) FROM games").fetchone()[0])


def wins(store):
    return sum(record.won for record in statistics.statistics(store.database))


def files(home):
    return [file.read_bytes() for file in home.iterdir()]


def failing(error):
    def fail(*_):
        raise error

    return fail


def once_after(monkeypatch, owner, name, act):
    """Do something just after the next call of a function."""
    real = getattr(owner, name)

    def call(*arguments):
        monkeypatch.setattr(owner, name, real)
        result = real(*arguments)
        act()
        return result

    monkeypatch.setattr(owner, name, call)


def on_every_connection(monkeypatch, prepare):
    def connect(*arguments, real=sqlite3.connect, **options):
        prepare(connection := real(*arguments, **options))
        return connection

    monkeypatch.setattr(sqlite3, "connect", connect)


def plain_scan(path):
    """The games that SQLite reads in order, up to the first error, by their IDs."""
    rows = {}
    # Each row is asked for twice, because Python drops the last one before an error.
    query = "SELECT games.* FROM games CROSS JOIN (SELECT 1 UNION SELECT 2)"
    with closing(sqlite3.connect(path)) as connection, suppress(sqlite3.Error, UnicodeError):
        connection.text_factory = bytes
        for row in connection.execute(query):
            rows[row[0]] = row
    return rows


def flip_a_rowid(content, chance):
    """A row begins with its length and rowid. Its ID comes some twenty bytes later."""
    number = chance.randrange(GAMES)
    high, low = divmod(FIRST_ROWID + 3 * number, 128)
    if (text := content.find(IDS[number].encode() + RULES)) > 0:
        at = content.rfind(bytes([128 + high, low]), text - 30, text)
        content[at] ^= 1 << chance.randrange(7)


def flip_bits(content, chance):
    for at in chance.sample(range(len(content)), 5):
        content[at] ^= 1 << chance.randrange(8)


def flip_a_bit_at_the_top_of_a_page(content, chance):
    content[chance.randrange(0, len(content), PAGE) + chance.randrange(40)] ^= chance.choice((1, 8))


def zero_a_page(content, chance):
    at = chance.randrange(PAGE, len(content), PAGE)
    content[at : at + PAGE] = bytes(PAGE)


def garble_a_sector(content, chance):
    at = chance.randrange(0, len(content), 512)
    content[at : at + 512] = chance.randbytes(512)


def misplace_a_page(content, chance):
    source, target = chance.sample(range(0, len(content), PAGE), 2)
    content[target : target + PAGE] = content[source : source + PAGE]


def cut_short(content, chance):
    del content[chance.randrange(3 * PAGE, len(content), 512) :]


KINDS_OF_DAMAGE = [
    flip_a_rowid,
    flip_bits,
    flip_a_bit_at_the_top_of_a_page,
    zero_a_page,
    garble_a_sector,
    misplace_a_page,
    cut_short,
]


@pytest.mark.parametrize("first", KINDS_OF_DAMAGE)
@pytest.mark.parametrize("seed", range(2))
def test_it_keeps_all_that_a_plain_scan_reads_and_admits_any_loss(store, healthy, first, seed):
    path = store.database.path
    install(store, healthy)
    original = plain_scan(path)
    for second in KINDS_OF_DAMAGE:
        chance, content = (
            Random(f"{first.__name__} {second.__name__} {seed}"),
            bytearray(healthy),
        )
        for damage in sorted((first, second), key=KINDS_OF_DAMAGE.index):
            damage(content, chance)
        install(store, content)
        readable = plain_scan(path).items() & original.items()
        salvaged = salvage.salvage(path, timeout=0)
        kept = plain_scan(path)
        assert readable <= kept.items()
        assert salvaged.rescued.game_count <= len(kept)
        assert salvaged.rescued.game_count >= GAMES or not salvaged.rescued.has_every_game
        assert salvaged.damaged_copy.read_bytes() == content
        assert run_sql(store, "PRAGMA integrity_check") == [("ok",)]


@pytest.mark.parametrize("zeroed", [[], [150], [100, 200, 299]])
def test_an_inflated_rowid_hides_no_game_and_keeps_its_place(store, healthy, zeroed):
    content = bytearray(healthy)
    content[content.rindex(b"\x81\x48", 0, content.index(IDS[0].encode() + RULES))] ^= 64
    for number in zeroed:
        at = content.index(IDS[number].encode() + RULES) // PAGE * PAGE
        content[at : at + PAGE] = bytes(PAGE)
    install(store, content[:-PAGE])
    left = [(name,) for name in IDS if name.encode() + RULES in content]
    assert games_in(store) == len(left)
    assert run_sql(store, "SELECT id FROM games ORDER BY rowid") == left
    [news] = store.database.take_news()
    assert (
        f"kept {len(left)} games, {'but some may be lost' if zeroed else 'and lost none'}" in news
    )


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        (b"SQLite format 3", b"SQLite fOrmat 3"),
        (b"format 3\0\x10", b"format 3\0\x11"),
        (b"updated REAL", b"updatee REAL"),
        (b"CREATE INDEX dailies", b"CREATE INDEY dailies"),
    ],
    ids=["signature", "page size", "name of a column", "definition of an index"],
)
def test_a_flipped_bit_on_the_first_page_costs_no_game(store, healthy, good, bad):
    install(store, healthy.replace(good, bad))
    store.save(game_of("3456", "1122"))
    assert "kept 300 games, and lost none" in store.database.take_news()[0]
    assert games_in(store) == GAMES + 1


@pytest.mark.parametrize("at", range(100))
def test_no_wrong_byte_in_the_header_costs_a_game(store, healthy, at):
    wrong = {healthy[at] ^ 1, 255} | WRONG_BUT_VALID.get(at, set())
    if at == 63:  # A higher number cannot be told from a newer format.
        wrong = set(range(FORMAT))
    for value in wrong - {healthy[at]}:
        install(store, healthy[:at] + bytes([value]) + healthy[at + 1 :])
        store.save(game_of("3456", "3456"))
        assert (wins(store), store.database.unusable) == (GAMES + 1, False), value
        assert not any("may be lost" in news for news in store.database.take_news())


@pytest.mark.parametrize("page_size", [1024, 65536])
def test_a_file_with_another_page_size_is_repaired_too(store, healthy, page_size):
    install(store, healthy)
    with closing(sqlite3.connect(store.database.path)) as connection:
        connection.executescript(f"PRAGMA page_size = {page_size}; VACUUM")
    install(store, b"?" + store.database.path.read_bytes()[1:])
    assert wins(store) == GAMES


def test_a_wrong_bit_in_an_index_is_found_by_the_statistics(store, healthy):
    chance, repairs = Random(0), 0
    entries = [found.start() for found in re.finditer(RESULT, healthy)]
    assert len(entries) == GAMES
    for entry in chance.sample(entries, 20):
        content = bytearray(healthy)
        content[entry + chance.randrange(-10, len(RESULT))] ^= 1 << chance.randrange(8)
        install(store, content)
        [record] = statistics.statistics(store.database)
        assert (record.played, record.wins, record.streak) == (GAMES, {2: GAMES}, GAMES)
        repairs += "kept 300 games, and lost none" in "".join(store.database.take_news())
    assert repairs == 20


def test_a_vast_file_is_checked_only_if_games_are_missing(store, healthy, monkeypatch):
    monkeypatch.setattr(statistics, "_MOST_GAMES_ALWAYS_CHECKED", GAMES - 1)
    statements = []
    on_every_connection(monkeypatch, lambda db: db.set_trace_callback(statements.append))
    install(store, healthy)
    assert wins(store) == GAMES
    assert not any("integrity_check" in statement for statement in statements)
    install(store, healthy.replace(RESULT, b"\0" + RESULT[1:], 1))
    assert wins(store) == GAMES
    assert "kept 300 games, and lost none" in store.database.take_news()[-1]


@pytest.mark.skipif(sys.version_info < (3, 12), reason="Python cannot set the defensive mode")
def test_a_garbled_index_costs_no_game_under_a_defensive_sqlite(store, healthy, monkeypatch):
    on_every_connection(monkeypatch, lambda db: db.setconfig(sqlite3.SQLITE_DBCONFIG_DEFENSIVE))
    install(store, healthy.replace(b"CREATE INDEX dailies", b"CREATE INDEY dailies"))
    assert games_in(store) == GAMES


def test_a_file_cut_short_is_read_where_sqlite_ignores_writable_schema(store, damaged, monkeypatch):
    def as_in_defensive_mode(_, name, *__):
        return sqlite3.SQLITE_IGNORE if name == "writable_schema" else sqlite3.SQLITE_OK

    on_every_connection(monkeypatch, lambda db: db.set_authorizer(as_in_defensive_mode))
    assert games_in(store) == GAMES


def test_it_stays_the_same_file_and_needs_no_hard_link(store, home, damaged, tmp_path, monkeypatch):
    monkeypatch.delattr(os, "link")
    real = store.database.path.rename(tmp_path / "elsewhere")
    real.chmod(0o600)
    store.database.path.symlink_to(real)
    before = real.stat()
    assert games_in(store) == GAMES
    [copy] = home.glob("*.damaged-*")
    assert os.path.samestat(store.database.path.stat(), before)
    assert real.stat().st_mode == copy.stat().st_mode == before.st_mode


@pytest.mark.parametrize("stated", [99, 2**16 + 99], ids=["cut short", "and with a wrong byte"])
def test_a_damaged_file_from_a_newer_version_is_left_untouched(store, home, healthy, stated):
    install(store, healthy)
    run_sql(store, f"PRAGMA user_version = {stated}")
    install(store, content := store.database.path.read_bytes()[:-PAGE])
    store.save(game_of("3456", "1122"))
    assert "format 99, from a newer version" in store.database.take_news()[0]
    assert files(home) == [content]


def test_it_is_announced_first_and_after_ctrl_c_is_done_again(store, home, damaged, monkeypatch):
    said = []
    once_after(monkeypatch, rescue, "_copy_table", failing(KeyboardInterrupt))
    with pytest.raises(KeyboardInterrupt):
        Store(Database(store.database.path, said.append)).last_rules()
    assert said == ["Repairing damaged saved games..."]
    assert files(home) == [damaged]
    assert games_in(store) == GAMES


def test_a_kill_in_the_middle_of_writing_back_loses_nothing(store, home, damaged):
    program = """import functools, os, sqlite3
class Dying(sqlite3.Connection):
    def backup(self, target, progress):
        target.execute("PRAGMA writable_schema = ON")
        target.execute("PRAGMA cache_size = 1")  # so that half of the write reaches the file
        super().backup(target, pages=15, progress=lambda *_: os._exit(9))
sqlite3.connect = functools.partial(sqlite3.connect, factory=Dying)
import mastermind_tui.__main__"""
    assert subprocess.run([sys.executable, "-c", program, "stats"]).returncode == 9
    assert store.database.path.read_bytes()[PAGE:] != damaged[PAGE:]
    assert store.last_finished().id == IDS[-1]
    assert len(plain_scan(store.database.path)) == GAMES


@pytest.mark.parametrize(
    "mishap", [DIE_ONCE_COPIED, FILL_THE_DISK_ONCE_RESCUED], ids=["killed", "disk full"]
)
def test_a_repair_that_ends_early_is_done_again_at_the_next_launch(store, healthy, mishap):
    install(store, healthy)
    run_sql(store, "DROP INDEX last_in_the_file")  # Now only the header shows the cut at launch.
    last_page_of_games = healthy.index(IDS[-1].encode() + RULES) // PAGE * PAGE
    install(store, content := store.database.path.read_bytes()[:last_page_of_games])
    program = f"{mishap}\nimport mastermind_tui.__main__"
    assert subprocess.run([sys.executable, "-c", program, "stats"], capture_output=True).returncode
    store.last_rules()
    [news] = store.database.take_news()
    assert f"kept {content.count(b'1122 1215')} games, but some may be lost" in news


def test_without_room_nothing_changes_and_a_later_write_tries_again(
    store, home, damaged, monkeypatch
):
    said = []
    store.database.announce = said.append
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", failing(OSError(errno.ENOSPC, "No space left")))
        store.last_rules(), store.unfinished(), store.latest_finished()
        store.save(game := game_of("3456", "1122"))
    assert len(said) == 1
    assert store.database.take_news() == [
        f"Games are not being saved in {store.database.path}: it is damaged, "
        "and cannot be repaired yet (No space left)."
    ]
    assert files(home) == [damaged]
    [news] = store.parting_news()
    assert f"kept {GAMES} games" in news
    assert (games_in(store), Store().unfinished()) == (GAMES + 1, [game])


def test_a_locked_file_is_left_alone(store, home, healthy):
    install(store, healthy)
    with locked(store), pytest.raises(sqlite3.OperationalError, match="locked"):
        salvage.salvage(store.database.path, timeout=0)
    assert files(home) == [healthy]


@pytest.mark.parametrize("is_killed", [False, True], ids=["it quits", "it is killed"])
def test_it_gives_way_to_a_program_in_write_ahead_mode(store, home, healthy, impatient, is_killed):
    install(store, healthy[:-PAGE] + bytes(PAGE))
    command = [sys.executable, "-c", WRITES_AHEAD, store.database.path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        store.save(game := game_of("3456", "1122"))
        assert "cannot be repaired yet (database is locked)" in store.database.take_news()[0]
        assert not list(home.glob("*.damaged-*"))
        if is_killed:
            other.kill()
    assert f"kept {GAMES} games, and lost none" in store.parting_news()[0]
    assert (Store().unfinished(), Store().setting("theme")) == ([game], "light")


def test_a_copy_gives_up_on_a_lock(store, healthy):
    install(store, healthy)
    with (
        locked(store),
        connect(store.database.path) as source,
        connect(":memory:") as target,
        pytest.raises(sqlite3.OperationalError, match="locked") as raised,
    ):
        copy_database(source, target)
    assert not is_damage(raised.value, store.database.path)


def test_a_change_made_meanwhile_in_another_window_is_kept(store, healthy, monkeypatch):
    install(store, healthy[:-PAGE] + bytes(PAGE))
    run_sql(store, "REPLACE INTO settings VALUES ('theme', 'dark')")
    once_after(monkeypatch, salvage, "rescue", lambda: Store().remember({"theme": "light"}))
    store.save(game := game_of("3456", "1122"))
    assert (store.unfinished(), store.setting("theme")) == ([game], "light")


def test_no_other_process_can_write_while_the_damaged_file_is_copied(store, damaged, monkeypatch):
    tries = []
    command = [sys.executable, "-c", WRITER, store.database.path]
    once_after(
        monkeypatch, os, "fsync", lambda: tries.append(subprocess.run(command, capture_output=True))
    )
    assert games_in(store) == GAMES
    assert b"database is locked" in tries[0].stderr


def test_of_two_windows_only_one_repairs_the_file(store, home, monkeypatch):
    install(store, b"too damaged to be locked" * 99)
    game = game_of("3456", "1122")
    once_after(monkeypatch, salvage, "rescue", lambda: Store().save(game))
    assert (store.unfinished(), store.database.take_news()) == ([game], [])
    assert len(files(home)) == 2


@pytest.mark.parametrize("file_format", range(1, FORMAT + 1))
def test_every_table_and_column_of_every_format_is_kept(store, file_format):
    def rows():
        store.last_rules()  # which upgrades the file
        with closing(sqlite3.connect(store.database.path)) as connection:
            return [line for line in connection.iterdump() if line.startswith("INSERT")]

    install(store, fixture(file_format))
    upgraded = rows()
    install(store, fixture(file_format))
    assert salvage.salvage(store.database.path, timeout=0).rescued.has_every_game
    assert rows() == upgraded != []


@pytest.mark.parametrize("at_launch", [True, False], ids=["at launch", "during play"])
def test_the_full_screen_says_what_it_is_waiting_for(store, healthy, at_launch):
    install(store, healthy[:-PAGE] if at_launch else healthy)
    with Terminal() as terminal:
        if not at_launch:
            terminal.sees("Start")
            install(store, healthy[:-PAGE])
            terminal.send("s")
        terminal.sees("The saved games were damaged")
        assert b"Repairing damaged saved games..." in terminal.output
        terminal.until(lambda: "Repairing" not in terminal.text)
