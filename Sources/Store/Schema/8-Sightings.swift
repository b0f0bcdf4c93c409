import Core

extension Schema {
    static let sightings = """
        -- `name` is empty until the user gives one. A merged account stays, and leads to the one that took its place.
        CREATE TABLE account (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL DEFAULT '',
            bank TEXT NOT NULL DEFAULT '',
            holder TEXT NOT NULL DEFAULT '',
            person TEXT NOT NULL DEFAULT '',
            is_wallet INTEGER NOT NULL DEFAULT 0,
            merged_into INTEGER
        ) STRICT;

        -- What an account is known by: last digits, a keyed hash of its number, an app on a phone.
        CREATE TABLE account_mark (
            sort TEXT NOT NULL,
            mark TEXT NOT NULL,
            device_id INTEGER NOT NULL,
            account_id INTEGER NOT NULL,
            PRIMARY KEY (sort, mark, device_id)
        ) STRICT, WITHOUT ROWID;

        -- Days that a statement covers. `missing` is the closing balance less the opening one and the rows.
        CREATE TABLE span (
            import_id INTEGER NOT NULL,
            account_id INTEGER NOT NULL,
            has_number INTEGER NOT NULL,
            first_day INTEGER NOT NULL,
            last_day INTEGER NOT NULL,
            opening INTEGER,
            closing INTEGER,
            currency TEXT,
            missing INTEGER NOT NULL
        ) STRICT;
        CREATE INDEX span_by_account ON span (account_id);

        -- The rows that a bank has taken back, by their `reference`.
        CREATE TABLE cancelled_row (
            account_id INTEGER NOT NULL,
            reference INTEGER NOT NULL,
            import_id INTEGER NOT NULL
        ) STRICT;

        -- Each report of a payment, as it came; `Sighting` explains the columns. A typed entry has none until another
        -- report joins it. `joined_in` is a change, and `origin` the entry that it was of before a merge.
        CREATE TABLE sighting (
            id INTEGER PRIMARY KEY,
            entry_number INTEGER NOT NULL,
            joined_in INTEGER NOT NULL,
            way TEXT NOT NULL,
            at INTEGER NOT NULL,
            source TEXT NOT NULL,
            kind TEXT NOT NULL,
            direction TEXT NOT NULL,
            amount INTEGER NOT NULL,
            currency TEXT NOT NULL,
            charged_amount INTEGER,
            charged_currency TEXT,
            day INTEGER NOT NULL,
            minute INTEGER,
            merchant TEXT NOT NULL,
            descriptor TEXT NOT NULL,
            note TEXT NOT NULL DEFAULT '',
            category_id INTEGER,
            device_id INTEGER,
            account_id INTEGER,
            is_waiting INTEGER NOT NULL DEFAULT 0,
            hints INTEGER NOT NULL DEFAULT 0,
            reference INTEGER NOT NULL DEFAULT 0,
            balance INTEGER,
            other_digits TEXT NOT NULL DEFAULT '',
            app TEXT NOT NULL DEFAULT '',
            wording TEXT NOT NULL DEFAULT '',
            fingerprint TEXT NOT NULL DEFAULT '',
            words TEXT NOT NULL DEFAULT '',
            import_id INTEGER,
            line INTEGER NOT NULL DEFAULT 0,
            booked INTEGER,
            key INTEGER NOT NULL DEFAULT 0,
            mark INTEGER NOT NULL DEFAULT 0,
            serial INTEGER NOT NULL DEFAULT 0,
            origin INTEGER
        ) STRICT;

        INSERT INTO sighting (entry_number, joined_in, way, at, source, kind, direction, amount, currency,
            charged_amount, charged_currency, day, minute, merchant, descriptor)
        SELECT number, 0, iif(source = 'bill', 'bill', 'typed'), 0, source, kind, direction, amount, currency,
            charged_amount, charged_currency, day, minute, merchant, ''
        FROM entry WHERE source NOT IN ('capture', 'import')
            AND (number IN (SELECT entry_number FROM import_row) OR id IN (SELECT entry_id FROM message));

        INSERT INTO sighting (entry_number, joined_in, way, at, source, kind, direction, amount, currency,
            charged_amount, charged_currency, day, minute, merchant, descriptor, app, wording, fingerprint)
        SELECT number, iif(source = 'capture', 0, change_sequence + 1), iif(app = 'Apple Wallet', 'tap', 'message'),
            sent_at, 'capture', kind, direction, amount, currency, charged_amount, charged_currency, day, minute,
            iif(descriptor = '', merchant, ''), descriptor, app, wording, fingerprint
        FROM message JOIN entry ON entry.id = entry_id WHERE status = 'booked' ORDER BY message.id;
        DELETE FROM message WHERE status = 'booked';

        INSERT INTO sighting (entry_number, joined_in, way, at, source, kind, direction, amount, currency,
            charged_amount, charged_currency, day, merchant, descriptor, import_id, line, key, mark, is_waiting)
        SELECT number, import.change_sequence, iif(is_personal, 'list', 'statement'), import.at, 'import', kind,
            direction, coalesce(other ->> '$.amount.minorUnits', amount),
            coalesce(other ->> '$.amount.currency', currency),
            iif(other IS NULL, charged_amount, other ->> '$.charged.minorUnits'),
            iif(other IS NULL, charged_currency, other ->> '$.charged.currency'), import_row.day,
            iif(other IS NULL AND (is_personal OR descriptor = ''), merchant, ''),
            coalesce(other ->> '$.descriptor', descriptor), import.id, line, key, mark, other IS NOT NULL
        FROM import_row JOIN import ON import.id = import_row.import_id JOIN entry ON number = entry_number
            LEFT JOIN offer ON offer.entry_id = entry.id AND offer.import_id = import.id
        ORDER BY import.id, number;
        DROP TABLE import_row;

        CREATE INDEX sighting_by_entry ON sighting (entry_number);
        CREATE INDEX row_by_day ON sighting (day) WHERE import_id IS NOT NULL;
        CREATE INDEX message_by_words ON sighting (fingerprint, at) WHERE fingerprint != '';
        CREATE INDEX message_by_amount ON sighting (amount, at) WHERE fingerprint != '';
        CREATE INDEX message_by_account ON sighting (account_id) WHERE fingerprint != '';
        CREATE INDEX message_by_moment ON sighting (at) WHERE fingerprint != '';
        CREATE INDEX message_with_words ON sighting (at) WHERE words != '';
        CREATE INDEX message_of_hold ON sighting (at) WHERE hints & 1;

        -- `pair_id` is a transfer's other side, and `merged_into` the entry that a tombstone's id now leads to.
        ALTER TABLE entry ADD COLUMN account_id INTEGER;
        ALTER TABLE entry ADD COLUMN pair_id TEXT;
        ALTER TABLE entry ADD COLUMN merged_into TEXT;
        CREATE INDEX entry_by_amount ON entry (day, amount) WHERE is_deleted = 0;
        CREATE INDEX entry_by_charge ON entry (day, charged_amount) WHERE is_deleted = 0 AND charged_amount IS NOT NULL;
        CREATE INDEX entry_by_account ON entry (account_id, day) WHERE is_deleted = 0 AND account_id IS NOT NULL;
        CREATE INDEX entry_in_parts ON entry (day) WHERE is_deleted = 0 AND group_id IS NOT NULL;
        CREATE INDEX entry_deleted ON entry (day) WHERE is_deleted = 1 AND merged_into IS NULL;
        CREATE INDEX bill_date_posted ON bill_date (day) WHERE state = 'posted';

        -- `message` now holds only those that are not booked. `twin_id` is the entry that one may be a repeat of.
        ALTER TABLE message ADD COLUMN device_id INTEGER;
        ALTER TABLE message ADD COLUMN twin_id TEXT;
        DROP INDEX message_by_entry;
        DROP INDEX message_by_fingerprint;
        CREATE INDEX message_by_fingerprint ON message (fingerprint, sent_at);

        -- `offer` now holds every question about an entry; with no `sort` it is another version of it. A question
        -- answered with no stays as denied, so that its `topic` is not asked again.
        ALTER TABLE offer ADD COLUMN sort TEXT NOT NULL DEFAULT '';
        ALTER TABLE offer ADD COLUMN other_id TEXT;
        ALTER TABLE offer ADD COLUMN topic TEXT;
        ALTER TABLE offer ADD COLUMN from_day INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE offer ADD COLUMN is_denied INTEGER NOT NULL DEFAULT 0;
        CREATE INDEX offer_by_topic ON offer (topic) WHERE topic IS NOT NULL;
        CREATE INDEX offer_by_other ON offer (other_id) WHERE other_id IS NOT NULL;

        -- A rule of another sort has category 0, and a key that starts with its sort. `value` is what it teaches.
        ALTER TABLE rule ADD COLUMN sort TEXT NOT NULL DEFAULT 'category';
        ALTER TABLE rule ADD COLUMN value TEXT NOT NULL DEFAULT '';
        INSERT INTO rule (keyword, key, is_learnt, category_id, sort, value)
        SELECT name, 'shape:' || id, 1, 0, 'shape', id FROM pattern WHERE is_learnt;
        ALTER TABLE pattern ADD COLUMN direction TEXT;
        """
}
