extension Schema {
    static let phone = """
        -- The parts of one payment. Its id is that of its first part, which captured messages point to.
        -- A split's parts must keep their sum; a basket's items need not.
        CREATE TABLE entry_group (id TEXT PRIMARY KEY, is_split INTEGER NOT NULL) STRICT, WITHOUT ROWID;
        ALTER TABLE entry ADD COLUMN group_id TEXT;
        CREATE INDEX entry_by_group ON entry (group_id) WHERE group_id IS NOT NULL;

        CREATE TABLE picture (name TEXT PRIMARY KEY, type TEXT NOT NULL, hash TEXT NOT NULL, bytes BLOB NOT NULL) STRICT;
        """
}
