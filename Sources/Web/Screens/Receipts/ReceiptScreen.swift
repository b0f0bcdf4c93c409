import Core
import Entries
import Foundation
import HTML
import HTTP
import Intake
import Receipts
import Services
import Store
import Wording

/// A receipt with what was read on it, and what became of it.
struct ReceiptScreen {
    static let address = "/receipts"
    static let routes = [
        Route(.get, "\(address)/{id}") { try ReceiptScreen($0).page(problem: nil) },
        Route(.post, "\(address)/{id}/split") { try ReceiptScreen($0).split() },
        Route(.post, "\(address)/{id}/remove") { try ReceiptScreen($0).remove() },
        Route(.post, "\(address)/{id}/reader", access: .long) { try ReceiptScreen($0).turnReaderOn() },
        Route(.get, "\(address)/{id}/reader") {
            .json([
                "percent": JSON(
                    (try? String(contentsOfFile: progressFile($0.ledger), encoding: .utf8)).flatMap { Int($0) })
            ])
        },
    ]

    private let visit: Visit
    private let attachment: Attachment
    private let paper: PaperReceipt
    private let entry: Entry?
    private var ledger: Ledger { visit.ledger }
    private var here: String { "\(Self.address)/\(attachment.fingerprint)" }

    private init(_ visit: Visit) throws {
        guard let found = try visit.ledger.attachments.attachment(withFingerprint: visit.id) else {
            throw Refusal.noSuchPage
        }
        self.visit = visit
        attachment = found
        entry = try visit.ledger.attachments.entry(of: found).map(visit.ledger.parts.whole)
        paper = PaperReceipt(
            try visit.ledger.attachments.seen(in: found), mainCurrency: visit.ledger.settings.currency,
            today: visit.ledger.today)
    }

    private static func progressFile(_ ledger: Ledger) -> String { "\(ledger.folder.path)/scratch/reader.progress" }

    private var canSplit: Bool { paper.items.count > 1 && paper.total == entry?.amount && entry?.groupID == nil }

    private func page(problem: Problem?) throws -> Response {
        let held = try ledger.heldMessages.waiting(withFingerprint: attachment.fingerprint)
        let shown = entry ?? held?.guess
        let back = entry.map { "/entries/\($0.id)" } ?? "/"
        return try Page(title: tr("Receipt"), visit: visit, status: problem?.status ?? 200).response {
            header(.class("heading apart")) {
                Icon.close.link(to: back, label: tr("Close"))
                h1(.class("unseen")) { tr("Receipt") }
                if held == nil { actionButton(tr("Remove"), to: "\(here)/remove", class: "link muted") }
            }
            attachedPicture(attachment, frames: paper.frames)
            try div(.class("receipt")) {
                if let shown, !shown.amount.isZero {
                    largeFigure(shown.amount, visit.formats)
                    p(.class("remark"), .set("dir", "auto")) {
                        [
                            shown.merchant, ledger.categories[shown.categoryID]?.title ?? "",
                            visit.formats.day(shown.day),
                        ]
                        .dotted
                    }
                }
                try fate(held: held)
                problemLine(problem)
                div(.class("stack")) {
                    if let held { answers(to: held) } else { a(.class("button"), .href(back)) { tr("Done") } }
                    if canSplit { actionButton(tr("Split by item"), to: "\(here)/split", class: "button quiet") }
                    if attachment.sort == .photo, !ReceiptReader(for: ledger).isOn { readerOffer }
                }
            }
        }
    }

    private func fate(held: HeldMessage?) throws -> HTML {
        let others =
            try entry.map(ledger.sightings.counted(of:))?.filter { $0.way != .receipt && $0.way != .typed } ?? []
        let joined = others.first.map {
            tr("It is kept with the payment that Outlay knew of: \(ledger.words.describe($0)).")
        }
        guard let text = held.map({ tr("It waits in the Inbox, as \(visit.formats.clause($0.reason)).") }) ?? joined
        else {
            return .empty
        }
        return p(.class("banner")) {
            (held == nil ? Icon.tick : .tray).html
            span { text }
        }
    }

    @HTMLBuilder
    private func answers(to held: HeldMessage) -> HTML {
        let question = "\(InboxScreen.address)/\(held.id)"
        if held.twinID != nil {
            a(.class("button"), .href(InboxScreen.address)) { tr("Go to the Inbox") }
        } else if held.guess.amount.isZero {
            a(.class("button"), .href(question)) { tr("Enter the amount") }
        } else {
            actionButton(tr("Save"), to: (["back": here] as Fields).address("\(question)/accept"), class: "button")
            a(.class("button quiet"), .href(question)) { tr("Fix") }
        }
    }

    private var readerOffer: HTML {
        form(.post(to: "\(here)/reader"), .set("data-progress", "\(here)/reader"), .set("data-doing", tr("Fetching"))) {
            button(.class("button quiet")) { tr("Read my next receipts for me") }
            p(.class("aside")) { tr("This fetches a reader of about 60 MB, once. Your photos stay on your server.") }
        }
    }

    private func split() throws -> Response {
        guard canSplit, let entry else { throw Refusal.noSuchPage }
        return try visit.submit(thenGoTo: "/") { try $0.splitting.split(entry, into: paper.items) }
    }

    private func remove() throws -> Response {
        try visit.submit(thenGoTo: entry.map { "/entries/\($0.id)" } ?? "/") { try $0.attachments.remove(attachment) }
    }

    private func turnReaderOn() throws -> Response {
        let file = URL(filePath: Self.progressFile(ledger))
        do {
            var last = 0
            try ledger.folder.alone(in: .test) {
                try ReceiptReader(for: ledger).install(from: nil, for: ledger) { percent in
                    if percent != last { try? Data(String(percent).utf8).write(to: file) }
                    last = percent
                }
            }
            return .redirect(to: here)
        } catch let problem as Problem {
            return try page(problem: problem)
        }
    }
}
