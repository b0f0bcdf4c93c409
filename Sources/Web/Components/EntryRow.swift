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

    init(visit: Visit) throws {
        self.visit = visit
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
        let kind =
            entry.kind == .expense || (entry.kind == .income && category != nil)
            ? "" : entry.kind.rawValue.capitalisedFirst
        let detail = [
            kind, category?.name ?? "", entry.note.oneLine, visit.ledger.places.place(entry.placeID)?.shortName ?? "",
            otherDevices[entry.deviceID] ?? "",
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
                .label("Delete \(title)")
            ) { Icon.bin.html }
        }
    }

    /// What the script fills in for a change that is still in the phone's outbox.
    static let waitingTemplate = template(.id("waiting")) {
        section(.class("day unsent")) {
            h2 { span { "Waiting to be sent" } }
            ul {
                li(.class("entry")) {
                    a(.class("row")) {
                        tile(nil, otherwise: "⏳")
                        lines("Entry", "Waiting")
                        span(.class("amounts muted")) { "" }
                    }
                    button(.class("delete"), .type("button"), .label("Delete")) { Icon.bin.html }
                    p(.class("problem")) {
                        span { "" }
                        button(.class("link"), .type("button")) { "Discard" }
                    }
                }
            }
        }
    }

    /// The entry with its day, for a list in which it cannot be opened.
    func preview(_ entry: Entry, detail: String? = nil) -> HTML {
        let category = visit.ledger.categories[entry.categoryID]
        let kind = entry.kind == .expense ? "" : entry.kind.rawValue.capitalisedFirst
        return span(.class("row")) {
            tile(category, of: entry)
            lines(title(of: entry), detail ?? [visit.formats.date(entry.day), category?.name ?? kind].dotted)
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

    /// One muted line, for inside a section that already says the rest.
    func brief(_ entry: Entry, route: String? = nil) -> HTML {
        let isBack = entry.kind == .refund || (entry.kind == .transfer && entry.direction == .out && route == nil)
        let paid = (isBack ? "−" : "") + visit.formats.money(entry.amount)
        return li {
            a(.href(address(of: entry))) {
                span(.set("dir", "auto")) {
                    route ?? [title(of: entry), entry.merchant.isEmpty ? "" : entry.note.oneLine].dotted
                }
                span(.class("lines amounts")) {
                    span { paid }
                    if let worth = worth(of: entry) { small { worth } }
                }
            }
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
    entry.merchant.nonEmpty ?? entry.note.oneLine.capitalisedFirst.nonEmpty ?? ledger.categories[entry.categoryID]?.name
        ?? entry.kind.rawValue.capitalisedFirst
}
