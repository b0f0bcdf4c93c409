import Foundation

/// A JSON value. Numbers are decimals, so an amount sent as a number never passes through a `Double`.
package enum JSON: Equatable, Sendable {
    case null
    case bool(Bool)
    case integer(Int)
    case decimal(Decimal)
    case string(String)
    case array([JSON])
    case object([String: JSON])

    package static let maximumDepth = 16

    package init(parsing bytes: Data) throws {
        do {
            self = try JSONDecoder().decode(JSON.self, from: bytes)
        } catch let DecodingError.dataCorrupted(context) {
            let detail = (context.underlyingError as? NSError)?.userInfo[NSDebugDescriptionErrorKey] as? String
            throw Problem(.brokenJSON(detail: (detail ?? context.debugDescription)))
        }
    }

    package init(_ text: String?) { self = text.map(JSON.string) ?? .null }
    package init(_ number: Int?) { self = number.map(JSON.integer) ?? .null }

    /// The member with that name, or null.
    package subscript(key: String) -> JSON { members?[key] ?? .null }

    package var members: [String: JSON]? { if case .object(let members) = self { members } else { nil } }
    package var items: [JSON]? { if case .array(let items) = self { items } else { nil } }

    /// A string, a number or a truth value as text; nil for the rest.
    package var scalar: String? {
        switch self {
        case .string(let text): text
        case .integer(let number): String(number)
        case .decimal(let number): "\(number)"
        case .bool(let truth): String(truth)
        case .null, .array, .object: nil
        }
    }

    package var int: Int? { if case .integer(let number) = self { number } else { nil } }
}

extension JSON: Decodable {
    package init(from decoder: any Decoder) throws {
        guard decoder.codingPath.count <= Self.maximumDepth else {
            throw Problem(.deepJSON(limit: Self.maximumDepth))
        }
        let value = try decoder.singleValueContainer()
        if value.decodeNil() {
            self = .null
        } else if let text = try? value.decode(String.self) {
            self = .string(text)
        } else if (try? decoder.container(keyedBy: AnyKey.self)) != nil {
            self = .object(try value.decode([String: JSON].self))
        } else if (try? decoder.unkeyedContainer()) != nil {
            self = .array(try value.decode([JSON].self))
        } else if let truth = try? value.decode(Bool.self) {
            self = .bool(truth)
        } else if let number = try? value.decode(Decimal.self) {
            self = Int("\(number)").map(JSON.integer) ?? .decimal(number)
        } else {
            // A number too large for a decimal stays text, for whatever wants it to refuse.
            guard let huge = try? value.decode(Double.self) else {
                throw Problem(.unreadableJSONValue)
            }
            self = .string(String(huge))
        }
    }

    private enum AnyKey: CodingKey {}
}

extension JSON: ExpressibleByDictionaryLiteral, ExpressibleByArrayLiteral, ExpressibleByStringInterpolation {
    package init(dictionaryLiteral members: (String, JSON)...) { self = .object(Dictionary(members) { $1 }) }
    package init(arrayLiteral items: JSON...) { self = .array(items) }
    package init(stringLiteral text: String) { self = .string(text) }
}
