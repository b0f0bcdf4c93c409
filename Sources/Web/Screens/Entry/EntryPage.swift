import Core
import Entries
import HTML
import HTTP
import Intake
import Reports
import Store
import Wording

/// An entry's own page: what it is, and how Outlay knows. Its amount, category, kind and note are edited in place.
struct EntryPage {
    static let routes = [
        Route(.get, "/entries/{id}") { try EntryPage($0).page() }
    ]

    /// Not the log's, since a wide screen shows both.
    private static let deleteForm = "delete-entry"

    private let visit: Visit
    private let entry: Entry
    private var ledger: Ledger { visit.ledger }
    private var formats: Formats { visit.formats }

    private init(_ visit: Visit) throws {
        self.visit = visit
        entry = try visit.ledger.entries.entry(visit.id)
    }

    private func page() throws -> Response {
        let sides = try ledger.entries.sides(of: entry)
        let title =
            sides.map { ledger.log.route(from: $0.leaving, to: $0.arriving).text } ?? entryTitle(entry, in: ledger)
        let values = EntryValues(entry, in: ledger).withOriginals
        return try Page(title: title, visit: visit).response {
            header(.class("heading apart")) {
                Icon.left.link(to: visit.back ?? "/", label: tr("Back"))
                a(.class("link"), .href(visit.address(ofEntry: entry.id, "/edit"))) { tr("Edit") }
            }
            let controls = EntryControls(visit: visit, values: values)
            try form(.class("entry-page"), controls.formAttributes(action: "/entries/\(entry.id)", queue: "edit")) {
                operationField()
                hidden("back", visit.address(ofEntry: entry.id))
                for (name, value) in values.pairs where !editedInPlace.contains(name) { hidden(name, value) }
                try top(title: title, amount: values["amount"])
                actions
                try facts(sides: sides, values: values)
                button(.class("button save")) { tr("Save") }
            }
            form(.id(Self.deleteForm), .post(to: "/entries/\(entry.id)/delete"), .set("data-queue", "delete")) {
                hidden("back", visit.back)
            }
            receiptSender(to: "/entries/\(entry.id)/attachments")
            attachmentStrip(try ledger.attachments.all(of: entry))
            try EntryReports(visit: visit, entry: entry).html(of: sides.map { [$0.leaving, $0.arriving] } ?? [entry])
        }
    }

    private var categoryField: String { entry.kind == .income ? "income-category" : "category" }

    private var editedInPlace: [String] {
        ["amount", "kind", "note"] + (entry.kind == .transfer ? [] : [categoryField])
    }

    private func top(title: String, amount: String?) throws -> HTML {
        let sign = formats.money(entry.amount).filter { !$0.isNumber && !$0.isWhitespace && !".,'’".contains($0) }
        let worth = entry.converted == entry.amount ? "" : formats.worth(of: entry)
        let whole = try ledger.parts.whole(of: entry).amount
        let share = whole == entry.amount ? "" : tr("Part of \(formats.money(whole))")
        let moment = [formats.longDate(entry.day), entry.time?.description].compactMap(\.self).joined(separator: ", ")
        return try div(.class("sum")) {
            tile(ledger.categories[entry.categoryID], of: entry)
            h1(.set("dir", "auto")) { title }
            label(.class("figure")) {
                span(.decorative) { sign }
                input(
                    .name("amount"), .value(amount), .label(tr("Amount")), .set("inputmode", "decimal"),
                    .set("maxlength", 40), .set("size", amount?.count ?? 1), .flag("required"))
            }
            p(.class("remark")) { [worth, share, moment].dotted }
            if let error = try ledger.sheet.failure(of: entry.id) {
                p(.class("quote")) { tr("Not in your sheet yet: \(error)") }
            }
        }
    }

    private var actions: HTML {
        func action(_ title: String, _ icon: Icon, to address: String) -> HTML {
            a(.href(address)) {
                icon.html
                title
            }
        }
        return div(.class("deeds")) {
            if entry.kind == .expense || entry.groupID != nil {
                action(tr("Split"), .split, to: "/entries/\(entry.id)/split")
            }
            if OwedScreen.isOffered(for: entry, in: ledger) {
                action(tr("Owed"), .person, to: visit.address(ofEntry: entry.id, "/owed"))
            }
            receiptChooser(tr("Receipt"))
            if entry.groupID == nil { action(tr("Merge"), .merge, to: visit.address(ofEntry: entry.id, "/merge")) }

            button(.set("form", Self.deleteForm)) {
                Icon.bin.html
                tr("Delete")
            }
        }
    }

    private func facts(sides: TransferSides?, values: Fields) throws -> HTML {
        let isIncome = entry.kind == .income
        let offered = ledger.categories.all.filter {
            ($0.isIncome == isIncome && !$0.isRetired) || $0.id == entry.categoryID
        }
        let accounts =
            sides.map { [(tr("From", as: "account"), $0.leaving), (tr("To", as: "account"), $0.arriving)] } ?? [
                (entry.direction == .in ? tr("Paid into") : tr("Paid with"), entry)
            ]
        return try div(.class("facts")) {
            if entry.kind != .transfer {
                label {
                    span { tr("Category") }
                    select(.name(categoryField), .label(tr("Category")), .flag("data-sends")) {
                        Options(categories: offered, none: tr("None")).html(chosen: values[categoryField])
                    }
                }
            }
            label {
                span { tr("Counts as") }
                select(.name("kind"), .label(tr("Counts as")), .flag("data-sends")) {
                    Options.kinds.html(chosen: entry.kind.rawValue)
                }
            }
            for (title, side) in try ledger.accounts.areShown() ? accounts : [] {
                if let account = ledger.accounts[side.accountID] {
                    fact(title, account.name, to: (["account": account.name] as Fields).address("/activity"))
                }
            }
            if let person = ledger.people.person(whoPaid: entry) {
                fact(tr("Paid by"), person.name, to: (["person": person.name] as Fields).address("/activity"))
            }
            for part in try ledger.parts.all(of: entry) {
                if let owing = ledger.words.owing(part) {
                    fact(owing, formats.money(part.amount), to: visit.address(ofEntry: part.id, "/owed"))
                }
            }
            label {
                span { tr("Note") }
                input(
                    .name("note"), .value(values["note"]), .placeholder(tr("Add a note or #tag")), .set("dir", "auto"),
                    .set("maxlength", Entry.maximumNoteLength), .set("enterkeyhint", "done"))
            }
            for tag in entry.tags { fact(tr("Tag"), "#\(tag) ›", to: (["tag": tag] as Fields).address("/activity")) }
            if let place = ledger.places.place(entry.placeID), !place.shortName.isEmpty {
                fact(tr("Place"), place.shortName, to: visit.address(ofEntry: entry.id, "/edit"))
            }
            try habit
        }
    }

    /// What the year has cost at this merchant, from the second visit on.
    private var habit: HTML {
        get throws {
            guard entry.kind == .expense, !entry.merchant.isEmpty else { return .empty }
            let year = ledger.settings.periods.period(.year, containing: entry.day)
            var filter = Filter(days: year)
            filter.merchant = entry.merchant
            let totals = try ledger.reports.totals(filter)
            guard totals.count > 1 else { return .empty }
            let query: Fields = ["period": "year", "on": entry.day.description, "merchant": entry.merchant]
            return fact(
                year.contains(ledger.today) ? tr("Here this year") : tr("Here that year"),
                tr("\(totals.count) times · \(visit.money(totals.spent)) ›"), to: query.address("/activity"))
        }
    }
}

extension Visit {
    /// It keeps the way back to the list that this entry was opened from.
    func address(ofEntry id: String, _ action: String = "") -> String {
        Fields().with(["back": back]).address("/entries/\(id)\(action)")
    }
}
