-- Nothing here refers to a table, so that a club's results outlive the tables at which they were played.
CREATE TABLE clubs (
    id INTEGER PRIMARY KEY
) STRICT;

-- A row is one change, as JSON. The key settles every race. A row is rewritten only to erase a deleted member's name.
CREATE TABLE club_log (
    club_id INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    at INTEGER NOT NULL,
    format INTEGER NOT NULL,
    events TEXT NOT NULL,
    PRIMARY KEY (club_id, seq)
) STRICT;
