import Core
import Entries
import Foundation
import HTML
import HTTP
import Intake
import Phrases
import Plans
import Reports
import Store
import Wording

/// Says who owes an entry, or whose repayment it is.
struct OwedScreen {
    static let routes = [
        Route(.get, "/entries/{id}/owed") { try OwedScreen($0).page(problem: nil) },
        Route(.post, "/entries/{id}/owed") { try OwedScreen($0).save() },
    ]

    static func isOffered(for entry: Entry, in ledger: Ledger) -> Bool {
        entry.pairID == nil && (entry.direction == .out || ledger.debtors.areAny)
    }

    private let visit: Visit
    private let entry: Entry
    private var ledger: Ledger { visit.ledger }

    private init(_ visit: Visit) throws {
        self.visit = visit
        entry = try visit.ledger.entries.entry(visit.id)
    }

    private func save() throws -> Response {
        let name = visit.form["by"] ?? ""
        return try visit.submit(thenGoTo: visit.address(ofEntry: entry.id)) { change in
            if visit.form["off"] != nil {
                try change.owing.takeBack(entry)
            } else if entry.direction == .in {
                try change.owing.settle(name, with: entry)
            } else {
                let typed = visit.form["half"] ?? visit.form["amount"] ?? ""
                try change.owing.owe(
                    entry, by: name,
                    amount: TypedAmount.read(typed, in: entry.amount.currency, habits: ledger.drafts.habits()))
            }
        } again: {
            try page(problem: $0)
        }
    }

    private func page(problem: Problem?) throws -> Response {
        let debts = try ledger.debts.all()
        let page = Page(title: tr("Owed"), visit: visit, status: problem?.status ?? 200)
        return try page.subpage(back: visit.address(ofEntry: entry.id), problem: problem) {
            try HTML {
                try EntryRow(visit: visit).preview(entry)
                try form(.class("stack calm"), .post(to: visit.address(ofEntry: entry.id, "/owed"))) {
                    operationField()
                    if let owing = ledger.words.owing(entry) {
                        try owed(owing, among: debts)
                    } else if entry.direction == .in {
                        h2(.class("part")) { tr("Who is paying you back?") }
                        for debt in debts {
                            button(.class("button quiet"), .name("by"), .value(debt.name)) {
                                [debt.name, visit.formats.money(debt.amount)].dotted
                            }
                        }
                        if debts.isEmpty { emptyLine(tr("Nobody owes you anything.")) }
                    } else {
                        newDebt(among: debts)
                    }
                }
            }
        }
    }

    @HTMLBuilder
    private func owed(_ owing: String, among debts: [Debt]) throws -> HTML {
        let name = try ledger.debtors.name(of: entry)
        if let debt = debts.first(where: { $0.name == name }) {
            DebtScreen.row(debt, visit)
        } else {
            p(.class("aside")) { owing }
        }
        button(.class("button quiet"), .name("off"), .value("yes")) {
            entry.direction == .out ? tr("It is not owed") : tr("It is no repayment")
        }
    }

    @HTMLBuilder
    private func newDebt(among debts: [Debt]) -> HTML {
        let half = visit.formats.typed(entry.amount.shared(by: [1, 1])[0])
        visit.largeAmount(tr("Amount"), entry.amount, isCurrencyFixed: true)
        textField(
            tr("Owed by"), name: "by", value: visit.form["by"],
            .all(.flag("required"), .set("list", "debtors"), .placeholder(tr("A friend, or work"))))
        datalist(.id("debtors")) { for debt in debts { option(.value(debt.name)) { "" } } }
        p(.class("aside")) { tr("What is owed is not your spending, and its repayment is not income.") }
        button(.class("button")) { tr("Save") }
        button(.class("button quiet"), .name("half"), .value(half)) { tr("They owe half") }
    }
}
