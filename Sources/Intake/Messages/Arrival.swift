import BankMessages
import Core
import Foundation
import Mail

/// Something sent in to be captured.
package struct Arrival: Sendable {
    package enum Content: Sendable {
        case message(BankMessage)
        /// A card tap, as Apple Wallet reports it. The amount is text in the phone's locale, and may be zero or empty.
        case tap(merchant: String, amount: String, currency: String?)
        /// Words that the user said or typed.
        case phrase(String)
        /// One that the user hands over needs no verified and accepted sender.
        case mail(Letter, isHandedOver: Bool)
    }

    package var content: Content
    /// When it happened, if the sender says.
    package var at: Date?
    /// The sender's offset from UTC, if it gave one.
    package var zone: TimeZone?

    package var position: Position?

    /// When Outlay got it, if it had to wait in the spool.
    var received: Date?

    package static let maximumBacklog = 1000

    /// A shortcut that is run by hand has no trigger, and so sends empty fields. Wallet too can send an empty tap.
    package func isTest(isFirstCall: Bool) -> Bool {
        switch content {
        case .message(let message): message.whole.isEmpty
        case .tap(let merchant, let amount, _): isFirstCall && merchant.isEmpty && amount.isEmpty
        case .phrase, .mail: false
        }
    }

    var isMail: Bool { if case .mail = content { true } else { false } }

    package init(_ content: Content) { self.content = content }

    /// Reads a sender's fields, under whichever names it gives them.
    package init(fields given: [String: String], in zone: TimeZone) throws {
        var fields: [String: String] = [:]
        for (name, value) in given where !Self.isUnfilled(value) {
            fields[String(decoding: name.utf8.map { $0 | 32 }.filter { (97...122).contains($0) }, as: UTF8.self)] =
                value
        }
        func first(_ names: String...) -> String? {
            for name in names { if let value = fields[name]?.trimmed.nonEmpty { return value } }
            return nil
        }

        let text = first(
            "text", "orgcontent", "content", "body", "message", "notification", "androidbigtext", "androidtext", "sms")
        if let phrase = first("phrase") {
            content = .phrase(phrase)
        } else if text == nil, fields["amount"] != nil || fields["merchant"] != nil {
            let merchant = (first("merchant", "name") ?? "").oneLine.shortened(to: Entry.maximumNameLength)
            content = .tap(
                merchant: merchant, amount: String((first("amount") ?? "").prefix(60)), currency: first("currency"))
        } else {
            let app = first("app", "packagename", "package", "from", "sender", "appname") ?? ""
            let body = [first("subtitle"), text].compactMap(\.self).joined(separator: "\n")
            content = .message(
                try BankMessage(text: body, title: first("title", "subject", "androidtitle") ?? "", app: app))
        }
        position =
            Position(latitude: first("latitude", "lat") ?? "", longitude: first("longitude", "lon", "lng") ?? "")
            ?? first("position", "location").flatMap { Position($0) }
        if let time = first("at", "sentstamp", "postedat", "posttime", "receivedstamp", "timestamp", "time", "date") {
            (at, self.zone) = Self.moment(time, in: zone)
        }
    }

    package init(json: JSON, in zone: TimeZone) throws {
        try self.init(fields: json.members?.compactMapValues(\.scalar) ?? ["text": json.scalar ?? ""], in: zone)
    }

    /// An automation sends a variable that it could not fill as its bare name: `%evtprm3` or `{not_title}`.
    private static func isUnfilled(_ value: String) -> Bool {
        value.utf8.count <= 24 && (value.hasPrefix("%") || value.hasPrefix("{"))
            && value.dropFirst().isWord(allowing: "_}")
    }

    /// ISO 8601, or seconds or milliseconds since 1970. A time that cannot be read is no reason to lose the payment.
    package static func moment(_ written: String, in zone: TimeZone) -> (at: Date?, zone: TimeZone?) {
        if written.utf8.count == 10, written.contains("-") { return moment(written + "T12:00", in: zone) }
        if let count = Int(written.prefix { $0 != "." }), (1_000_000_000..<7_000_000_000_000).contains(count) {
            return (Date(milliseconds: count < 7_000_000_000 ? count * 1000 : count), nil)
        }
        guard written.utf8.count >= 16, written.utf8.count <= 40 else { return (nil, nil) }
        // A query turns the offset's plus into a space.
        let rest = written.dropFirst(11).replacing(" ", with: "+")
        let clock = rest.prefix { $0.isNumber || $0 == ":" || $0 == "." }
        let offset = rest.dropFirst(clock.count)
        guard let wall = try? Date(iso: "\(written.prefix(10))T\(clock)\(clock.count == 5 ? ":00" : "")Z") else {
            return (nil, nil)
        }
        if offset == "Z" { return (wall, nil) }
        guard let digits = Int(offset.filter(\.isNumber)), digits < 1500 else {
            return (wall - Double(zone.secondsFromGMT(for: wall - Double(zone.secondsFromGMT(for: wall)))), nil)
        }
        let seconds =
            (offset.first == "-" ? -60 : 60) * (offset.count <= 3 ? digits * 60 : digits / 100 * 60 + digits % 100)
        return (wall - Double(seconds), TimeZone(secondsFromGMT: seconds))
    }
}
