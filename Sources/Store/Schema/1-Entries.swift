import Core

extension Schema {
    static let entries = """
        CREATE TABLE setting (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;

        -- A merged category stays, so that whatever still names it is led to the one that took its place.
        -- `role` is the name it started with, by which built-in knowledge finds it after a rename.
        CREATE TABLE category (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL,
            emoji TEXT NOT NULL,
            colour TEXT NOT NULL,
            is_income INTEGER NOT NULL,
            position INTEGER NOT NULL,
            is_retired INTEGER NOT NULL DEFAULT 0,
            merged_into INTEGER,
            role TEXT
        ) STRICT;

        -- Paired browsers and programs' tokens. Only a hash of each secret is kept.
        CREATE TABLE device (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL,
            scope TEXT NOT NULL,
            is_browser INTEGER NOT NULL,
            secret_hash TEXT NOT NULL UNIQUE,
            time_zone TEXT,
            created_at INTEGER NOT NULL,
            seen_at INTEGER,
            is_revoked INTEGER NOT NULL DEFAULT 0
        ) STRICT;

        CREATE TABLE pairing_code (hash TEXT PRIMARY KEY, expires_at INTEGER NOT NULL) STRICT, WITHOUT ROWID;
        CREATE TABLE pairing_failure (at INTEGER NOT NULL) STRICT;

        -- `steps` is JSON that says how to undo the change; it is NULL when that is not, or no longer, possible.
        -- Device 0 is the command line.
        CREATE TABLE change (
            sequence INTEGER PRIMARY KEY,
            operation TEXT UNIQUE,
            device_id INTEGER NOT NULL,
            at INTEGER NOT NULL,
            summary TEXT NOT NULL,
            steps TEXT
        ) STRICT;
        CREATE INDEX change_to_undo ON change (device_id) WHERE steps IS NOT NULL;

        -- A deleted entry stays as its own tombstone. `converted`, `is_approximate`, `merchant_key` and `words`
        -- are derived from the other columns and the rates.
        CREATE TABLE entry (
            number INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            is_deleted INTEGER NOT NULL,
            day INTEGER NOT NULL,
            minute INTEGER,
            kind TEXT NOT NULL,
            direction TEXT NOT NULL,
            amount INTEGER NOT NULL CHECK (amount > 0),
            currency TEXT NOT NULL,
            charged_amount INTEGER,
            charged_currency TEXT,
            converted INTEGER,
            is_approximate INTEGER NOT NULL,
            category_id INTEGER REFERENCES category,
            category_chooser TEXT NOT NULL,
            merchant TEXT NOT NULL,
            merchant_key TEXT NOT NULL,
            descriptor TEXT NOT NULL,
            note TEXT NOT NULL,
            words TEXT NOT NULL,
            source TEXT NOT NULL,
            device_id INTEGER NOT NULL,
            change_sequence INTEGER NOT NULL
        ) STRICT;
        CREATE INDEX entry_by_day ON entry (day) WHERE is_deleted = 0;
        CREATE INDEX entry_by_category ON entry (category_id, day) WHERE is_deleted = 0;
        CREATE INDEX entry_by_merchant ON entry (merchant_key, day) WHERE is_deleted = 0;
        CREATE INDEX entry_by_currency ON entry (currency, day) WHERE is_deleted = 0;
        CREATE INDEX entry_by_change ON entry (change_sequence);
        CREATE INDEX entry_not_spending ON entry (kind, day) WHERE is_deleted = 0 AND kind IN ('income', 'transfer');
        CREATE INDEX entry_without_rate ON entry (day) WHERE is_deleted = 0 AND converted IS NULL;

        -- When each edited field was last set, so that the later of two devices' edits wins whichever arrives first.
        CREATE TABLE field_edit (
            entry_number INTEGER NOT NULL REFERENCES entry,
            field TEXT NOT NULL,
            at INTEGER NOT NULL,
            PRIMARY KEY (entry_number, field)
        ) STRICT, WITHOUT ROWID;

        -- One `base` is worth `value` of `quote`; the value is a decimal or a fraction, kept as text to stay exact.
        CREATE TABLE rate (
            base TEXT NOT NULL,
            quote TEXT NOT NULL,
            is_manual INTEGER NOT NULL,
            day INTEGER NOT NULL,
            value TEXT NOT NULL,
            PRIMARY KEY (base, quote, is_manual, day)
        ) STRICT, WITHOUT ROWID;
        CREATE INDEX rate_set_by_hand ON rate (day) WHERE is_manual = 1;

        -- The rest is derived from `entry`, and kept in step in the same transaction.
        -- In the totals, category 0 is none and `month` is a calendar month such as 202612.
        CREATE VIRTUAL TABLE entry_search USING fts5(
            words, content = entry, content_rowid = number, columnsize = 0, tokenize = 'trigram case_sensitive 1'
        );
        CREATE TABLE entry_tag (
            tag_key TEXT NOT NULL,
            day INTEGER NOT NULL,
            entry_number INTEGER NOT NULL,
            tag TEXT NOT NULL,
            PRIMARY KEY (tag_key, day, entry_number)
        ) STRICT, WITHOUT ROWID;
        CREATE TABLE day_total (
            day INTEGER NOT NULL,
            category_id INTEGER NOT NULL,
            kind TEXT NOT NULL,
            amount INTEGER NOT NULL,
            count INTEGER NOT NULL,
            unconverted INTEGER NOT NULL,
            PRIMARY KEY (day, category_id, kind)
        ) STRICT, WITHOUT ROWID;
        CREATE TABLE month_total (
            month INTEGER NOT NULL,
            category_id INTEGER NOT NULL,
            kind TEXT NOT NULL,
            amount INTEGER NOT NULL,
            count INTEGER NOT NULL,
            unconverted INTEGER NOT NULL,
            PRIMARY KEY (month, category_id, kind)
        ) STRICT, WITHOUT ROWID;
        CREATE TABLE merchant_total (
            merchant_key TEXT NOT NULL,
            kind TEXT NOT NULL,
            amount INTEGER NOT NULL,
            count INTEGER NOT NULL,
            unconverted INTEGER NOT NULL,
            PRIMARY KEY (merchant_key, kind)
        ) STRICT, WITHOUT ROWID;
        """
}
