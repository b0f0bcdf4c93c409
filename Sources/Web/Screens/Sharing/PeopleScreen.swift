import Core
import Entries
import Foundation
import HTML
import HTTP
import Intake
import Plans
import Reports
import Store
import Wording

/// The household's people, what is whose, and who owes whom.
struct PeopleScreen {
    static let address = "/settings/people"
    static let routes = [
        Route(.get, address) { try PeopleScreen(visit: $0).page(problem: nil) },
        post("") { try $0.save(in: $1) },
        post("/add") { try $1.people.save($0.visit.form["name"] ?? "", share: nil) },
        post("/remove") { try $1.people.remove($0.ledger.people.person(named: $0.visit.form["name"] ?? "")) },
        post("/settle") { try $1.planned.settleUp(source: .app) },
    ]

    private static func post(_ action: String, _ body: @escaping @Sendable (PeopleScreen, Change) throws -> Void)
        -> Route
    {
        Route(.post, address + action) { visit in
            let screen = PeopleScreen(visit: visit)
            return try visit.submit(thenGoTo: address) {
                try body(screen, $0)
            } again: {
                try screen.page(problem: $0)
            }
        }
    }

    let visit: Visit
    private var ledger: Ledger { visit.ledger }

    private func page(problem: Problem?) throws -> Response {
        let balances = try ledger.sharing.balances()
        return try SettingsScreen.subpage(tr("People"), visit, problem: problem) {
            if balances.isEmpty {
                p(.class("aside")) { tr("Add those who share this ledger, and each entry will know who paid.") }
            }
            if let line = try ledger.words.whoOwesWhom().nonEmpty {
                try form(.class("banner"), .post(to: "\(Self.address)/settle")) {
                    operationField()
                    span { line }
                    if try !ledger.sharing.evenings().isEmpty { button(.class("link")) { tr("Settle up") } }
                }
            }
            for balance in balances { row(balance) }
            form(.class("adding"), .post(to: "\(Self.address)/add")) {
                div(.class("field")) {
                    input(
                        .name("name"), .label(tr("Name")), .placeholder(tr("Name")), .flag("required"),
                        .set("maxlength", 60))
                }
                button(.class("link")) { tr("Add") }
            }
            if !balances.isEmpty { try choices(for: balances.map(\.person)) }
        }
    }

    private func row(_ balance: PersonBalance) -> HTML {
        let name = balance.person.name
        let paid = visit.formats.money(balance.paid)
        let detail =
            ledger.sharing.start.map { tr("Paid \(paid) since \(visit.formats.date($0))") }
            ?? tr("Paid \(paid) this month")
        return form(.class("ordered"), .post(to: "\(Self.address)/remove")) {
            a(.class("row"), .href((["person": name] as Fields).address("/activity"))) {
                iconTile(.person)
                lines(name, detail)
            }
            button(.class("tool"), .name("name"), .value(name), .label(tr("Remove \(name)"))) { Icon.close.html }
        }
    }

    private func choices(for people: [Person]) throws -> HTML {
        let owners = Options([("", tr("Nobody in particular"))] + people.map { ($0.name, $0.name) })
        let start = ledger.sharing.start
        let month = ledger.settings.periods.period(.month, containing: ledger.today)
        return try form(.class("stack calm"), .post(to: Self.address)) {
            h2(.class("part")) { tr("Whose it is") }
            for device in try ledger.devices.all() where device.scope != .totals {
                owners.field(device.name, name: "device-\(device.id)", chosen: device.person)
            }
            for account in try ledger.accounts.inUse() {
                owners.field(account.name, name: "account-\(account.id)", chosen: owner(of: account))
            }
            if people.count > 1 {
                toggle(tr("Split costs"), name: "split", isOn: start != nil)
                div(.class("when-on")) {
                    textField(tr("From"), name: "from", value: (start ?? month.lowerBound).description, .type("date"))
                    for person in people {
                        textField(
                            tr("\(person.name)'s share"), name: "share-\(person.name)", value: String(person.share),
                            .set("inputmode", "numeric"))
                    }
                }
            }
            button(.class("button")) { tr("Save") }
        }
    }

    private func owner(of account: Account) -> String {
        ledger.people.all.first { $0.accountIDs.contains(account.id) }?.name ?? ""
    }

    private func save(in change: Change) throws {
        let form = visit.form
        for person in ledger.people.all {
            if let share = form["share-\(person.name)"], share != String(person.share) {
                try change.people.save(person.name, share: Int(share) ?? 0)
            }
        }
        for account in ledger.accounts.all {
            guard let name = form["account-\(account.id)"], name != owner(of: account) else { continue }
            try change.accounts.edit(account, name: nil, person: name)
        }
        for device in try ledger.devices.all() {
            if let name = form["device-\(device.id)"], name != device.person {
                try change.people.give(device: device.id, to: name)
            }
        }
        if let split = form["split"] {
            try change.configuring.set(.splitFrom, to: split == "on" ? form["from"] ?? "" : "")
        }
    }
}
