import Core
import Foundation

/// The stored form is `{"outcome": 1, "facts": {"deed": …}}`. Before format 9 it was the sentence itself.
///
/// These names are a file format: add to them, and never rename one.
extension Outcome {
    private static let opening = #"{"outcome":1,"facts":"#

    /// Nil for no text.
    init?(stored text: String) throws {
        guard !text.isEmpty else { return nil }
        self =
            try text.hasPrefix(Self.opening)
            ? Outcome(facts: JSON(parsing: Data(text.utf8))["facts"]) : Outcome(.worded, detail: text)
    }

    package var stored: String { Self.opening + facts.text + "}" }

    private init(facts: JSON) throws {
        try self.init(
            facts["deed"].choice(), entry: facts["entry"] == .null ? nil : Entry(stored: facts["entry"]),
            name: facts["name"].scalar ?? "", other: facts["other"].scalar ?? "", count: facts["count"].int ?? 0,
            money: Money(stored: facts["money"]), day: facts["day"].scalar.map(Day.init(iso:)),
            detail: facts["detail"].scalar ?? "", list: facts["list"].items?.compactMap(\.scalar) ?? [],
            tally: facts["tally"].members?.compactMapValues(\.int) ?? [:],
            after: facts["after"] == .null ? nil : Outcome(facts: facts["after"]))
    }

    private var facts: JSON {
        let members: [String: JSON] = [
            "deed": JSON(deed.rawValue), "entry": entry?.stored ?? .null, "name": JSON(name), "other": JSON(other),
            "count": JSON(count), "money": money?.stored ?? .null, "day": JSON(day?.description),
            "detail": JSON(detail), "list": .array(list.map { JSON($0) }),
            "tally": .object(tally.mapValues(JSON.integer)), "after": after?.facts ?? .null,
        ]
        let empty: [JSON] = [.null, "", .integer(0), [], [:]]
        return .object(members.filter { !empty.contains($0.value) })
    }
}
