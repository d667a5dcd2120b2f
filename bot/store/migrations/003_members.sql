-- An erased member's row stays, without name or account, so that opponents' results are whole.
ALTER TABLE members ADD COLUMN is_erased INTEGER NOT NULL DEFAULT 0;
-- Set by the registration form, which says so. Whoever never saw that form is not subscribed.
ALTER TABLE members ADD COLUMN is_subscribed INTEGER NOT NULL DEFAULT 0;

-- Records that were merged into another. A backup may still hold them, so an erasure names them.
CREATE TABLE merged_members (
    guild_id INTEGER NOT NULL,
    member_id INTEGER NOT NULL REFERENCES members,
    former_id INTEGER NOT NULL,
    registered_at TEXT NOT NULL
) STRICT;

-- Kept apart from members, so that no query for a table or a ranking can show them.
CREATE TABLE identities (
    member_id INTEGER PRIMARY KEY REFERENCES members,
    guild_id INTEGER NOT NULL,
    real_name TEXT NOT NULL,
    email TEXT NOT NULL COLLATE NOCASE,
    language TEXT NOT NULL,
    verified_at TEXT NOT NULL,
    UNIQUE (guild_id, email)
) STRICT;

-- An identity that waits for its code.
CREATE TABLE challenges (
    member_id INTEGER PRIMARY KEY REFERENCES members,
    guild_id INTEGER NOT NULL,
    real_name TEXT NOT NULL,
    email TEXT NOT NULL,
    language TEXT NOT NULL,
    code TEXT NOT NULL,
    sent_at TEXT NOT NULL,
    tries INTEGER NOT NULL DEFAULT 0
) STRICT;

-- The last day's code mails, by a hash of what each limit counts: account, address or server.
-- No member is named, or an erasure would reset the limits.
CREATE TABLE code_mails (
    guild_id INTEGER NOT NULL,
    counter TEXT NOT NULL,
    sent_at TEXT NOT NULL
) STRICT;
CREATE INDEX code_mails_by_counter ON code_mails (guild_id, counter, sent_at);

-- A mail leaves this table once the server has taken it, or when it expires.
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    member_id INTEGER REFERENCES members,
    event_id INTEGER REFERENCES events ON DELETE CASCADE,
    recipient TEXT NOT NULL,
    subject TEXT NOT NULL,
    body TEXT NOT NULL,
    -- Makes the Message-ID, by which a mailbox can drop a copy sent again after a crash.
    token TEXT NOT NULL,
    queued_at TEXT NOT NULL,
    due_at TEXT NOT NULL,
    expires_at TEXT NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    failure TEXT
) STRICT;
