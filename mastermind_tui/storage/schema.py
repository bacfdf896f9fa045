"""The formats of the file, each as the statements that make it from the one before.

A released format is never edited: add another. Format 6 defines the table of games afresh, so
read that one to see the table as it is today.
"""

_FORMAT_1 = (
    """CREATE TABLE games (
        id TEXT NOT NULL UNIQUE,
        length INTEGER NOT NULL,
        guesses INTEGER NOT NULL,
        symbols INTEGER NOT NULL,
        repeats INTEGER NOT NULL,
        hard INTEGER NOT NULL,
        code TEXT NOT NULL,
        played TEXT NOT NULL,  -- the guesses, separated by spaces
        draft TEXT NOT NULL,   -- the half-typed row, with . for a gap; or empty
        resigned INTEGER NOT NULL,
        helped INTEGER NOT NULL,
        counted INTEGER NOT NULL,
        day TEXT,              -- the date of a daily
        salt INTEGER NOT NULL,
        started TEXT NOT NULL, -- ISO 8601, in local time with its offset
        updated REAL NOT NULL, -- seconds since 1970; for a game that is over, its end
        made INTEGER AS ((length(played) + 1) / (length + 1)),
        won INTEGER AS (substr(played, -length) = code),
        ended INTEGER AS (won OR resigned OR made = guesses)
    )""",
    "CREATE INDEX games_by_time ON games (ended, updated)",
    "CREATE INDEX games_by_salt ON games (salt)",
    """CREATE INDEX results
        ON games (length, guesses, symbols, repeats, hard, updated, made, won, helped)
        WHERE ended AND counted AND made AND day IS NULL""",
    "CREATE INDEX dailies ON games (day) WHERE day IS NOT NULL",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value NOT NULL)",
)

_FORMAT_2 = (
    # The player's marks: for each position, the numbers crossed out, as in `12,,5,`; or empty.
    "ALTER TABLE games ADD COLUMN notes TEXT NOT NULL DEFAULT ''",
    # Set on a puzzle, whose given rows begin `played`.
    "ALTER TABLE games ADD COLUMN grade TEXT",
    # Whether the row makes sense, for the statistics: replaying every game would take seconds.
    """ALTER TABLE games ADD COLUMN sound INTEGER AS (
        typeof(code) = 'text' AND typeof(played) = 'text' AND length(code) = length
        AND symbols BETWEEN 2 AND 9 AND guesses BETWEEN 1 AND 99
        AND code || played NOT GLOB '*[^ 1-' || symbols || ']*'
        AND (played = '' OR length(played) + 1 = made * (length + 1)) AND made <= guesses
        AND typeof(started) = 'text' AND julianday(started) IS NOT NULL
        AND day IS date(day, '+0 days') AND (day IS NULL OR grade IS NULL)
    )""",
    # The order of play is no longer `updated`, which follows the clock, but the rowid: every
    # write gives its row the highest.
    "DROP INDEX games_by_time",
    "CREATE INDEX games_by_state ON games (ended)",
    "DROP INDEX results",
    """CREATE INDEX results
        ON games (length, guesses, symbols, repeats, hard, made, won, helped, sound)
        WHERE ended AND counted AND made AND day IS NULL AND grade IS NULL""",
    "CREATE INDEX puzzles ON games (grade) WHERE grade IS NOT NULL",
)

_FORMAT_3 = (
    # The numbers ticked as being in the code, as in `45`; or empty.
    "ALTER TABLE games ADD COLUMN ticks TEXT NOT NULL DEFAULT ''",
)

_FORMAT_4 = (
    # The player's own marks, oldest first, separated by spaces. `-` crosses out and `+` ticks.
    # `-4` is about the whole code, and `-,4,` about position 2. `ticks` is no longer used.
    "ALTER TABLE games RENAME COLUMN notes TO marks",
    """UPDATE games SET marks = '-' || marks || ' +' || ticks, ticks = ''
        WHERE marks || ticks != ''""",
)

_FORMAT_5 = (
    # How the game's positions went in Practice, by the number of the guess, as in `+3 -5`.
    # Marks can now count copies too: `+44` is at least two 4s, and `-44` is no second 4.
    "ALTER TABLE games RENAME COLUMN ticks TO practised",
)

_COLUMNS_OF_FORMAT_5 = """id, length, guesses, symbols, repeats, hard, code, played, draft,
    resigned, helped, counted, day, salt, started, updated, marks, grade, practised"""

# The column `sound` has to learn of the tenth number, and SQLite cannot change a generated column.
# So the games move to a new table. A mark can now name the chip that it was made on, as in `+4@3`.
_FORMAT_6 = (
    "ALTER TABLE games RENAME TO games_of_format_5",
    """CREATE TABLE games (
        -- Every write gives its row the highest rowid, so the rowids are in the order of play.
        id TEXT NOT NULL UNIQUE,
        length INTEGER NOT NULL,
        guesses INTEGER NOT NULL,
        symbols INTEGER NOT NULL,
        repeats INTEGER NOT NULL,
        hard INTEGER NOT NULL,
        code TEXT NOT NULL,    -- a digit for each number, here and below; the tenth is 0
        played TEXT NOT NULL,  -- the guesses, separated by spaces; a puzzle's given rows come first
        draft TEXT NOT NULL,   -- the half-typed row, with . for a gap; or empty
        resigned INTEGER NOT NULL,
        helped INTEGER NOT NULL,
        counted INTEGER NOT NULL,
        day TEXT,              -- the date of a daily game or a daily puzzle
        salt INTEGER NOT NULL,
        started TEXT NOT NULL, -- ISO 8601, in local time with its offset
        updated REAL NOT NULL, -- seconds since 1970; for a game that is over, its end
        marks TEXT NOT NULL DEFAULT '',      -- as stored_marks.py writes them
        grade TEXT,                          -- set on a puzzle of the ladder and a daily puzzle
        practised TEXT NOT NULL DEFAULT '',  -- as practice.py writes it
        posted INTEGER NOT NULL DEFAULT 0,   -- whether it is a puzzle that the player brought
        replayed INTEGER NOT NULL DEFAULT 0, -- whether it is a challenge that is played again
        -- whether it is a puzzle that ended before format 6, when the levels had another order
        under_first_ladder INTEGER NOT NULL DEFAULT 0,
        made INTEGER AS ((length(played) + 1) / (length + 1)), -- how many guesses `played` holds
        won INTEGER AS (substr(played, -length) = code),
        ended INTEGER AS (won OR resigned OR made = guesses),
        -- whether the row makes sense, for the statistics: replaying every game would take seconds
        sound INTEGER AS (
            typeof(code) = 'text' AND typeof(played) = 'text' AND length(code) = length
            AND symbols BETWEEN 2 AND 10 AND guesses BETWEEN 1 AND 99
            AND code || played NOT GLOB '*[^ ' || substr('1234567890', 1, symbols) || ']*'
            AND (played = '' OR length(played) + 1 = made * (length + 1)) AND made <= guesses
            AND typeof(started) = 'text' AND julianday(started) IS NOT NULL
            AND day IS date(day, '+0 days')
            AND (NOT posted OR (day IS NULL AND grade IS NULL))
        )
    )""",
    f"""INSERT INTO games (rowid, {_COLUMNS_OF_FORMAT_5}, under_first_ladder)
        SELECT rowid, {_COLUMNS_OF_FORMAT_5}, grade IS NOT NULL AND ended IS TRUE
        FROM games_of_format_5""",
    "DROP TABLE games_of_format_5",
    "CREATE INDEX games_by_state ON games (ended)",
    "CREATE INDEX games_by_salt ON games (salt)",
    """CREATE INDEX results
        ON games (length, guesses, symbols, repeats, hard, made, won, helped, sound)
        WHERE ended AND counted AND made AND day IS NULL AND grade IS NULL AND NOT posted""",
    "CREATE INDEX dailies ON games (day) WHERE day IS NOT NULL",
    "CREATE INDEX puzzles ON games (grade) WHERE grade IS NOT NULL",
    # A challenge that was played again used to differ from a friend's code only by its past.
    """UPDATE games SET replayed = 1 WHERE NOT counted AND EXISTS (
        SELECT 1 FROM games AS earlier
        WHERE earlier.salt = games.salt AND earlier.code = games.code
        AND earlier.rowid < games.rowid
    )""",
)

# The first step makes format 1 from an empty file, and each of the others makes the next format.
STEPS = (_FORMAT_1, _FORMAT_2, _FORMAT_3, _FORMAT_4, _FORMAT_5, _FORMAT_6)
FORMAT = len(STEPS)
# A file that has one of these columns has at least this format.
FORMAT_OF_COLUMN = {
    "id": 1,
    "grade": 2,
    "ticks": 3,
    "marks": 4,
    "practised": 5,
    "posted": 6,
    "replayed": 6,
}
