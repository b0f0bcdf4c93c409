import SQLite

extension Ledger {
    /// Runs the body as a change to a copy of the ledger, so that long work which is not kept holds no lock.
    package func rehearseOnCopy<Value>(_ body: (Change) throws -> Value) throws -> Value {
        let work = try Workspace(in: folder)
        defer { withExtendedLifetime(work) {} }
        let scratch = DataFolder(path: work.path)
        try Self.explainingFailures(in: folder) {
            try Database(path: folder.ledgerFile).snapshot(to: scratch.ledgerFile)
        }
        return try Ledger(scratchCopyIn: scratch, surroundings: surroundings).rehearse(body)
    }
}
