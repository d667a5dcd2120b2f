-- Who came to an event, and the fee ledger. Amounts are in cents. Money is recorded, never handled.
-- The fee is kept as a fact, so that a later change of price or of status leaves the past alone.
CREATE TABLE attendance (
    guild_id INTEGER NOT NULL,
    event_id INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
    member_id INTEGER NOT NULL REFERENCES members,
    is_present INTEGER NOT NULL,
    fee INTEGER NOT NULL,
    paid INTEGER NOT NULL,
    PRIMARY KEY (event_id, member_id)
) STRICT;
CREATE INDEX attendance_by_member ON attendance (guild_id, member_id);
