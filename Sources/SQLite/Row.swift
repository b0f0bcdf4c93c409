import CSQLite

/// The current row of a query, valid only inside the closure that receives it.
package struct Row {
    let statement: OpaquePointer

    /// Zero for NULL.
    package func int(_ column: Int32) -> Int { Int(sqlite3_column_int64(statement, column)) }
    package func bool(_ column: Int32) -> Bool { int(column) != 0 }
    package func optionalInt(_ column: Int32) -> Int? { isNull(column) ? nil : int(column) }
    package func optionalText(_ column: Int32) -> String? { isNull(column) ? nil : text(column) }

    /// Empty for NULL.
    package func text(_ column: Int32) -> String {
        let start = sqlite3_column_text(statement, column)
        let bytes = UnsafeBufferPointer(start: start, count: Int(sqlite3_column_bytes(statement, column)))
        return String(decoding: bytes, as: UTF8.self)
    }

    package func blob(_ column: Int32) -> [UInt8] {
        let start = sqlite3_column_blob(statement, column)
        return Array(UnsafeRawBufferPointer(start: start, count: Int(sqlite3_column_bytes(statement, column))))
    }

    /// Every column, by name.
    package var values: [String: SQLValue] {
        var values: [String: SQLValue] = [:]
        for column in 0..<sqlite3_column_count(statement) {
            values[String(cString: sqlite3_column_name(statement, column))] =
                switch sqlite3_column_type(statement, column) {
                case SQLITE_NULL: SQLValue.null
                case SQLITE_INTEGER: .integer(int(column))
                case SQLITE_BLOB: .blob(blob(column))
                default: .text(text(column))
                }
        }
        return values
    }

    private func isNull(_ column: Int32) -> Bool { sqlite3_column_type(statement, column) == SQLITE_NULL }
}
