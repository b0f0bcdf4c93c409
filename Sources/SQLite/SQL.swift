/// A value that SQLite stores.
package enum SQLValue: Equatable, Sendable {
    case null
    case integer(Int)
    case text(String)
    case blob([UInt8])

    package init(_ number: Int?) { self = number.map(Self.integer) ?? .null }
    package init(_ text: String?) { self = text.map(Self.text) ?? .null }
}

package protocol SQLBindable {
    var sqlValue: SQLValue { get }
}

/// A statement or a part of one. Whatever is interpolated is bound as a parameter, never pasted in.
package struct SQL: Sendable, ExpressibleByStringInterpolation, StringInterpolationProtocol {
    var text = ""
    var values: [SQLValue] = []

    package init(stringLiteral text: String) { self.text = text }
    package init(stringInterpolation: SQL) { self = stringInterpolation }
    package init(literalCapacity: Int, interpolationCount: Int) {
        text.reserveCapacity(literalCapacity + interpolationCount)
        values.reserveCapacity(interpolationCount)
    }

    package mutating func appendLiteral(_ literal: String) { text += literal }

    /// Nil is NULL.
    package mutating func appendInterpolation(_ value: (some SQLBindable)?) { bind(value?.sqlValue ?? .null) }

    // The commonest types have their own entry, which is several times quicker than the generic one.
    package mutating func appendInterpolation(_ number: Int) { bind(.integer(number)) }
    package mutating func appendInterpolation(_ number: Int?) { bind(number.map(SQLValue.integer) ?? .null) }
    package mutating func appendInterpolation(_ text: String) { bind(.text(text)) }

    private mutating func bind(_ value: SQLValue) {
        text += "?"
        values.append(value)
    }

    package mutating func appendInterpolation(_ part: SQL) {
        text += part.text
        values += part.values
    }

    /// A list in brackets, for `IN` and `VALUES`.
    package mutating func appendInterpolation(list: some Sequence<some SQLBindable>) {
        appendInterpolation("(\(list.map { "\($0)" as SQL }.joined(by: ", ")))" as SQL)
    }

    /// The name of a table or a column.
    package mutating func appendInterpolation(name: String) {
        text += "\"\(name.utf8.contains(34) ? name.replacing("\"", with: "\"\"") : name)\""
    }

    /// Places for that many values, with commas between them, for `filled(with:)`.
    package mutating func appendInterpolation(slots count: Int) {
        text += String(repeating: "?,", count: count - 1) + "?"
    }

    /// For a statement that an import runs millions of times, so that its text is put together once.
    package func filled(with values: [SQLValue]) -> SQL {
        var filled = self
        filled.values = values
        return filled
    }
}

extension Sequence where Element == SQL {
    package func joined(by separator: String) -> SQL {
        var whole: SQL = ""
        for (index, part) in enumerated() {
            if index > 0 { whole.appendLiteral(separator) }
            whole.appendInterpolation(part)
        }
        return whole
    }
}

extension SQLValue: SQLBindable { package var sqlValue: SQLValue { self } }
extension Int: SQLBindable { package var sqlValue: SQLValue { .integer(self) } }
extension Bool: SQLBindable { package var sqlValue: SQLValue { .integer(self ? 1 : 0) } }
extension String: SQLBindable { package var sqlValue: SQLValue { .text(self) } }
