import BankMessages
import Core
import HTML
import HTTP
import Intake
import Store
import Wording

/// One question of the Inbox, with its reason in full and its two answers.
struct InboxQuestion {
    let visit: Visit
    /// Which of the open questions it is, from 0, and how many there are.
    let place: Int
    let count: Int
    private var ledger: Ledger { visit.ledger }

    func html() throws -> HTML {
        let row = try EntryRow(visit: visit)
        let doubts = try ledger.doubts.all(limit: place + 1)
        if doubts.count > place { return html(doubts[place], row: row) }
        return try ledger.heldMessages.waiting(limit: place - doubts.count + 1).last.map { html($0, row: row) }
            ?? .empty
    }

    private func html(_ doubt: Doubt, row: EntryRow) -> HTML {
        ask(ledger.words.prompt(for: doubt), id: doubt.id) {
            for entry in [.unlisted, .repayment].contains(doubt.sort) ? [doubt.entry] : [doubt.entry, doubt.other] {
                row.preview(
                    entry, detail: [ledger.accounts[entry.accountID]?.name ?? "", visit.formats.date(entry.day)].dotted)
            }
        }
    }

    private func html(_ held: HeldMessage, row: EntryRow) -> HTML {
        let hasAmount = !held.guess.amount.isZero
        return ask(ledger.words.prompt(for: held), id: String(held.id), needsFix: !hasAmount, canFix: hasAmount) {
            if hasAmount { row.preview(held.guess) }
            if let photo = try? ledger.attachments.attachment(withFingerprint: held.fingerprint) {
                attachedPicture(photo)
            } else if held.isDoubtedByReader {
                explained(ledger.heldMessages.reading(held.message, sent: held.sent))
            } else {
                p(.class("quote"), .set("dir", "auto")) { held.message.whole.oneLine.shortened(to: 600) }
            }
        }
    }

    /// The message with its amount and its name marked, and the rest a tap away.
    @HTMLBuilder
    private func explained(_ reading: Reading) -> HTML {
        let pieces = reading.pieces.prefix(120)
        p(.class("quote"), .set("dir", "auto")) {
            for piece in pieces {
                if piece.role == .amount || piece.role == .name { mark { piece.text } } else { piece.text }
            }
        }
        details(.class("explanation"), .set("data-key", "explanation")) {
            summary(.class("link")) { tr("How it was read") }
            for piece in pieces where piece.role != .smallPrint {
                if let caption = piece.caption {
                    p {
                        span(.set("dir", "auto")) { piece.text }
                        small { caption }
                    }
                }
            }
            small { "\(reading.weighing)." }
        }
    }

    private func ask(
        _ prompt: Prompt, id: String, needsFix: Bool = false, canFix: Bool = false, @HTMLBuilder evidence: () -> HTML
    ) -> HTML {
        let address = "\(InboxScreen.address)/\(id)"
        return section(.class("asking")) {
            h2 { prompt.question }
            p(.class("reason"), .set("dir", "auto")) { "\(prompt.reason)." }
            evidence()
            form(.class("stack"), .post(to: "\(address)/dismiss"), .flag("data-in-place")) {
                if needsFix {
                    a(.class("button"), .href(address)) { tr("Yes, enter the amount") }
                } else {
                    button(.class("button"), .set("formaction", "\(address)/accept")) { prompt.yes }
                }
                button(.class("button quiet")) { prompt.no }
            }
            p(.class("tools")) {
                if canFix { a(.class("link"), .href(address)) { tr("Fix") } }
                if count > 1 {
                    a(.class("link"), .href("\(InboxScreen.address)?at=\((place + 1) % count)")) { tr("Later") }
                }
            }
        }
    }
}
