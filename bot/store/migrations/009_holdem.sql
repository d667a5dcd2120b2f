-- Play refers to entrants by these numbers, so that no document holds a member's id.
-- `presence` goes with a player from one table to the next.
CREATE TABLE holdem_players (
    guild_id INTEGER NOT NULL,
    event_id INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
    number INTEGER NOT NULL,
    member_id INTEGER NOT NULL REFERENCES members,
    stack INTEGER NOT NULL,
    presence TEXT NOT NULL,
    PRIMARY KEY (event_id, number),
    UNIQUE (member_id, event_id)
) STRICT;

-- What an online tournament's tables share. Each changes it in the transaction of its own step.
CREATE TABLE holdem_fields (
    guild_id INTEGER NOT NULL,
    event_id INTEGER PRIMARY KEY REFERENCES events ON DELETE CASCADE,
    document TEXT NOT NULL
) STRICT;
