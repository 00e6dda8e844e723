"""The database's tables, as the migrations that build them.

- A claim marks a deal as reported: by anyone or, for a daily game, by one user. It outlives a
  removed score, but not its user.
- A match is an online game. Its `turn` is NULL once it is over.
- A seat's `player` is 0 for the user who began the match. `guest_name` is NULL until the link is
  opened.
"""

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
)
"""Item n takes the schema from version n to n + 1. Add to the end; never edit a released one."""
