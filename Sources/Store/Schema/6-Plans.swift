import Core

extension Schema {
    static let plans = """
        -- `payee` is what the bank calls the merchant, if the bill was made from a payment.
        -- Dates before `open_from` are closed.
        CREATE TABLE bill (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            merchant TEXT NOT NULL,
            note TEXT NOT NULL,
            payee TEXT NOT NULL,
            kind TEXT NOT NULL,
            amount INTEGER NOT NULL,
            currency TEXT NOT NULL,
            category_id INTEGER,
            first_day INTEGER NOT NULL,
            interval TEXT NOT NULL,
            last_day INTEGER,
            open_from INTEGER NOT NULL,
            is_automatic INTEGER NOT NULL,
            paused_on INTEGER
        ) STRICT;

        -- Each date that has been dealt with: `posted` by Outlay, `paid` by a reported payment, or `skipped`.
        -- The row outlives its entry's deletion, so that the date is never posted again.
        CREATE TABLE bill_date (
            bill_id INTEGER NOT NULL,
            day INTEGER NOT NULL,
            state TEXT NOT NULL,
            entry_id TEXT,
            PRIMARY KEY (bill_id, day)
        ) STRICT, WITHOUT ROWID;
        CREATE INDEX bill_date_by_entry ON bill_date (entry_id);

        -- A month's budget is the latest row up to its last day. Category 0 is the whole month; a NULL amount is none.
        CREATE TABLE budget (
            category_id INTEGER NOT NULL,
            day INTEGER NOT NULL,
            amount INTEGER,
            currency TEXT NOT NULL,
            PRIMARY KEY (category_id, day)
        ) STRICT, WITHOUT ROWID;

        CREATE TABLE goal (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL,
            emoji TEXT NOT NULL,
            amount INTEGER NOT NULL,
            currency TEXT NOT NULL,
            day INTEGER
        ) STRICT;

        CREATE TABLE goal_entry (
            goal_id INTEGER NOT NULL,
            entry_id TEXT NOT NULL,
            PRIMARY KEY (goal_id, entry_id)
        ) STRICT, WITHOUT ROWID;

        -- Derived from `entry`: each run of regular payments, by the number of its latest.
        CREATE TABLE subscription (
            merchant_key TEXT NOT NULL,
            entry_number INTEGER NOT NULL,
            interval TEXT NOT NULL,
            lapses_on INTEGER NOT NULL,
            earlier_amount INTEGER,
            PRIMARY KEY (merchant_key, entry_number)
        ) STRICT, WITHOUT ROWID;

        CREATE TABLE not_a_subscription (merchant_key TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

        -- `key` says what a reminder is about, so that each is made once.
        CREATE TABLE reminder (
            key TEXT PRIMARY KEY,
            text TEXT NOT NULL,
            day INTEGER NOT NULL,
            is_dismissed INTEGER NOT NULL DEFAULT 0
        ) STRICT, WITHOUT ROWID;
        """
}
