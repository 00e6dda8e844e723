"""The database's tables, as the migrations that build them.

- A claim marks a deal as reported: by anyone or, for a daily game, by one user. It outlives a
  removed score, but not its user.
- A match is an online game. Its `turn` is NULL once it is over.
- A seat's `player` is 0 for the user who began the match. It has a `user_id` if it is a member's,
  and otherwise a `guest_name` once its link is opened. `holders.py` explains holders and secrets.
- `table_sizes` saves counting a table's scores for each page. Its `daily` is empty, not NULL.
"""

import hashlib
import json


def seed_of(record: bytes) -> str:
    return str(json.loads(record)["seed"])


def actions_digest(record: bytes) -> bytes | None:
    """What a claim keeps of a day's game: a hash of its actions and their times, if it has any."""
    actions = json.loads(record)["actions"]
    return hashlib.sha256(json.dumps(actions).encode()).digest() if actions else None


FUNCTIONS = (seed_of, actions_digest)
"""What the migrations call."""

MIGRATIONS = (
    """
    CREATE TABLE users (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        folded_name TEXT NOT NULL UNIQUE,
        password_hash TEXT NOT NULL,
        registered TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
    );
    CREATE TABLE tokens (
        digest BLOB PRIMARY KEY,
        user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE
    );
    CREATE TABLE unused_order_ids (code TEXT PRIMARY KEY);
    CREATE TABLE spent_seeds (game TEXT NOT NULL, seed TEXT NOT NULL, PRIMARY KEY (game, seed));
    CREATE TABLE scores (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
        game TEXT NOT NULL,
        table_name TEXT NOT NULL,
        points INTEGER NOT NULL,
        platform TEXT NOT NULL,
        reported TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
    );
    CREATE INDEX scores_by_table ON scores (game, table_name, points);
    CREATE TABLE records (
        score_id INTEGER PRIMARY KEY REFERENCES scores ON DELETE CASCADE,
        record BLOB NOT NULL,
        picture BLOB
    )
    """,
    """
    CREATE TABLE claims (
        game TEXT NOT NULL,
        seed TEXT NOT NULL,
        daily INTEGER NOT NULL DEFAULT FALSE,
        user_id INTEGER REFERENCES users ON DELETE CASCADE,
        score_id INTEGER REFERENCES scores ON DELETE SET NULL
    );
    CREATE UNIQUE INDEX claims_by_seed ON claims (game, seed, daily * ifnull(user_id, 0));
    CREATE INDEX claims_by_score ON claims (score_id);
    INSERT INTO claims (game, seed, user_id, score_id)
        SELECT game, seed_of(record), user_id, id FROM scores JOIN records ON score_id = id;
    INSERT OR IGNORE INTO claims (game, seed) SELECT game, seed FROM spent_seeds;
    DROP TABLE spent_seeds;
    UPDATE records SET picture = NULL;
    ALTER TABLE scores ADD COLUMN daily TEXT;
    DROP INDEX scores_by_table;
    CREATE INDEX scores_by_table ON scores (game, table_name, daily, points);
    CREATE INDEX scores_by_user ON scores (user_id);
    CREATE TABLE matches (
        id TEXT PRIMARY KEY,
        host_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
        game TEXT NOT NULL,
        revision INTEGER NOT NULL,
        options TEXT NOT NULL,
        turn TEXT,
        winner TEXT,
        rematch_id TEXT REFERENCES matches ON DELETE SET NULL,
        version INTEGER NOT NULL DEFAULT 1,
        moved_at INTEGER NOT NULL
    );
    CREATE INDEX matches_by_host ON matches (host_id, moved_at);
    CREATE INDEX matches_by_time ON matches (moved_at);
    CREATE INDEX matches_by_rematch ON matches (rematch_id);
    CREATE TABLE seats (
        id INTEGER PRIMARY KEY,
        match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
        seat TEXT NOT NULL,
        player INTEGER NOT NULL,
        digest BLOB NOT NULL,
        guest_name TEXT,
        UNIQUE (match_id, seat)
    );
    CREATE INDEX seats_by_digest ON seats (digest);
    CREATE TABLE moves (
        match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
        number INTEGER NOT NULL,
        seat TEXT NOT NULL,
        action TEXT NOT NULL,
        PRIMARY KEY (match_id, number)
    ) WITHOUT ROWID
    """,
    """
    ALTER TABLE users ADD COLUMN password_set_at REAL NOT NULL DEFAULT 0;
    ALTER TABLE claims ADD COLUMN actions BLOB;
    UPDATE claims SET actions =
        (SELECT actions_digest(record) FROM records WHERE score_id = claims.score_id) WHERE daily;
    CREATE INDEX claims_by_actions ON claims (actions) WHERE actions IS NOT NULL;
    CREATE INDEX scores_highest_first ON scores (game, table_name, daily, points DESC);
    CREATE INDEX scores_by_time ON scores (user_id, reported);
    CREATE TABLE table_sizes (
        game TEXT NOT NULL,
        table_name TEXT NOT NULL,
        daily TEXT NOT NULL,
        size INTEGER NOT NULL,
        PRIMARY KEY (game, table_name, daily)
    ) WITHOUT ROWID;
    INSERT INTO table_sizes
        SELECT game, table_name, ifnull(daily, ''), count(*) FROM scores GROUP BY 1, 2, 3;
    CREATE TRIGGER score_added AFTER INSERT ON scores BEGIN
        INSERT INTO table_sizes VALUES (new.game, new.table_name, ifnull(new.daily, ''), 1)
            ON CONFLICT (game, table_name, daily) DO UPDATE SET size = size + 1; END;
    CREATE TRIGGER score_removed AFTER DELETE ON scores BEGIN
        UPDATE table_sizes SET size = size - 1
            WHERE game = old.game AND table_name = old.table_name
            AND daily = ifnull(old.daily, ''); END;
    DROP INDEX seats_by_digest;
    ALTER TABLE seats RENAME COLUMN digest TO holder;
    ALTER TABLE seats ADD COLUMN user_id INTEGER REFERENCES users ON DELETE SET NULL;
    UPDATE seats SET user_id = (SELECT host_id FROM matches WHERE id = match_id) WHERE player = 0;
    CREATE INDEX seats_by_holder ON seats (holder);
    CREATE INDEX seats_by_user ON seats (user_id);
    CREATE TABLE secrets (digest BLOB PRIMARY KEY, holder BLOB NOT NULL, kind TEXT NOT NULL);
    CREATE INDEX secrets_by_holder ON secrets (holder);
    INSERT INTO secrets
        SELECT holder, holder, iif(player = 0 OR count(guest_name), 'own', 'invitation')
        FROM seats GROUP BY holder
    """,
)
"""Item n takes the schema from version n to n + 1. Add to the end; never edit a released one.

A semicolon ends a statement only at the end of a line.
"""
