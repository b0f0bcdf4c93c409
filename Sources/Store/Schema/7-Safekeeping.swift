import Core

extension Schema {
    static let safekeeping = """
        -- The day of the first in its present run of failures.
        ALTER TABLE job ADD COLUMN failing_since INTEGER;

        -- A row's edit that was taken in, until the sheet has been told so: the row's values and the entry's, as JSON.
        CREATE TABLE sheet_edit (
            entry_id TEXT PRIMARY KEY,
            in_sheet TEXT NOT NULL,
            here TEXT NOT NULL
        ) STRICT, WITHOUT ROWID;

        -- Why an entry's latest version has not reached the sheet.
        CREATE TABLE sheet_failure (entry_id TEXT PRIMARY KEY, error TEXT NOT NULL) STRICT, WITHOUT ROWID;
        """
}
