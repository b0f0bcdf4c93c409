import CSQLite

/// A prepared statement. One that is running is not used again until it ends, so queries can nest.
final class Prepared {
    let statement: OpaquePointer
    let writtenTables: Set<String>
    var isRunning = false

    init(_ statement: OpaquePointer, writing tables: Set<String>) {
        self.statement = statement
        writtenTables = tables
    }

    deinit { sqlite3_finalize(statement) }
}

/// Hears from SQLite, as it compiles a statement, which tables that writes.
final class WriteListener {
    var tables = Set<String>()

    /// The listener must outlive the connection's use.
    func listen(to connection: OpaquePointer?) {
        sqlite3_set_authorizer(
            connection,
            { listener, action, table, _, _, _ in
                let isWrite = action == SQLITE_INSERT || action == SQLITE_UPDATE || action == SQLITE_DELETE
                guard isWrite, let listener, let table else { return SQLITE_OK }
                Unmanaged<WriteListener>.fromOpaque(listener).takeUnretainedValue().tables.insert(
                    String(cString: table))
                return SQLITE_OK
            }, Unmanaged.passUnretained(self).toOpaque())
    }
}
