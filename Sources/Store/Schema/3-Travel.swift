extension Schema {
    static let travel = """
        -- The days for which the services have given all that they have, so that none is asked for twice.
        CREATE TABLE rate_sought (
            currency TEXT NOT NULL,
            main TEXT NOT NULL,
            day INTEGER NOT NULL,
            PRIMARY KEY (currency, main, day)
        ) STRICT, WITHOUT ROWID;

        -- Positions are millionths of a degree; a typed place may have none. `words` is the folded address.
        CREATE TABLE place (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            latitude INTEGER,
            longitude INTEGER,
            is_pending INTEGER NOT NULL,
            street TEXT NOT NULL DEFAULT '',
            town TEXT NOT NULL DEFAULT '',
            country_code TEXT NOT NULL DEFAULT '',
            country TEXT NOT NULL DEFAULT '',
            words TEXT NOT NULL DEFAULT ''
        ) STRICT;
        CREATE INDEX place_by_latitude ON place (latitude);

        -- An id whose place was forgotten means no place; ids are never used again.
        ALTER TABLE entry ADD COLUMN place_id INTEGER;
        CREATE INDEX entry_by_place ON entry (place_id, day) WHERE place_id IS NOT NULL;
        """
}
