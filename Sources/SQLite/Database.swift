import CSQLite
import Foundation

/// What SQLite reported. It never holds a bound value, so it is safe to log.
package struct DatabaseError: Error, CustomStringConvertible {
    package enum Cause: Sendable {
        case busy, diskFull, cannotWrite, damaged, constraint, interrupted, other
    }

    package let cause: Cause
    package let description: String
}

/// One connection, for one thread at a time.
package final class Database {
    private let handle: OpaquePointer?
    private let listener = WriteListener()
    /// Told of each table that may no longer be as it was last read; nil is any table.
    package var tableChanged: (String?) -> Void = { _ in }

    private var prepared: [String: Prepared] = [:]

    /// SQLite takes its options only before its first connection.
    private static let configuration = stop_counting_sqlite_memory()

    package init(path: String) throws {
        _ = Self.configuration
        var handle: OpaquePointer?
        let status = sqlite3_open_v2(
            path, &handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nil)
        self.handle = handle
        try check(status)
        sqlite3_busy_timeout(handle, wait)
        listener.listen(to: handle)
        sqlite3_progress_handler(handle, 10_000, { _ in Interruption.isWanted ? 1 : 0 }, nil)
        // Reading needs the log's side files, which could not be made again on a full disk.
        var isKept: Int32 = 1
        sqlite3_file_control(handle, "main", SQLITE_FCNTL_PERSIST_WAL, &isKept)
        try script(
            "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
        // After one large write, the log need not stay large.
        try script("PRAGMA journal_size_limit = 8388608; PRAGMA trusted_schema = OFF")
    }

    deinit {
        prepared = [:]
        sqlite3_close_v2(handle)
    }

    package var lastRowID: Int { Int(sqlite3_last_insert_rowid(handle)) }

    /// Runs several statements that take no values.
    package func script(_ statements: String) throws {
        defer { tableChanged(nil) }
        try check(sqlite3_exec(handle, statements, nil, nil, nil))
    }

    /// - Returns: How many rows it changed.
    @discardableResult
    package func execute(_ sql: SQL) throws -> Int {
        try each(sql) { _ in }
        return Int(sqlite3_changes64(handle))
    }

    package func rows<Value>(_ sql: SQL, _ decode: (Row) throws -> Value) throws -> [Value] {
        var values: [Value] = []
        try each(sql) { values.append(try decode($0)) }
        return values
    }

    package func first<Value>(_ sql: SQL, _ decode: (Row) throws -> Value?) throws -> Value? {
        try running(sql) { try step($0) ? decode(Row(statement: $0)) : nil }
    }

    package func int(_ sql: SQL) throws -> Int? { try first(sql) { $0.optionalInt(0) } }
    package func text(_ sql: SQL) throws -> String? { try first(sql) { $0.optionalText(0) } }
    package func exists(_ sql: SQL) throws -> Bool { try running(sql, step) }

    package func each(_ sql: SQL, _ visit: (Row) throws -> Void) throws {
        try running(sql) { statement in
            while try step(statement) { try visit(Row(statement: statement)) }
        }
    }

    /// How long a write waits for another, in milliseconds.
    private var wait: Int32 = 30_000 { didSet { sqlite3_busy_timeout(handle, wait) } }

    /// Runs the body with less patience for another writer.
    package func waiting<Value>(milliseconds: Int32, _ body: () throws -> Value) rethrows -> Value {
        let before = wait
        wait = milliseconds
        defer { wait = before }
        return try body()
    }

    /// Runs the body against one snapshot of the file.
    package func read<Value>(_ body: () throws -> Value) throws -> Value {
        isInTransaction ? try body() : try transaction("BEGIN", commit: "COMMIT", undo: "ROLLBACK", body)
    }

    /// Runs the body all or nothing, holding the write lock from the start. Writes can nest.
    package func write<Value>(_ body: () throws -> Value) throws -> Value {
        guard isInTransaction else {
            return try transaction("BEGIN IMMEDIATE", commit: "COMMIT", undo: "ROLLBACK", body)
        }
        return try transaction("SAVEPOINT part", commit: "RELEASE part", undo: "ROLLBACK TO part; RELEASE part", body)
    }

    /// Runs the body as a write, then takes it all back.
    package func rehearse<Value>(_ body: () throws -> Value) throws -> Value {
        defer { tableChanged(nil) }
        return try transaction("BEGIN IMMEDIATE", commit: "ROLLBACK", undo: "ROLLBACK", body)
    }

    /// Copies the database as it is at one moment into a new file that needs no log beside it.
    package func snapshot(to path: String) throws {
        let copy = try Database(path: path)
        guard let backup = sqlite3_backup_init(copy.handle, "main", handle, "main") else {
            return try copy.check(sqlite3_errcode(copy.handle))
        }
        let status = sqlite3_backup_step(backup, -1)
        sqlite3_backup_finish(backup)
        try copy.check(status)
        try copy.script("PRAGMA journal_mode = DELETE")
    }

    /// What SQLite finds wrong with the file.
    package func faults() throws -> [String] {
        try rows("PRAGMA integrity_check(10)") { $0.text(0) }.filter { $0 != "ok" }
            + rows("SELECT DISTINCT \"table\" FROM pragma_foreign_key_check") {
                "a row of \($0.text(0)) points to nothing"
            }
    }

    /// Lets a long write keep its pages in memory, and gives that memory back afterwards.
    package func withLargeCache<Value>(_ body: () throws -> Value) throws -> Value {
        try script("PRAGMA cache_size = -32768")
        defer { try? script("PRAGMA cache_size = -2000") }
        return try body()
    }

    package var isInTransaction: Bool { sqlite3_get_autocommit(handle) == 0 }

    private func transaction<Value>(_ begin: SQL, commit: SQL, undo: String, _ body: () throws -> Value) throws -> Value
    {
        // Other connections may have written since the last transaction.
        if !isInTransaction { tableChanged(nil) }
        try execute(begin)
        do {
            let value = try body()
            try execute(commit)
            return value
        } catch {
            // After some errors SQLite has rolled back by itself.
            if isInTransaction { try? script(undo) }
            tableChanged(nil)
            throw error
        }
    }

    private func running<Value>(_ sql: SQL, _ body: (OpaquePointer) throws -> Value) throws -> Value {
        guard !Interruption.isWanted else { throw DatabaseError(cause: .interrupted, description: "interrupted") }
        let kept = try prepare(sql.text)
        kept.isRunning = true
        defer {
            sqlite3_reset(kept.statement)
            kept.isRunning = false
            for table in kept.writtenTables { tableChanged(table) }
        }
        for (index, value) in sql.values.enumerated() { try bind(value, at: Int32(index + 1), in: kept.statement) }
        return try body(kept.statement)
    }

    private func prepare(_ text: String) throws -> Prepared {
        if let kept = prepared[text], !kept.isRunning { return kept }
        var statement: OpaquePointer?
        listener.tables = []
        try check(sqlite3_prepare_v2(handle, text, -1, &statement, nil))
        guard let statement else { throw DatabaseError(cause: .other, description: "empty statement") }
        if prepared.count >= 200 { prepared = [:] }
        let fresh = Prepared(statement, writing: listener.tables)
        prepared[text] = fresh
        return fresh
    }

    private func bind(_ value: SQLValue, at index: Int32, in statement: OpaquePointer) throws {
        let copy = unsafeBitCast(-1, to: sqlite3_destructor_type.self)
        switch value {
        case .null: try check(sqlite3_bind_null(statement, index))
        case .integer(let number): try check(sqlite3_bind_int64(statement, index, Int64(number)))
        case .text(var text):
            try text.withUTF8 { bytes in
                // No address would mean NULL.
                guard let start = bytes.baseAddress else {
                    return try check(sqlite3_bind_text(statement, index, "", 0, copy))
                }
                let letters = UnsafeRawPointer(start).assumingMemoryBound(to: CChar.self)
                try check(sqlite3_bind_text(statement, index, letters, Int32(bytes.count), copy))
            }
        case .blob(let bytes): try check(sqlite3_bind_blob(statement, index, bytes, Int32(bytes.count), copy))
        }
    }

    private func step(_ statement: OpaquePointer) throws -> Bool {
        let status = sqlite3_step(statement)
        try check(status)
        return status == SQLITE_ROW
    }

    /// Makes a function from text to text known to SQL.
    package func define(_ name: String, as function: @escaping (String) -> String) throws {
        let status = sqlite3_create_function_v2(
            handle, name, 1, SQLITE_UTF8 | SQLITE_DETERMINISTIC,
            Unmanaged.passRetained(TextFunction(function)).toOpaque(),
            { context, _, arguments in
                let given = sqlite3_value_text(arguments?[0]).map { String(cString: $0) } ?? ""
                let result = Unmanaged<TextFunction>.fromOpaque(sqlite3_user_data(context)).takeUnretainedValue().apply(
                    given)
                sqlite3_result_text(context, strdup(result), -1, { free($0) })
            }, nil, nil, { $0.map { Unmanaged<TextFunction>.fromOpaque($0) }?.release() })
        try check(status)
    }

    private func check(_ status: Int32) throws {
        let cause: DatabaseError.Cause
        switch status & 0xFF {
        case SQLITE_OK, SQLITE_ROW, SQLITE_DONE: return
        case SQLITE_BUSY, SQLITE_LOCKED: cause = .busy
        case SQLITE_FULL: cause = .diskFull
        case SQLITE_READONLY, SQLITE_CANTOPEN, SQLITE_PERM, SQLITE_IOERR: cause = .cannotWrite
        case SQLITE_CORRUPT, SQLITE_NOTADB: cause = .damaged
        case SQLITE_CONSTRAINT: cause = .constraint
        case SQLITE_INTERRUPT: cause = .interrupted
        default: cause = .other
        }
        throw DatabaseError(cause: cause, description: String(cString: sqlite3_errmsg(handle)))
    }
}

private final class TextFunction {
    let apply: (String) -> String

    init(_ apply: @escaping (String) -> String) { self.apply = apply }
}
