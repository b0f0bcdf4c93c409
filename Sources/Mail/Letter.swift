import Core
import Foundation

/// A mail as Outlay reads it: who sent it, when, and its words.
package struct Letter: Sendable {
    package var name = ""
    /// In lower case.
    package var address = ""
    package var subject = ""
    package var sent: Date?
    package var secondsFromGMT = 0
    /// Whether the user's provider found that it came from its address's domain.
    package var isVerified = false
    /// Each line as its cells, none of them empty.
    package var lines: [[String]] = []
    /// What its schema.org markup says, by paths such as `Order.price`.
    package var markup: [String: String] = [:]
    /// The mail that it forwards as an attachment, if any.
    package var enclosed: [Letter] = []

    package static let maximumBytes = 10 << 20

    package init() {}

    package static func checkSize(_ bytes: Int) throws {
        guard bytes > maximumBytes else { return }
        throw Problem(.tooLarge(bytes: maximumBytes), reason: .tooLarge)
    }
}

/// How it passes from the process that unpacks it, and waits in the spool. Add names, and never rename one.
extension Letter {
    package init(stored json: JSON) {
        name = json["name"].scalar ?? ""
        address = json["address"].scalar ?? ""
        subject = json["subject"].scalar ?? ""
        sent = json["sent"].int.map { Date(timeIntervalSince1970: Double($0)) }
        secondsFromGMT = json["offset"].int ?? 0
        isVerified = json["verified"] == .bool(true)
        lines = (json["lines"].items ?? []).map { ($0.items ?? []).compactMap(\.scalar) }
        markup = json["markup"].members?.compactMapValues(\.scalar) ?? [:]
        enclosed = (json["enclosed"].items ?? []).map(Letter.init(stored:))
    }

    package var stored: JSON {
        [
            "name": JSON(name), "address": JSON(address), "subject": JSON(subject),
            "sent": JSON(sent.map { Int($0.timeIntervalSince1970) }), "offset": JSON(secondsFromGMT),
            "verified": .bool(isVerified), "lines": .array(lines.map { .array($0.map { JSON($0) }) }),
            "markup": .object(markup.mapValues { JSON($0) }), "enclosed": .array(enclosed.map(\.stored)),
        ]
    }
}
