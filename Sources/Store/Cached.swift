/// A value that is worked out from some tables when it is first needed.
///
/// Each connection keeps it until one of those tables is written or another transaction begins, so nothing ever has
/// to clear it. One that names no table is kept for good.
package final class Cached<Value>: Sendable {
    fileprivate let tables: [String]
    fileprivate let load: @Sendable (Ledger) throws -> Value

    package init(from tables: [String], _ load: @escaping @Sendable (Ledger) throws -> Value) {
        self.tables = tables
        self.load = load
    }
}

/// The cached values of one connection.
final class Cache {
    private final class Box<Value> {
        let value: Value

        init(_ value: Value) { self.value = value }
    }

    private var boxes: [ObjectIdentifier: AnyObject] = [:]
    private var dependants: [String: Set<ObjectIdentifier>] = [:]

    func value<Value>(of cached: Cached<Value>, in ledger: Ledger) throws -> Value {
        let key = ObjectIdentifier(cached)
        // Only this function stores under that key, so the type is certain.
        if let box = boxes[key] { return unsafeDowncast(box, to: Box<Value>.self).value }
        let value = try cached.load(ledger)
        boxes[key] = Box(value)
        for table in cached.tables { dependants[table, default: []].insert(key) }
        return value
    }

    /// - Parameter table: Nil for every table.
    func forget(valuesFrom table: String?) {
        guard let table else { return Array(dependants.keys).forEach(forget) }
        for key in dependants.removeValue(forKey: table) ?? [] { boxes[key] = nil }
    }
}
