import Store

extension Ledger {
    /// Opens the user's ledger, or makes it. One of an older format is backed up before it is brought up to date.
    package convenience init(folder: DataFolder, surroundings: Surroundings) throws {
        try self.init(folder: folder, surroundings: surroundings) { try $0.backups.make(before: "update") }
        // On a full disk the ledger must still be readable.
        try? spool.emptyIfFree()
    }
}

extension LedgerPool {
    package convenience init(folder: DataFolder, surroundings: Surroundings) throws {
        try self.init { try Ledger(folder: folder, surroundings: surroundings) }
    }
}
