import Core
import Foundation
import MIME
import Statements
import XML

extension Letter {
    private static let mostLines = 600
    private static let longestCell = 600
    /// Mail that is labelled so is often in something else.
    private static let looseCharsets: Set = ["", "us-ascii", "iso-8859-1"]

    /// Runs C libraries on a stranger's bytes, so it belongs in a process of its own.
    package init(unpacking bytes: [UInt8]) throws {
        let message: MIMEMessage
        do { message = try MIMEMessage(parsing: bytes) } catch {
            throw error == .noLibrary ? Problem(.noLibrary, reason: .unavailable) : Problem(.notAMail)
        }
        guard !message.senders.isEmpty else { throw Problem(.notAMail) }
        try self.init(message)
        let domain = String(address.split(separator: "@").last ?? "")
        let hasOneSender = message.senders.count == 1 && message[header: "from"].count == 1
        isVerified =
            hasOneSender && Verification(results: message[header: "authentication-results"]).vouches(for: domain)
        enclosed = try message.attached.prefix(1).map(Letter.init(_:))
    }

    private init(_ message: MIMEMessage) throws {
        self.init()
        name = message.senders.first?.name.oneLine.shortened(to: 100) ?? ""
        address = message.senders.first?.address.oneLine.lowercased().shortened(to: 200) ?? ""
        subject = Self.visible(message[header: "subject"].first ?? "")
        sent = message.date.flatMap { (0..<7_000_000_000).contains($0.timeIntervalSince1970) ? $0 : nil }
        secondsFromGMT = message.secondsFromGMT
        // The plain part may be a stub.
        guard let part = message.texts.first(where: \.isHTML) ?? message.texts.first else { return }
        let decoded = Self.looseCharsets.contains(part.charset) ? try? DecodedText(part.bytes) : nil
        let text = decoded.map { String(decoding: $0.bytes, as: UTF8.self) } ?? part.labelled
        if part.isHTML { take(HTMLText(text)) } else { take(plain: text) }
    }

    package mutating func take(_ page: HTMLText) {
        take(page.lines)
        markup = page.properties
        for script in page.linkedData.prefix(5) {
            guard let json = try? JSON(parsing: Data(script.utf8)) else { continue }
            for thing in json.items ?? json["@graph"].items ?? [json] { note(thing, at: thing["@type"].scalar ?? "") }
        }
        markup = markup.filter { $0.key.count < 80 }.mapValues(Self.visible)
    }

    /// Columns of plain text are set apart by tabs, spaces or a row of dots. Prose that was wrapped is joined again.
    package mutating func take(plain text: String) {
        var rows: [[String]] = []
        var wasWrapped = false
        for line in text.prefix(Self.mostLines * 200).split(
            omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        {
            let cells = line.replacing("\t", with: "  ").replacing("...", with: "   ").components(separatedBy: "  ")
                .map { $0.hasPrefix(" .") || $0.hasPrefix(". ") ? $0.drop(while: " .".contains).trimmed : $0.trimmed }
                .filter { !$0.isEmpty }
            let isProse = cells.count == 1 && !line.hasPrefix(">")
            let opensWithLabel = line.prefix { $0 != " " }.hasSuffix(":")
            if wasWrapped, isProse, !opensWithLabel {
                rows[rows.count - 1][0] += " " + cells[0]
            } else {
                rows.append(cells)
            }
            wasWrapped = isProse && (58...80).contains(line.count) && line.last.map(".!?:".contains) == false
        }
        take(rows)
    }

    private mutating func take(_ rows: [[String]]) {
        lines = Array(
            rows.lazy.map { $0.prefix(12).map(Self.visible).filter { !$0.allSatisfy(":.-=_|".contains) } }.filter {
                !$0.isEmpty
            }.prefix(Self.mostLines))
    }

    /// Of a list, only the first is noted.
    private mutating func note(_ json: JSON, at path: String) {
        markup[path] = markup[path] ?? json.scalar
        if let first = json.items?.first { note(first, at: path) }
        for (name, member) in json.members ?? [:] where markup.count < 300 { note(member, at: "\(path).\(name)") }
    }

    /// Senders pad their text with characters that take no room.
    private static func visible(_ text: String) -> String {
        let shown = text.unicodeScalars.prefix(20 * longestCell).filter { !$0.properties.isDefaultIgnorableCodePoint }
        return String(String.UnicodeScalarView(shown)).oneLine.shortened(to: longestCell)
    }
}
