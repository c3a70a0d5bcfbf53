"""The tables of the history file. A change to them needs a new VERSION, and `upgrade` to match."""

from sqlite3 import Connection

VERSION = 2

FIRST_TABLES = {
    "rounds": """(
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    time TEXT NOT NULL,           -- when it ended: ISO 8601, local, with its offset
    table_name TEXT NOT NULL,
    rules TEXT NOT NULL,          -- JSON; a rule that is not named has its default
    cards_known INTEGER NOT NULL, -- 1 with --seed or --cards
    bet INTEGER,
    net NUMERIC,                  -- chips or points; NULL if abandoned
    moves TEXT NOT NULL,          -- JSON: each move, with what the player saw
    last TEXT NOT NULL,           -- JSON: the table at the end
    number INTEGER,               -- its place in this table's lifetime figures, if it has one
    running_net NUMERIC,          -- the lifetime winnings after it
    unmarked INTEGER NOT NULL,    -- 1 until its moves are counted in accuracy and habits
    mistakes TEXT                 -- JSON: which of its moves were mistakes, from 0; NULL for none
)""",
    "results": """(
    table_name TEXT PRIMARY KEY,
    rounds INTEGER NOT NULL,
    won INTEGER NOT NULL,         -- hands, of which a split round has several
    drawn INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    net NUMERIC NOT NULL,
    highest NUMERIC NOT NULL,
    lowest NUMERIC NOT NULL,
    streak INTEGER NOT NULL,      -- rounds won in a row, or lost if negative
    longest_winning INTEGER NOT NULL,
    longest_losing INTEGER NOT NULL
)""",
    "accuracy": """(
    table_name TEXT NOT NULL,
    week TEXT NOT NULL,           -- the date of its Monday
    kind TEXT NOT NULL,           -- hard, soft, pair or insurance
    moves INTEGER NOT NULL,
    mistakes INTEGER NOT NULL,
    PRIMARY KEY (table_name, week, kind)
)""",
    "habits": """(
    table_name TEXT NOT NULL,
    hand TEXT NOT NULL,           -- a row of the chart, or insurance
    against TEXT NOT NULL,
    played TEXT NOT NULL,
    better TEXT NOT NULL,
    times INTEGER NOT NULL,
    cost REAL NOT NULL,           -- chips or points, all those times together
    PRIMARY KEY (table_name, hand, against, played, better)
)""",
    "answers": """(
    id INTEGER PRIMARY KEY,
    time TEXT NOT NULL,
    table_name TEXT NOT NULL,
    cards_known INTEGER NOT NULL,
    chart_row TEXT NOT NULL,      -- such as hard 16; for a drill, its name
    chart_column TEXT NOT NULL,
    code TEXT NOT NULL,           -- what the chart's cell said then; for a drill, the right figure
    hand TEXT NOT NULL,
    played TEXT NOT NULL,
    is_right INTEGER NOT NULL,
    cost REAL NOT NULL,           -- in bets
    fell_back INTEGER NOT NULL    -- 1 if the hand had too many cards for the cell's first choice
)""",
}

ADDED_IN_VERSION_2 = {
    "matches": """(
    time TEXT NOT NULL,
    table_name TEXT NOT NULL,
    target INTEGER NOT NULL,
    player INTEGER NOT NULL,      -- the closing score
    computer INTEGER NOT NULL
)""",
    "challenges": """(
    time TEXT NOT NULL,
    table_name TEXT NOT NULL,
    code TEXT PRIMARY KEY,        -- only the first finished try is kept
    best_moves INTEGER NOT NULL,
    points INTEGER NOT NULL,
    best_points INTEGER NOT NULL  -- what best play got from the same cards
)""",
    "days": """(
    table_name TEXT NOT NULL,
    day TEXT NOT NULL,            -- a local date with a finished round or an answer
    PRIMARY KEY (table_name, day)
)""",
}

TABLES = FIRST_TABLES | ADDED_IN_VERSION_2

INDEXES = {
    "rounds_by_table": "rounds (table_name)",
    "rounds_by_number": "rounds (table_name, number) WHERE number IS NOT NULL",
    "rounds_to_mark": "rounds (table_name, unmarked) WHERE unmarked = 1",
    "rounds_with_mistakes": "rounds (table_name) WHERE mistakes IS NOT NULL",
}


def upgrade(db: Connection) -> None:
    """Makes a blank or older file one of this version. It only adds, so nothing can be lost."""
    for name, columns in TABLES.items():
        db.execute(f"CREATE TABLE IF NOT EXISTS {name} {columns}")
    for name, columns in INDEXES.items():
        db.execute(f"CREATE INDEX IF NOT EXISTS {name} ON {columns}")
    _fill_days(db)
    db.execute(f"PRAGMA user_version = {VERSION}")


def stand_in_for_upgrade(db: Connection) -> None:
    """Gives a reader the tables that an older file lacks, in memory. The file may be read-only."""
    if not set(ADDED_IN_VERSION_2) <= names_in(db):
        for name, columns in ADDED_IN_VERSION_2.items():
            db.execute(f"CREATE TEMP TABLE {name} {columns}")
        _fill_days(db)


def names_in(db: Connection) -> set[str]:
    return {name for (name,) in db.execute("SELECT name FROM sqlite_master")}


def _fill_days(db: Connection) -> None:
    db.execute(
        """INSERT OR IGNORE INTO days
        SELECT table_name, substr(time, 1, 10) FROM rounds WHERE net IS NOT NULL
        UNION SELECT table_name, substr(time, 1, 10) FROM answers"""
    )
