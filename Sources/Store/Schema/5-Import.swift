import Core

extension Schema {
    static let importing = """
        -- One file that was imported. The entries that it added have the numbers from `first_entry` to `last_entry`.
        CREATE TABLE import (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL,
            layout TEXT NOT NULL,
            is_personal INTEGER NOT NULL,
            at INTEGER NOT NULL,
            change_sequence INTEGER NOT NULL,
            first_entry INTEGER NOT NULL,
            last_entry INTEGER NOT NULL
        ) STRICT;

        -- The entries of imports that were undone. Their tombstones stop nothing from coming in again.
        CREATE TABLE withdrawn (entry_number INTEGER PRIMARY KEY) STRICT;

        -- The entries that another was merged into, and so stand for more than their own source.
        CREATE TABLE merged (entry_number INTEGER PRIMARY KEY) STRICT;

        -- Every row that was imported, by which it is known again. `key` is a hash of its money and its words, and
        -- `mark` one of whatever tells it from an equal row, or 0.
        CREATE TABLE import_row (
            day INTEGER NOT NULL,
            key INTEGER NOT NULL,
            import_id INTEGER NOT NULL,
            line INTEGER NOT NULL,
            mark INTEGER NOT NULL,
            entry_number INTEGER NOT NULL,
            PRIMARY KEY (day, key, import_id, line)
        ) STRICT, WITHOUT ROWID;

        -- Lets the search index take in a long import in a few large pieces.
        INSERT INTO entry_search (entry_search, rank) VALUES ('hashsize', 16777216);

        -- What the user said of a layout that could not tell.
        CREATE TABLE import_answer (
            layout TEXT NOT NULL,
            option TEXT NOT NULL,
            answer TEXT NOT NULL,
            PRIMARY KEY (layout, option)
        ) STRICT, WITHOUT ROWID;

        -- Another version of an entry, waiting in the Inbox. `other` is an entry as JSON.
        CREATE TABLE offer (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            entry_id TEXT NOT NULL,
            other TEXT NOT NULL,
            import_id INTEGER
        ) STRICT;
        CREATE INDEX offer_by_entry ON offer (entry_id);
        """
}
