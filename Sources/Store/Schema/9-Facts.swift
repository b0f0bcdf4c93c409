import Core

extension Schema {
    static let facts = """
        -- A lesson's keyword is only its party, or the start of its message.
        UPDATE rule SET keyword = substr(keyword, iif(keyword GLOB 'Money to *', 10, 12))
        WHERE sort = 'kind' AND keyword GLOB 'Money *';
        UPDATE rule SET keyword = substr(keyword, 17, length(keyword) - 17)
        WHERE sort = 'no-payment' AND keyword GLOB 'A message like “*”';

        -- What a split's parts add up to, in minor units; NULL for one that was made before this was kept.
        ALTER TABLE entry_group ADD COLUMN whole INTEGER;

        -- `sender` is the verified address of a mail that waits. `reference` is a hash of a receipt's order number.
        ALTER TABLE message ADD COLUMN is_receipt INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE message ADD COLUMN sender TEXT NOT NULL DEFAULT '';
        ALTER TABLE message ADD COLUMN reference INTEGER NOT NULL DEFAULT 0;
        CREATE INDEX receipt_by_day ON sighting (day) WHERE way = 'receipt';
        CREATE INDEX pending_row ON sighting (account_id) WHERE hints & 16;

        ALTER TABLE device ADD COLUMN delivered_at INTEGER;
        ALTER TABLE device ADD COLUMN last_error TEXT;
        ALTER TABLE device ADD COLUMN takes_push INTEGER NOT NULL DEFAULT 0;
        UPDATE device SET delivered_at = seen_at WHERE scope = 'capture';

        -- Where Outlay collects payments from; `Source` explains the columns.
        CREATE TABLE source (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            key TEXT NOT NULL UNIQUE,
            sort TEXT NOT NULL,
            name TEXT NOT NULL,
            state TEXT NOT NULL,
            due_at INTEGER,
            rests_until INTEGER,
            delivered_at INTEGER,
            failures INTEGER NOT NULL DEFAULT 0,
            last_error TEXT,
            need TEXT,
            ends_on INTEGER
        ) STRICT;

        -- A photo or a PDF, which is kept in the data folder under its hash. One that has no entry of its own is a
        -- receipt, and goes wherever the sighting with its fingerprint goes. `seen` is its text with each piece's place.
        CREATE TABLE attachment (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            hash TEXT NOT NULL,
            fingerprint TEXT NOT NULL,
            entry_id TEXT,
            type TEXT NOT NULL,
            size INTEGER NOT NULL,
            words TEXT NOT NULL,
            seen TEXT NOT NULL
        ) STRICT;
        CREATE INDEX attachment_by_entry ON attachment (entry_id);
        CREATE INDEX attachment_by_fingerprint ON attachment (fingerprint);
        CREATE VIEW attached AS
            SELECT attachment.id, number, attachment.words FROM attachment JOIN entry ON entry.id = entry_id
            UNION ALL SELECT attachment.id, entry_number, attachment.words FROM attachment JOIN sighting USING (fingerprint)
                WHERE entry_id IS NULL AND sighting.fingerprint != '';

        -- A search finds the bank's own words too.
        UPDATE entry SET words = words || char(10) || searchable(descriptor) WHERE descriptor != '';
        INSERT INTO entry_search (entry_search) VALUES ('rebuild');

        ALTER TABLE budget ADD COLUMN rolls_over INTEGER NOT NULL DEFAULT 0;

        -- Accounts and devices name their person, who has a row here only once added or given a share.
        CREATE TABLE person (key TEXT PRIMARY KEY, name TEXT NOT NULL, share INTEGER NOT NULL) STRICT, WITHOUT ROWID;
        ALTER TABLE device ADD COLUMN person TEXT NOT NULL DEFAULT '';
        -- A transfer that was recorded as one of the household paying another.
        CREATE TABLE settlement (entry_id TEXT PRIMARY KEY, payer TEXT NOT NULL, payee TEXT NOT NULL) STRICT, WITHOUT ROWID;

        -- A transfer out that someone outside owes, or one in that is their repayment.
        CREATE TABLE owed (entry_id TEXT PRIMARY KEY, name TEXT NOT NULL) STRICT, WITHOUT ROWID;

        -- All time's sums for each tag's key, place's id and account's id, where 0 is none.
        CREATE TABLE subject_total (
            subject TEXT NOT NULL,
            key ANY NOT NULL,
            kind TEXT NOT NULL,
            amount INTEGER NOT NULL,
            count INTEGER NOT NULL,
            unconverted INTEGER NOT NULL,
            PRIMARY KEY (subject, key, kind)
        ) STRICT, WITHOUT ROWID;
        INSERT INTO subject_total
            SELECT subject, key, kind, sum(coalesce(converted, 0)), count(*), sum(converted IS NULL) FROM (
                SELECT 'tag' AS subject, tag_key AS key, kind, converted FROM entry_tag JOIN entry ON number = entry_number
                UNION ALL SELECT 'place', coalesce(place_id, 0), kind, converted FROM entry WHERE is_deleted = 0
                UNION ALL SELECT 'account', coalesce(account_id, 0), kind, converted FROM entry WHERE is_deleted = 0)
            GROUP BY 1, 2, 3;
        """
}
