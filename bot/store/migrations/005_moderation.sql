-- A case is about a Discord account, a club record, or both. The account is what makes a ban
-- outlast leaving the server and erasing the record. Cases are numbered within their club.
CREATE TABLE cases (
    guild_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    user_id INTEGER,
    member_id INTEGER REFERENCES members,
    name TEXT NOT NULL,
    offence TEXT NOT NULL,
    breach INTEGER,
    why TEXT NOT NULL,
    measure TEXT NOT NULL,
    state TEXT NOT NULL,
    counts INTEGER NOT NULL,
    until TEXT,
    bans_from_server INTEGER NOT NULL,
    is_timed_out INTEGER NOT NULL DEFAULT 0,
    -- Null where the bot opened the case, or a member's report did.
    opened_by INTEGER,
    opened_at TEXT NOT NULL,
    decided_by INTEGER,
    reason TEXT NOT NULL,
    lifted_because TEXT NOT NULL DEFAULT '',
    channel_id INTEGER,
    message_id INTEGER,
    target_id INTEGER,
    appeal TEXT,
    -- The member's own words, which are blanked at forget_at.
    evidence TEXT NOT NULL,
    phrase TEXT NOT NULL,
    plea TEXT NOT NULL DEFAULT '',
    forget_at TEXT,
    -- What is still to be done on Discord, so that a crash after the commit loses nothing.
    errand TEXT,
    failures TEXT NOT NULL DEFAULT '[]',
    -- When the case last called for staff, and whether a card or a digest has told them.
    raised_at TEXT NOT NULL,
    is_announced INTEGER NOT NULL DEFAULT 0,
    card_channel_id INTEGER,
    card_message_id INTEGER,
    PRIMARY KEY (guild_id, id)
) STRICT;
CREATE INDEX cases_by_user ON cases (guild_id, user_id);
CREATE INDEX cases_by_member ON cases (guild_id, member_id);
CREATE INDEX cases_by_message ON cases (guild_id, message_id);
CREATE INDEX cases_by_call ON cases (guild_id, raised_at);

CREATE TABLE case_reports (
    guild_id INTEGER NOT NULL,
    case_id INTEGER NOT NULL,
    reporter_id INTEGER NOT NULL,
    reported_at TEXT NOT NULL,
    PRIMARY KEY (guild_id, case_id, reporter_id),
    FOREIGN KEY (guild_id, case_id) REFERENCES cases
) STRICT, WITHOUT ROWID;
