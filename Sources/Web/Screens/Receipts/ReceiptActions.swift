import Core
import Entries
import Foundation
import HTTP
import Services
import Statements
import Store
import Wording

/// Takes in photos and PDFs, and gives them out again.
struct ReceiptActions {
    static let routes = [
        upload("/receipts") { try $0.scan() },
        upload("/entries/{id}/attachments") { try $0.attach() },
        upload("/shared") { try $0.takeShared() },
        upload("/api/v1/scan") { try $0.scanForProgram() },
        upload("/api/v1/entries/{id}/attachments") { try $0.attachForProgram() },
        Route(.get, "/api/v1/attachments/{id}") { try ReceiptActions(visit: $0).file() },
        Route(.delete, "/api/v1/attachments/{id}") { visit in
            try visit.ledger.change(by: visit.author()) {
                try $0.attachments.remove(visit.ledger.attachments.attachment(visit.id))
            }
            return Response(status: 204)
        },
    ]

    let visit: Visit
    private var ledger: Ledger { visit.ledger }

    private static func upload(_ pattern: String, _ handle: @escaping @Sendable (ReceiptActions) throws -> Response)
        -> Route
    {
        Route(.post, pattern, access: .long, bodyLimit: Document.maximumBytes) { try handle(ReceiptActions(visit: $0)) }
    }

    private func document() throws -> Document {
        try Documents(for: ledger).document(from: visit.request.files.first?.bytes ?? visit.request.body)
    }

    private func scan() throws -> Response {
        let receipt = try document()
        return try visit.submit(thenGoTo: "\(ReceiptScreen.address)/\(receipt.fingerprint)") {
            _ = try $0.captures.take(receipt: receipt)
        }
    }

    private func attach() throws -> Response {
        let document = try document()
        return try visit.submit(thenGoTo: "/entries/\(ledger.entries.entry(visit.id).id)") {
            try $0.attachments.attach(document, to: ledger.entries.entry(visit.id))
        }
    }

    /// Android's share sheet sends a message, a receipt or a statement to one address.
    private func takeShared() throws -> Response {
        guard let file = visit.request.files.first else { return try InboxScreen(visit: visit).paste() }
        guard visit.request.files.count == 1 else { return try ImportScreen.keepFiles(visit) }
        guard try PDF(file.bytes) != nil else {
            return try Documents.isPhoto(file.bytes) ? scan() : ImportScreen.keepFiles(visit)
        }
        return try isStatement() ? ImportScreen.keepFiles(visit) : scan()
    }

    /// Banks lock their PDFs, and shops do not.
    private func isStatement() -> Bool {
        do {
            var files = try StatementFiles(for: ledger).unpack(visit.files)
            return try ledger.importing.statements(taking: &files, options: [:])
                .first?.rows.count ?? 0 > 2
        } catch {
            return error is PDF.Locked || error is Question
        }
    }

    private func scanForProgram() throws -> Response {
        let receipt = try document()
        let capture =
            try visit.request.isAsked(for: "dry-run")
            ? ledger.read { try ledger.captures.rehearse(receipt: receipt) }
            : ledger.change(by: Author(deviceID: visit.deviceID)) { try $0.captures.take(receipt: receipt) }
        return .json(ledger.words.json(capture))
    }

    private func attachForProgram() throws -> Response {
        let document = try document()
        try ledger.change(by: Author(deviceID: visit.deviceID)) {
            try $0.attachments.attach(document, to: ledger.entries.entry(visit.id))
        }
        return .json(try ledger.entries.json(ledger.entries.entry(visit.id)))
    }

    /// A PDF can hold scripts, so it is only ever downloaded.
    private func file() throws -> Response {
        let attachment = try ledger.attachments.attachment(visit.id)
        guard let bytes = ledger.attachments.files[attachment.hash] else {
            throw Problem(
                tr("The file is missing from the data folder. Restore a backup that has it."), reason: .notFound)
        }
        let response = Response(type: attachment.sort.rawValue, body: bytes).with(
            "Content-Security-Policy", "default-src 'none'; sandbox")
        return attachment.sort == .pdf ? response.saved(as: "receipt-\(attachment.id).pdf") : response
    }
}
