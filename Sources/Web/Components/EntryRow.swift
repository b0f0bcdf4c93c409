import Core
import Entries
import HTML
import HTTP
import Store
import Wording

/// One entry in a list. It opens the entry, and returns to this page afterwards.
struct EntryRow {
    static let deleteForm = "delete"

    let visit: Visit
    let back: String
    private let backQuery: String

    /// On a ledger that several browsers share, the names of the devices other than this one.
    private let otherDevices: [Int?: String]

    private let showsAccounts: Bool

    init(visit: Visit) throws {
        self.visit = visit
        showsAccounts = try visit.ledger.accounts.areShown()
        let devices = try visit.ledger.devices.all()
        let others = devices.count(where: \.isBrowser) > 1 ? devices.filter { $0.id != visit.deviceID } : []
        otherDevices = Dictionary(others.map { ($0.id, $0.name) }) { $1 }
        back = visit.query.with(["done": nil, "count": nil, "cursor": nil]).address(visit.request.path)
        backQuery = back == "/" ? "" : (["back": back] as Fields).address("")
    }

    /// - Parameter route: For a transfer that stands for both its sides.
    func html(_ entry: Entry, route: String? = nil) -> HTML {
        let category = visit.ledger.categories[entry.categoryID]
        let title = route ?? title(of: entry)
        let isPlain = entry.kind == .expense || (entry.kind == .income && category != nil)
        let kind = visit.ledger.words.owing(entry) ?? (isPlain ? "" : entry.kind.title)
        let account = showsAccounts && route == nil ? visit.ledger.accounts[entry.accountID]?.shortName : nil
        let detail = [
            kind, category?.title ?? "", entry.note.oneLine, visit.ledger.places.place(entry.placeID)?.shortName ?? "",
            account ?? "", visit.ledger.people.person(whoPaid: entry)?.name ?? otherDevices[entry.deviceID] ?? "",
        ].filter { $0.lowercased() != title.lowercased() }
        return li(
            .class("entry"), .set("data-id", entry.id),
            .set("data-values", EntryValues(entry, in: visit.ledger).own.urlEncoded)
        ) {
            a(.class("row"), .href(address(of: entry))) {
                tile(category, of: entry)
                lines(title, detail.dotted)
                amounts(of: entry, isSigned: route == nil)
            }
            button(
                .class("delete"), .set("form", Self.deleteForm), .set("formaction", "/entries/\(entry.id)/delete"),
                .label(tr("Delete \(title)"))
            ) { Icon.bin.html }
        }
    }

    /// What the script fills in for a change that is still in the phone's outbox.
    static var waitingTemplate: HTML {
        template(.id("waiting")) {
            section(.class("day unsent")) {
                h2 { span { tr("Waiting to be sent") } }
                ul {
                    li(.class("entry")) {
                        a(.class("row")) {
                            tile(nil, otherwise: "⏳")
                            lines(tr("Entry"), tr("Waiting"))
                            span(.class("amounts muted")) { "" }
                        }
                        button(.class("delete"), .type("button"), .label(tr("Delete"))) { Icon.bin.html }
                        p(.class("problem")) {
                            span { "" }
                            button(.class("link"), .type("button")) { tr("Discard") }
                        }
                    }
                }
            }
        }
    }

    /// The entry with its day, for a list in which it cannot be opened.
    func preview(_ entry: Entry, detail: String? = nil) -> HTML {
        let category = visit.ledger.categories[entry.categoryID]
        let kind = entry.kind == .expense ? "" : entry.kind.title
        return span(.class("row")) {
            tile(category, of: entry)
            lines(title(of: entry), detail ?? [visit.formats.date(entry.day), category?.title ?? kind].dotted)
            amounts(of: entry)
        }
    }

    private func amounts(of entry: Entry, isSigned: Bool = true) -> HTML {
        span(.class("lines amounts")) {
            span(.class(entry.kind == .transfer ? "muted" : entry.direction.rawValue)) {
                isSigned ? visit.formats.signed(entry.amount, entry.direction) : visit.formats.money(entry.amount)
            }
            if let worth = worth(of: entry) { small { worth } }
        }
    }

    private func address(of entry: Entry) -> String { "/entries/\(entry.id)\(backQuery)" }

    private func title(of entry: Entry) -> String { entryTitle(entry, in: visit.ledger) }

    /// The amount in the main currency, where that differs from what was paid.
    private func worth(of entry: Entry) -> String? {
        let isStored = entry.number != 0
        return entry.converted == entry.amount || !isStored ? nil : visit.formats.worth(of: entry)
    }
}

func entryTitle(_ entry: Entry, in ledger: Ledger) -> String {
    entry.merchant.nonEmpty ?? entry.note.oneLine.capitalisedFirst.nonEmpty ?? ledger.categories[entry.categoryID]?
        .title
        ?? entry.kind.title
}
