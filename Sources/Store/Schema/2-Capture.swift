import Core

extension Schema {
    static let capture = """
        -- Every captured message but one-time codes. Only those waiting or ignored keep their words;
        -- the rest keep what is needed to know them again. `guess` is JSON.
        CREATE TABLE message (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            status TEXT NOT NULL,
            fingerprint TEXT NOT NULL,
            wording TEXT NOT NULL,
            app TEXT NOT NULL,
            sent_at INTEGER NOT NULL,
            received_at INTEGER NOT NULL,
            title TEXT NOT NULL,
            text TEXT NOT NULL,
            reason TEXT NOT NULL,
            guess TEXT,
            entry_id TEXT
        ) STRICT;
        CREATE INDEX message_by_fingerprint ON message (fingerprint);
        CREATE INDEX message_by_entry ON message (entry_id) WHERE entry_id IS NOT NULL;
        CREATE INDEX message_by_status ON message (status, received_at);

        CREATE TABLE pattern (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            position INTEGER NOT NULL,
            name TEXT NOT NULL,
            source TEXT NOT NULL,
            outcome TEXT NOT NULL,
            apps TEXT NOT NULL,
            group_names TEXT NOT NULL,
            is_on INTEGER NOT NULL,
            is_learnt INTEGER NOT NULL,
            currency TEXT
        ) STRICT;

        -- A user's rule looks for its keyword anywhere; a learnt one is for the merchant of exactly that name.
        CREATE TABLE rule (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            keyword TEXT NOT NULL,
            key TEXT NOT NULL,
            is_learnt INTEGER NOT NULL,
            category_id INTEGER NOT NULL,
            UNIQUE (is_learnt, key)
        ) STRICT;

        -- What the language model said of a merchant; NULL if it had no usable answer.
        CREATE TABLE model_answer (merchant_key TEXT PRIMARY KEY, category_id INTEGER) STRICT, WITHOUT ROWID;

        CREATE TABLE job (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            kind TEXT NOT NULL,
            subject TEXT NOT NULL,
            due_at INTEGER NOT NULL,
            attempts INTEGER NOT NULL DEFAULT 0,
            last_error TEXT,
            UNIQUE (kind, subject)
        ) STRICT;

        -- The rule that a change taught, so that the next screen can offer to apply it to past entries.
        ALTER TABLE change ADD COLUMN rule_id INTEGER;
        """
}
