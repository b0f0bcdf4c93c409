import Core
import Foundation
import SQLite

/// One thing that a change did.
package enum UndoStep {
    case added(numbers: ClosedRange<Int>)
    case edited(EntryDifference)
    case recategorised(numbers: [Int], from: Int, to: Int)
    case imported(id: Int)
    /// Rates that an export brought with it, as each currency's days.
    case adoptedRates(days: [String: [Day]], main: Currency)
    /// Rows of any table but `entry`.
    case rows(table: String, key: [String: SQLValue], were: [[String: SQLValue]])
    /// The columns that changed in one such row.
    case columns(table: String, key: [String: SQLValue], before: [String: SQLValue], after: [String: SQLValue])
    /// A picture took the place of the one that is kept behind it.
    case picture(Picture, hash: String?)

    package static func matching(_ key: [String: SQLValue]) -> SQL {
        (["TRUE"] + key.sorted { $0.key < $1.key }.map { "\(name: $0.key) IS \($0.value)" }).joined(by: " AND ")
    }
}

/// The stored form: `{"version": 2, "steps": […]}`, where version 1 is the bare list.
///
/// These names are a file format: add to them, and never rename one.
extension UndoStep {
    private static let storedVersion = 2

    static func text(of steps: [UndoStep]) -> String {
        #"{"version":\#(storedVersion),"steps":[\#(steps.map(\.stored.text).joined(separator: ","))]}"#
    }

    package static func steps(in text: String) throws -> [UndoStep] {
        let json = try JSON(parsing: Data(text.utf8))
        guard json["version"].int ?? 1 <= storedVersion, let steps = json.items ?? json["steps"].items else {
            throw Problem.unreadableRecord
        }
        return try steps.map(UndoStep.init(stored:))
    }

    private var stored: JSON {
        switch self {
        case .added(let numbers):
            ["added": ["numbers": [JSON(numbers.lowerBound), JSON(numbers.upperBound)]]]
        case .edited(let difference):
            [
                "changed": [
                    "id": JSON(difference.id), "before": .object(difference.before), "after": .object(difference.after),
                ]
            ]
        case .recategorised(let numbers, let from, let to):
            ["recategorised": ["numbers": .array(numbers.map(JSON.integer)), "from": JSON(from), "to": JSON(to)]]
        case .imported(let id):
            ["imported": ["id": JSON(id)]]
        case .adoptedRates(let days, let main):
            [
                "adoptedRates": [
                    "days": .object(days.mapValues { .array($0.map { JSON($0.description) }) }),
                    "main": JSON(main.code),
                ]
            ]
        case .rows(let table, let key, let were):
            ["rows": ["table": JSON(table), "key": Self.stored(key), "were": .array(were.map(Self.stored))]]
        case .columns(let table, let key, let before, let after):
            [
                "columns": [
                    "table": JSON(table), "key": Self.stored(key), "before": Self.stored(before),
                    "after": Self.stored(after),
                ]
            ]
        case .picture(let picture, let hash):
            ["picture": ["name": JSON(picture.rawValue), "hash": JSON(hash)]]
        }
    }

    private init(stored json: JSON) throws {
        guard let (name, step) = json.members?.first else { throw Problem.unreadableRecord }
        let numbers = step["numbers"].items?.compactMap(\.int) ?? []
        switch name {
        case "added" where numbers.count == 2:
            self = .added(numbers: numbers[0]...numbers[1])
        case "edited":
            self = try .edited(EntryDifference(from: Entry(stored: step["before"]), to: Entry(stored: step["after"])))
        case "changed":
            self = .edited(
                EntryDifference(
                    id: step["id"].scalar ?? "", before: step["before"].members ?? [:],
                    after: step["after"].members ?? [:]))
        case "recategorised":
            self = .recategorised(numbers: numbers, from: step["from"].int ?? 0, to: step["to"].int ?? 0)
        case "imported":
            self = .imported(id: step["id"].int ?? 0)
        case "adoptedRates":
            let days = try (step["days"].members ?? [:]).mapValues { list in
                try (list.items ?? []).map { try Day(iso: $0.scalar ?? "") }
            }
            self = .adoptedRates(days: days, main: try Currency(named: step["main"].scalar ?? ""))
        case "rows":
            self = .rows(
                table: step["table"].scalar ?? "", key: Self.row(stored: step["key"]),
                were: (step["were"].items ?? []).map(Self.row(stored:)))
        case "columns":
            self = .columns(
                table: step["table"].scalar ?? "", key: Self.row(stored: step["key"]),
                before: Self.row(stored: step["before"]),
                after: Self.row(stored: step["after"]))
        case "picture":
            self = .picture(try Picture(named: step["name"].scalar ?? ""), hash: step["hash"].scalar)
        default:
            throw Problem.unreadableRecord
        }
    }

    private static func stored(_ row: [String: SQLValue]) -> JSON {
        .object(
            row.mapValues { value in
                switch value {
                case .null: .null
                case .integer(let number): .integer(number)
                case .text(let text): .string(text)
                case .blob(let bytes): .array(bytes.map { .integer(Int($0)) })
                }
            })
    }

    private static func row(stored json: JSON) -> [String: SQLValue] {
        (json.members ?? [:]).mapValues { cell in
            // Version 1 wraps each value, as in {"integer": {"_0": 7}}.
            switch cell.members?.first?.value["_0"] ?? cell {
            case .integer(let number): .integer(number)
            case .string(let text): .text(text)
            case .array(let bytes): .blob(bytes.map { UInt8(truncatingIfNeeded: $0.int ?? 0) })
            default: .null
            }
        }
    }
}
