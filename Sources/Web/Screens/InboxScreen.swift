import BankMessages
import Core
import Entries
import HTML
import HTTP
import Intake
import Reports
import Store
import Wording

/// Outlay's questions, one at a time; merchants to sort; the messages it ignored; and a box to paste one into.
struct InboxScreen {
    static let address = "/inbox"

    static let routes = [
        Route(.get, address) { try InboxScreen(visit: $0).page(problem: nil) },
        Route(.get, "\(address)/ignored") { try InboxScreen(visit: $0).ignoredPage() },
        Route(.post, address, bodyLimit: 4 * BankMessage.maximumBytes) { try InboxScreen(visit: $0).paste() },
        Route(.post, "\(address)/sort") { try InboxSorting(visit: $0).sort() },
        Route(.get, "\(address)/{id}") { try InboxScreen(visit: $0).showGuess() },
        Route(.post, "\(address)/{id}") { try InboxScreen(visit: $0).fix() },
        Route(.post, "\(address)/{id}/accept") { visit in
            try visit.submit(thenGoTo: visit.back ?? address) { try $0.inbox.accept(question: visit.id) }
        },
        Route(.post, "\(address)/{id}/dismiss") { visit in
            try visit.submit(thenGoTo: visit.back ?? address) { try $0.inbox.dismiss(question: visit.id) }
        },
    ]

    let visit: Visit
    private var ledger: Ledger { visit.ledger }

    private static let shown = 50

    private func page(problem: Problem?) throws -> Response {
        let count = try ledger.inbox.count()
        let place = count == 0 ? 0 : max(0, visit.query["at"].flatMap { Int($0) } ?? 0) % count
        return try Page(title: tr("Inbox"), tab: .home, visit: visit, status: problem?.status ?? 200).response {
            heading(tr("Inbox"), back: "/") { if count > 1 { small { tr("\(place + 1) of \(count)") } } }
            if count > 1 { shareBar(place + 1, of: count, colour: "accent") }
            if count > 0 {
                try InboxQuestion(visit: visit, place: place, count: count).html()
            } else if try ledger.unsorted.merchants(limit: 1).isEmpty {
                emptyLine(tr("Nothing needs a look."))
            }
            try InboxSorting(visit: visit).html(isAlone: count == 0)
            if count == 0, try SourcesScreen.status(visit) == nil {
                banner(tr("Let payments record themselves"), action: tr("Set up"), to: CaptureScreen.address)
            }
            if count == 0 || problem != nil || visit.query["text"] != nil {
                pasteForm(problem: problem)
            } else {
                details(.class("more-options")) {
                    summary(.class("link")) { tr("Paste a message") }
                    pasteForm(problem: nil)
                }
            }
            linkRow(
                tr("Ignored messages"), detail: tr("Kept for \(HeldMessage.daysKept) days"),
                to: "\(Self.address)/ignored")
        }
    }

    private func pasteForm(problem: Problem?) -> HTML {
        form(.class("stack apart"), .post(to: Self.address)) {
            textArea(
                tr("Paste a bank's message"), name: "text", value: visit.form["text"] ?? visit.query["text"],
                .flag("required"))
            problemLine(problem)
            button(.class("button quiet")) { tr("Read it") }
        }
    }

    private func ignoredPage() throws -> Response {
        let count = max(Self.shown, min(visit.query["count"].flatMap { Int($0) } ?? 0, 5000))
        let ignored = try ledger.heldMessages.ignored(limit: count + 1)
        return try Page(title: tr("Ignored"), tab: .home, visit: visit).response {
            heading(tr("Ignored"), back: Self.address)
            for held in ignored.prefix(count) { row(held) }
            if ignored.count > count {
                a(.class("link"), .href("\(Self.address)/ignored?count=\(count * 3)")) { tr("Show more") }
            }
            if ignored.isEmpty { emptyLine(tr("Nothing was ignored lately. One-time codes are never kept.")) }
        }
    }

    private func row(_ held: HeldMessage) -> HTML {
        let day = visit.formats.day(Day(held.sent, in: ledger.timeZone))
        return div(.class("held")) {
            div(.class("row")) {
                lines(visit.formats.clause(held.reason).capitalisedFirst, [day, held.message.app].dotted)
            }
            p(.class("quote"), .set("dir", "auto")) { held.message.whole.oneLine.shortened(to: 240) }
            a(.class("link"), .href("\(Self.address)/\(held.id)")) { tr("It was a payment") }
        }
    }

    func paste() throws -> Response {
        try visit.submit(thenGoTo: Self.address) { change in
            let arrival = try Arrival(fields: ["text": visit.form["text"] ?? ""], in: ledger.timeZone)
            change.outcome = Outcome(ledger.words.message(for: try change.captures.take(arrival)))
        } again: {
            try page(problem: $0)
        }
    }

    private func showGuess() throws -> Response {
        let held = try ledger.heldMessages.message(visit.id)
        var values = EntryValues(held.guess, in: ledger).withOriginals
        if held.guess.amount.isZero { values["amount"] = "" }
        return try EntryScreen(visit: visit, values: values, subject: .message(held)).page()
    }

    private func fix() throws -> Response {
        try visit.submit(thenGoTo: Self.address) { change in
            try change.messageAnswers.accept(
                ledger.heldMessages.message(visit.id),
                correcting: EntryEdit(EntryValues(posted: visit.form).changed, notation: .typed))
        } again: {
            try EntryScreen(
                visit: visit, values: visit.form, subject: .message(ledger.heldMessages.message(visit.id)), problem: $0
            ).page()
        }
    }
}
