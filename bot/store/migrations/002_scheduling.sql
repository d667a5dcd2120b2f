-- The rule from which a series' dates are made, a few at a time. Date number `anchor_number` falls
-- at `anchor`, and later ones at the same time on the clocks of `zone`.
CREATE TABLE series (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    options TEXT NOT NULL,
    name TEXT NOT NULL,
    repeat TEXT NOT NULL,
    zone TEXT NOT NULL,
    anchor TEXT NOT NULL,
    anchor_number INTEGER NOT NULL,
    next_number INTEGER NOT NULL,
    -- Null for a series with no end.
    last_number INTEGER
) STRICT;

ALTER TABLE events ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE events ADD COLUMN series_id INTEGER REFERENCES series;
ALTER TABLE events ADD COLUMN number INTEGER NOT NULL DEFAULT 1;
-- The start that members knew, from a move until they have been told of it.
ALTER TABLE events ADD COLUMN moved_from TEXT;
ALTER TABLE events ADD COLUMN is_reminded INTEGER NOT NULL DEFAULT 0;
-- Its copy in Discord's own list of events.
ALTER TABLE events ADD COLUMN mirror_id INTEGER;
CREATE UNIQUE INDEX events_by_series ON events (series_id, number);

ALTER TABLE entries ADD COLUMN standing TEXT NOT NULL DEFAULT 'seated';
ALTER TABLE entries ADD COLUMN note TEXT NOT NULL DEFAULT '';

-- A member asks to be reminded of one event, or of every date of a series.
CREATE TABLE reminders (
    guild_id INTEGER NOT NULL,
    member_id INTEGER NOT NULL REFERENCES members,
    event_id INTEGER REFERENCES events ON DELETE CASCADE,
    series_id INTEGER REFERENCES series,
    UNIQUE (event_id, member_id),
    UNIQUE (series_id, member_id),
    CHECK ((event_id IS NULL) != (series_id IS NULL))
) STRICT;
