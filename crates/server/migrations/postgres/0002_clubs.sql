-- Nothing here refers to a table, so that a club's results outlive the tables at which they were played.
CREATE TABLE clubs (
    id BIGINT PRIMARY KEY
);

-- A row is one change, as JSON. The key settles every race. A row is rewritten only to erase a deleted member's name.
CREATE TABLE club_log (
    club_id BIGINT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    seq BIGINT NOT NULL,
    at BIGINT NOT NULL,
    format BIGINT NOT NULL,
    events TEXT NOT NULL,
    PRIMARY KEY (club_id, seq)
);
