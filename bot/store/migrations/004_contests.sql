-- A season, a contest or a regularity challenge. A season has no game: it serves them all.
CREATE TABLE periods (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    game TEXT,
    first_day TEXT NOT NULL,
    last_day TEXT NOT NULL,
    -- The two midnights that bound those days, in the club's time zone.
    starts_at TEXT NOT NULL,
    ends_at TEXT NOT NULL,
    scoring TEXT NOT NULL,
    premium_role_id INTEGER,
    channel_id INTEGER NOT NULL,
    created_at TEXT NOT NULL,
    is_closed INTEGER NOT NULL DEFAULT 0,
    -- Whether members have heard of its opening or, once it is closed, of its winners.
    is_told INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX periods_by_club ON periods (guild_id, starts_at);

-- Who held a contest's Premium role when last seen. When two records are merged, the row that moves
-- replaces the other, since it is that of the Discord account, which holds the role.
CREATE TABLE contenders (
    guild_id INTEGER NOT NULL,
    period_id INTEGER NOT NULL REFERENCES periods ON DELETE CASCADE,
    member_id INTEGER NOT NULL REFERENCES members,
    is_premium INTEGER NOT NULL,
    PRIMARY KEY (period_id, member_id) ON CONFLICT REPLACE
) STRICT, WITHOUT ROWID;

-- How often each member took each place in each period, where period 0 is all time. That is all
-- that any scoring needs, so standings cost the same however many tournaments are stored.
-- Like an index, it follows the results by itself, through the triggers below.
CREATE TABLE tallies (
    guild_id INTEGER NOT NULL,
    period_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    member_id INTEGER NOT NULL,
    place INTEGER NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (guild_id, period_id, game, member_id, place)
) STRICT, WITHOUT ROWID;

INSERT INTO tallies
SELECT results.guild_id, 0, game, member_id, place, count(*)
FROM results JOIN events ON events.id = event_id
GROUP BY results.guild_id, game, member_id, place;

-- Inserting here counts a result, with times = 1, or discounts it, with -1.
CREATE VIEW tallying (guild_id, game, starts_at, member_id, place, times) AS SELECT 0, 0, 0, 0, 0, 0;
CREATE TRIGGER tally INSTEAD OF INSERT ON tallying BEGIN
    INSERT INTO tallies
    SELECT new.guild_id, id, new.game, new.member_id, new.place, new.times FROM (
        SELECT 0 AS id UNION ALL
        SELECT id FROM periods
        WHERE guild_id = new.guild_id AND coalesce(game, new.game) = new.game
        AND starts_at <= new.starts_at AND new.starts_at < ends_at
    ) WHERE true
    ON CONFLICT DO UPDATE SET times = times + excluded.times;
END;

CREATE TRIGGER tally_new_result AFTER INSERT ON results BEGIN
    INSERT INTO tallying SELECT guild_id, game, starts_at, new.member_id, new.place, 1
    FROM events WHERE id = new.event_id;
END;

CREATE TRIGGER tally_deleted_result AFTER DELETE ON results BEGIN
    INSERT INTO tallying SELECT guild_id, game, starts_at, old.member_id, old.place, -1
    FROM events WHERE id = old.event_id;
END;

CREATE TRIGGER tally_changed_result AFTER UPDATE ON results BEGIN
    INSERT INTO tallying SELECT guild_id, game, starts_at, old.member_id, old.place, -1
    FROM events WHERE id = old.event_id;
    INSERT INTO tallying SELECT guild_id, game, starts_at, new.member_id, new.place, 1
    FROM events WHERE id = new.event_id;
END;

CREATE TRIGGER tally_moved_event AFTER UPDATE OF starts_at ON events BEGIN
    INSERT INTO tallying SELECT guild_id, old.game, old.starts_at, member_id, place, -1
    FROM results WHERE event_id = old.id;
    INSERT INTO tallying SELECT guild_id, new.game, new.starts_at, member_id, place, 1
    FROM results WHERE event_id = new.id;
END;

-- The cascade would come too late, when the event's date is gone.
CREATE TRIGGER tally_deleted_event BEFORE DELETE ON events BEGIN
    DELETE FROM results WHERE event_id = old.id;
END;

CREATE INDEX events_by_date ON events (guild_id, starts_at);
-- Inserting a period here counts its results afresh.
CREATE VIEW recounting (guild_id, id, game, starts_at, ends_at) AS SELECT 0, 0, 0, 0, 0;

CREATE TRIGGER recount INSTEAD OF INSERT ON recounting BEGIN
    DELETE FROM tallies WHERE guild_id = new.guild_id AND period_id = new.id;
    INSERT INTO tallies
    SELECT new.guild_id, new.id, game, member_id, place, count(*)
    FROM events CROSS JOIN results ON event_id = events.id
    WHERE events.guild_id = new.guild_id AND game = coalesce(new.game, game)
    AND starts_at >= new.starts_at AND starts_at < new.ends_at
    GROUP BY game, member_id, place;
END;

CREATE TRIGGER tally_new_period AFTER INSERT ON periods BEGIN
    INSERT INTO recounting VALUES (new.guild_id, new.id, new.game, new.starts_at, new.ends_at);
END;

CREATE TRIGGER tally_moved_period AFTER UPDATE OF starts_at, ends_at ON periods
WHEN (old.starts_at, old.ends_at) != (new.starts_at, new.ends_at) BEGIN
    INSERT INTO recounting VALUES (new.guild_id, new.id, new.game, new.starts_at, new.ends_at);
END;

CREATE TRIGGER tally_deleted_period AFTER DELETE ON periods BEGIN
    DELETE FROM tallies WHERE guild_id = old.guild_id AND period_id = old.id;
END;

-- What staff did. The action is a command's English path, or the name of a button, menu or form.
CREATE TABLE audit (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    at TEXT NOT NULL,
    actor_id INTEGER NOT NULL,
    actor_name TEXT NOT NULL,
    means TEXT NOT NULL,
    action TEXT NOT NULL,
    details TEXT NOT NULL,
    was_interrupted INTEGER NOT NULL
) STRICT;
CREATE INDEX audit_by_club ON audit (guild_id, id);

-- Whom an entry concerns, so that an erasure finds it whatever they were called then.
CREATE TABLE audit_subjects (
    guild_id INTEGER NOT NULL,
    entry_id INTEGER NOT NULL REFERENCES audit ON DELETE CASCADE,
    member_id INTEGER REFERENCES members,
    user_id INTEGER,
    -- The pseudonym or mention in an entry that names them without being about them.
    quoted_as TEXT
) STRICT;
CREATE INDEX audit_subjects_by_club ON audit_subjects (guild_id);
