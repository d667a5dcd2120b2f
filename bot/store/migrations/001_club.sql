-- Every row names its Discord server, so that no query can cross from one club to another.
-- Times are UTC, in ISO 8601 of one fixed width, and therefore sort as text.

-- One JSON document for each topic, so that a new option needs no migration.
CREATE TABLE preferences (
    guild_id INTEGER NOT NULL,
    topic TEXT NOT NULL,
    document TEXT NOT NULL,
    PRIMARY KEY (guild_id, topic)
) STRICT;

-- A member is a club record, which may have no Discord account.
CREATE TABLE members (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    user_id INTEGER,
    pseudonym TEXT NOT NULL,
    likeness TEXT NOT NULL,
    registered_at TEXT NOT NULL,
    UNIQUE (guild_id, user_id),
    UNIQUE (guild_id, likeness)
) STRICT;

CREATE TABLE events (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    starts_at TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    options TEXT NOT NULL,
    seed TEXT NOT NULL,
    stage TEXT NOT NULL,
    -- The last stage that members were told of. It lags if the bot dies between the two.
    told TEXT NOT NULL
) STRICT;
CREATE INDEX events_by_stage ON events (guild_id, stage, starts_at);

-- The id gives the order of sign-up.
CREATE TABLE entries (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    event_id INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
    member_id INTEGER NOT NULL REFERENCES members,
    nonce TEXT NOT NULL,
    UNIQUE (event_id, member_id)
) STRICT;

CREATE TABLE results (
    guild_id INTEGER NOT NULL,
    event_id INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
    member_id INTEGER NOT NULL REFERENCES members,
    place INTEGER NOT NULL,
    score INTEGER NOT NULL,
    PRIMARY KEY (event_id, member_id)
) STRICT;
CREATE INDEX results_by_member ON results (guild_id, member_id);

-- A practice table has no event.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    event_id INTEGER REFERENCES events ON DELETE CASCADE,
    game TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    seed TEXT NOT NULL,
    nonces TEXT NOT NULL,
    turn_seconds INTEGER NOT NULL,
    gathering_seconds INTEGER NOT NULL,
    -- Set until the table has a thread of its own, whose id then replaces channel_id.
    needs_thread INTEGER NOT NULL,
    details TEXT NOT NULL,
    opened_at TEXT NOT NULL,
    status TEXT NOT NULL,
    status_at TEXT NOT NULL,
    has_waited INTEGER NOT NULL DEFAULT 0,
    -- Set once the end of play has been shown. Until then, a restart picks the table up.
    is_closed INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX tables_by_event ON tables (event_id);
CREATE INDEX tables_open ON tables (id) WHERE NOT is_closed;

-- A seat holds a member, or a computer player of the named kind.
CREATE TABLE seats (
    guild_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    member_id INTEGER REFERENCES members,
    computer TEXT,
    presence TEXT NOT NULL,
    missed INTEGER NOT NULL,
    slow INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, number),
    CHECK ((member_id IS NULL) != (computer IS NULL))
) STRICT;
CREATE INDEX seats_by_member ON seats (member_id);

-- The opening is enough to deal the hand again. The outcome is kept as a fact.
CREATE TABLE hands (
    guild_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    opening TEXT NOT NULL,
    outcome TEXT,
    dealt_at TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) STRICT, WITHOUT ROWID;

-- The key makes a double tap, or a click that races a time-out, act once.
-- member_id is null where no member chose the move: a time-out, a stand-in, a computer.
CREATE TABLE moves (
    guild_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    hand INTEGER NOT NULL,
    member_id INTEGER REFERENCES members,
    move TEXT NOT NULL,
    played_at TEXT NOT NULL,
    PRIMARY KEY (table_id, turn)
) STRICT, WITHOUT ROWID;
