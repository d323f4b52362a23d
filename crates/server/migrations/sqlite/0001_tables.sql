-- The key from which tables' ids and tokens are derived, so that a repeated request gets the same ones.
CREATE TABLE mint (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    secret TEXT NOT NULL
) STRICT;

-- What must be found without reading a log. All of it follows from the log. Times are milliseconds since 1970.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    due INTEGER,
    listed INTEGER NOT NULL,
    bots_alone INTEGER NOT NULL,
    code TEXT NOT NULL,
    code_expires INTEGER NOT NULL,
    touched INTEGER NOT NULL
) STRICT;
CREATE INDEX tables_due ON tables (due) WHERE due IS NOT NULL;
CREATE INDEX tables_listed ON tables (code_expires) WHERE listed;
CREATE INDEX tables_bots_alone ON tables (id) WHERE bots_alone;
CREATE INDEX tables_code ON tables (code);
CREATE INDEX tables_touched ON tables (touched);

-- A row is one commit: a JSON array of events, the first of which has this seq. The key settles every race.
CREATE TABLE log (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    at INTEGER NOT NULL,
    format INTEGER NOT NULL,
    events TEXT NOT NULL,
    PRIMARY KEY (table_id, seq)
) STRICT;
