-- A poker season. Its tournaments are the events whose options name it, and its stages follow from
-- the dates of their results.
CREATE TABLE leagues (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    -- What each of its tournaments is given.
    options TEXT NOT NULL,
    is_open INTEGER NOT NULL
) STRICT;
CREATE UNIQUE INDEX leagues_open ON leagues (guild_id) WHERE is_open;

-- A row lasts from a tournament's start until members have been told of its end.
CREATE TABLE poker_clocks (
    event_id INTEGER PRIMARY KEY REFERENCES events ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    -- Seconds played before `since`, which is null while the clock is stopped.
    banked REAL NOT NULL,
    since TEXT,
    level_told INTEGER NOT NULL,
    -- The account that last started the clock, whose phone each new level rings.
    director_id INTEGER,
    -- A live tournament's public board.
    message_id INTEGER
) STRICT;

-- A live tournament's steps name players by these rows, so that two member records can be merged.
CREATE TABLE night_players (
    guild_id INTEGER NOT NULL,
    event_id INTEGER NOT NULL REFERENCES poker_clocks ON DELETE CASCADE,
    number INTEGER NOT NULL,
    member_id INTEGER NOT NULL REFERENCES members,
    PRIMARY KEY (event_id, number),
    UNIQUE (event_id, member_id)
) STRICT;

-- The whole room after each of the director's reports. To undo one is to delete its row, whose id
-- is never used again, so a second tap on the same button finds nothing to undo.
CREATE TABLE night_steps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    event_id INTEGER NOT NULL REFERENCES poker_clocks ON DELETE CASCADE,
    night TEXT NOT NULL,
    stopped_clock INTEGER NOT NULL
) STRICT;
CREATE INDEX night_steps_by_event ON night_steps (event_id);
