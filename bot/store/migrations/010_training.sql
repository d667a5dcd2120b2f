-- How a member's decisions at one table were judged, for the profile's accuracy over time.
CREATE TABLE accuracies (
    guild_id INTEGER NOT NULL,
    member_id INTEGER NOT NULL REFERENCES members,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    decisions INTEGER NOT NULL,
    mistakes INTEGER NOT NULL,
    PRIMARY KEY (member_id, table_id)
) STRICT;

-- Which puzzle comes next is derived from this log. The key makes a double tap count once.
CREATE TABLE drill_answers (
    guild_id INTEGER NOT NULL,
    member_id INTEGER NOT NULL REFERENCES members,
    number INTEGER NOT NULL,
    puzzle TEXT NOT NULL,
    was_right INTEGER NOT NULL,
    PRIMARY KEY (member_id, number)
) STRICT;
