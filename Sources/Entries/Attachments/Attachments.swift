import Core
import Foundation
import SQLite
import Store

/// A photo or a PDF, ready to be kept.
package struct Document: Sendable {
    package enum Sort: String, Sendable {
        case photo = "image/jpeg"
        case pdf = "application/pdf"
    }

    package static let maximumBytes = 32 << 20

    package let bytes: Data
    package let sort: Sort
    package let hash: String
    package var seen: [SeenText] = []

    package init(_ bytes: Data, sort: Sort) {
        self.bytes = bytes
        self.sort = sort
        hash = Secret.hash(bytes: Array(bytes))
    }

    /// What its sighting is known by.
    package var fingerprint: String { String(hash.prefix(32)) }
}

/// A document that the ledger keeps.
package struct Attachment: Sendable {
    package let id: Int
    package let hash: String
    package let fingerprint: String
    package let sort: Document.Sort
    package let size: Int

    package var json: JSON { ["id": JSON(id), "type": JSON(sort.rawValue), "bytes": JSON(size)] }
}

private let hasAttachments = Cached(from: ["attachment"]) { try $0.database.exists("SELECT 1 FROM attachment") }

/// The photos and PDFs of entries.
package struct Attachments<Access: Transaction>: Subject {
    package let transaction: Access

    package static var maximumCount: Int { 20 }

    package var files: AttachedFiles { AttachedFiles(in: ledger.folder) }

    package func all(of entry: Entry) throws -> [Attachment] {
        guard try ledger.value(of: hasAttachments) else { return [] }
        return try all(where: "id IN (SELECT id FROM attached WHERE number = \(ledger.parts.whole(of: entry).number))")
    }

    package func attachment(_ id: String) throws -> Attachment {
        guard let found = try all(where: "id = \(Int(id))").first else {
            throw Problem(.noSuchAttachment, reason: .notFound)
        }
        return found
    }

    package func attachment(withFingerprint fingerprint: String) throws -> Attachment? {
        try all(where: "fingerprint = \(fingerprint)").last
    }

    /// Nil while it waits in the Inbox.
    package func entry(of attachment: Attachment) throws -> Entry? {
        try ledger.entries.all(
            where: "number IN (SELECT number FROM attached WHERE id = \(attachment.id)) AND +is_deleted = 0"
        ).first
    }

    package func seen(in attachment: Attachment) throws -> [SeenText] {
        let stored = try database.text("SELECT seen FROM attachment WHERE id = \(attachment.id)") ?? "[]"
        return try (JSON(parsing: Data(stored.utf8)).items ?? []).map(SeenText.init(stored:))
    }

    package func hashes() throws -> [String] {
        try database.rows("SELECT DISTINCT hash FROM attachment") { $0.text(0) }
    }

    package func totalSize() throws -> Int { try database.int("SELECT coalesce(sum(size), 0) FROM attachment") ?? 0 }

    private func all(where condition: SQL) throws -> [Attachment] {
        try database.rows("SELECT id, hash, fingerprint, type, size FROM attachment WHERE \(condition) ORDER BY id") {
            Attachment(
                id: $0.int(0), hash: $0.text(1), fingerprint: $0.text(2), sort: try $0.choice(3), size: $0.int(4))
        }
    }
}

extension Attachments<Change> {
    /// Attaching the same file again changes nothing.
    package func attach(_ document: Document, to entry: Entry) throws {
        let whole = try ledger.parts.whole(of: entry)
        let present = try all(of: whole)
        guard !present.contains(where: { $0.hash == document.hash }) else { return }
        guard present.count < Self.maximumCount else {
            throw Problem(.tooManyAttachments(limit: Self.maximumCount), reason: .tooLarge)
        }
        try keep(document, entryID: whole.id)
        change.outcome = Outcome(.attached, entry: whole)
    }

    /// For a receipt, which belongs to whichever entry its sighting does.
    package func keep(receipt: Document) throws {
        guard try all(where: "fingerprint = \(receipt.fingerprint) AND entry_id IS NULL").isEmpty else { return }
        try keep(receipt, entryID: nil)
    }

    package func remove(_ attachment: Attachment) throws {
        try change.remember("attachment", where: ["id": attachment.id])
        try database.execute("DELETE FROM attachment WHERE id = \(attachment.id)")
        files.release(attachment.hash)
        change.outcome = Outcome(.removedAttachment)
    }

    package func move(from old: Entry, to new: Entry) throws {
        try change.changes.repoint("attachment", fromEntry: old.id, to: new.id)
    }

    private func keep(_ document: Document, entryID: String?) throws {
        try files.keep(document.bytes)
        let words = document.seen.map(\.level.text).joined(separator: " ").searchable
        try database.execute(
            """
            INSERT INTO attachment (hash, fingerprint, entry_id, type, size, words, seen)
            VALUES (\(document.hash), \(document.fingerprint), \(entryID), \(document.sort.rawValue), \(document.bytes.count),
                \(words), \(JSON.array(document.seen.map(\.stored)).text))
            """)
        change.rememberInsertion(into: "attachment", id: database.lastRowID)
    }
}

extension Transaction {
    package var attachments: Attachments<Self> { Attachments(transaction: self) }
}
