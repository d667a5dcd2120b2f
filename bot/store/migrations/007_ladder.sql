-- Only what happened is stored. Ranks, points and prizes are replayed from it, so that a
-- correction is an edit and a replay.

-- A member's line of the chess club's list. Where two records are merged and each has one, the
-- kept record's stands, and the other goes with its member.
CREATE TABLE ladder_cards (
    guild_id INTEGER NOT NULL,
    member_id INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    name TEXT NOT NULL,
    filed_as TEXT NOT NULL,
    rating INTEGER,
    number TEXT,
    is_vip INTEGER NOT NULL,
    in_club INTEGER NOT NULL,
    UNIQUE (guild_id, member_id) ON CONFLICT IGNORE
) STRICT;

-- The two officials are Discord accounts, since they need not play.
CREATE TABLE ladder_seasons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    options TEXT NOT NULL,
    seed TEXT NOT NULL,
    arbiter_id INTEGER,
    director_id INTEGER,
    is_over INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE UNIQUE INDEX ladder_season_in_play ON ladder_seasons (guild_id) WHERE NOT is_over;

-- A round whose event was cancelled keeps its number, and gets another event.
CREATE TABLE ladder_rounds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    season_id INTEGER NOT NULL REFERENCES ladder_seasons,
    number INTEGER NOT NULL,
    event_id INTEGER NOT NULL UNIQUE REFERENCES events,
    phase TEXT NOT NULL DEFAULT 'waiting',
    bye_id INTEGER REFERENCES members,
    is_bye_self_ruled INTEGER NOT NULL DEFAULT 0,
    -- Why the arbiter chose that bye, and why the boards were published despite a check of L2.
    bye_reason TEXT NOT NULL DEFAULT '',
    waiver TEXT NOT NULL DEFAULT '',
    message_id INTEGER,
    -- Set once the ladder after this round has been posted. Until then, a restart posts it.
    is_told INTEGER NOT NULL DEFAULT 0,
    UNIQUE (season_id, number)
) STRICT;

-- A player's arrival on the ladder. The id gives the order of sign-up.
CREATE TABLE ladder_entries (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    season_id INTEGER NOT NULL REFERENCES ladder_seasons,
    round_id INTEGER NOT NULL REFERENCES ladder_rounds ON DELETE CASCADE,
    member_id INTEGER NOT NULL REFERENCES members,
    rating INTEGER,
    UNIQUE (season_id, member_id)
) STRICT;

-- A changed pairing is a new row, so that a button meant for the old one does nothing.
CREATE TABLE ladder_games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    round_id INTEGER NOT NULL REFERENCES ladder_rounds ON DELETE CASCADE,
    board INTEGER NOT NULL,
    white_id INTEGER NOT NULL REFERENCES members,
    black_id INTEGER NOT NULL REFERENCES members,
    -- The clause of L10 that gave the colours, or null if the arbiter did.
    ground TEXT,
    -- Why the arbiter departed from the proposal.
    reason TEXT NOT NULL,
    result TEXT,
    white_claim TEXT,
    black_claim TEXT,
    is_disputed INTEGER NOT NULL DEFAULT 0,
    is_self_ruled INTEGER NOT NULL DEFAULT 0,
    -- Consent to a postponement, its deadline, and how many of its two alerts have gone out.
    white_consents INTEGER NOT NULL DEFAULT 0,
    black_consents INTEGER NOT NULL DEFAULT 0,
    due_at TEXT,
    alerts INTEGER NOT NULL DEFAULT 0,
    UNIQUE (round_id, board)
) STRICT;

CREATE TABLE ladder_overrides (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    round_id INTEGER NOT NULL REFERENCES ladder_rounds ON DELETE CASCADE,
    member_id INTEGER NOT NULL REFERENCES members,
    rank INTEGER NOT NULL,
    reason TEXT NOT NULL
) STRICT;

-- A row for each player in each drawing of lots.
CREATE TABLE ladder_lots (
    guild_id INTEGER NOT NULL,
    season_id INTEGER NOT NULL REFERENCES ladder_seasons,
    drawing INTEGER NOT NULL,
    prize TEXT NOT NULL,
    member_id INTEGER NOT NULL REFERENCES members,
    has_won INTEGER NOT NULL,
    UNIQUE (season_id, drawing, member_id)
) STRICT;
