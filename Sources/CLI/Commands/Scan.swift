import Core
import Entries
import Foundation
import Safekeeping
import Services
import Store
import Wording

extension Command {
    static let scan = Command(
        name: "scan", summary: "Record the payment on a photo or PDF of a receipt",
        usage: ["scan FILE [--dry-run]", "scan --install [DIR]"],
        options: [
            Option("dry-run", nil, "Store nothing"),
            Option("install", nil, "Turn the reader on: fetch its models, or take them from DIR"),
        ],
        details: "With the reader off, a photo waits in the Inbox for its amount."
    ) { invocation in
        let ledger = try invocation.openLedger()
        guard !invocation.has("install") else { return try installReader(for: ledger, invocation) }
        let receipt = try document(at: invocation.expect("FILE")[0], for: ledger)
        let capture =
            try invocation.has("dry-run")
            ? ledger.read { try ledger.captures.rehearse(receipt: receipt) }
            : ledger.change(by: .commandLine) { try $0.captures.take(receipt: receipt) }
        let isUnread = receipt.seen.isEmpty && !ReceiptReader(for: ledger).isOn
        invocation.say(
            ledger.words.message(for: capture) + (isUnread ? "\n`outlay scan --install` lets Outlay read photos." : ""),
            json: ledger.words.json(capture))
    }

    static let attach = Command(
        name: "attach", summary: "Keep a photo or a PDF with an entry", usage: ["attach ID FILE"]
    ) { invocation in
        let words = try invocation.expect("ID", "FILE")
        let document = try document(at: words[1], for: invocation.openLedger())
        try invocation.change { change in
            let entry = try change.ledger.entries.entry(startingWith: words[0])
            try change.attachments.attach(document, to: entry)
            return change.ledger.entries.json(entry)
        }
    }

    private static func document(at path: String, for ledger: Ledger) throws -> Document {
        let file = path == "-" ? FileHandle.standardInput : FileHandle(forReadingAtPath: path)
        guard let bytes = try? file?.read(upToCount: Document.maximumBytes + 1) else {
            throw Problem("\(path.quoted) is empty or cannot be read. Check its name.")
        }
        return try Documents(for: ledger).document(from: bytes)
    }

    private static func installReader(for ledger: Ledger, _ invocation: Invocation) throws {
        if !invocation.words.isEmpty { try invocation.expect("DIR") }
        let reader = ReceiptReader(for: ledger)
        try reader.install(from: invocation.words.first, for: ledger) { percent in
            let bar = String(repeating: "█", count: percent / 5) + String(repeating: "░", count: 20 - percent / 5)
            if invocation.console.isTerminal {
                invocation.console.writeError("\(bar) \(percent)%\(percent == 100 ? "\n" : "\r")")
            }
        }
        invocation.say(
            "Outlay now reads receipts. The reader is in \(reader.folder).", json: ["folder": JSON(reader.folder)])
    }
}
