import Core
import Entries
import HTML
import HTTP
import Intake
import Reports
import Store
import Wording

/// The accounts that Outlay has found, and how far each agrees with its bank.
struct AccountsScreen {
    static let address = "/settings/accounts"

    static let routes = [
        Route(.get, address) { try AccountsScreen(visit: $0).list() },
        Route(.get, "\(address)/{id}") { try AccountsScreen(visit: $0).editor(problem: nil) },
        post("") { visit, change, account in
            let name = visit.form["name"] == account.name ? nil : visit.form["name"]
            try change.accounts.edit(
                account, name: name, person: visit.form["person"] == account.person ? nil : visit.form["person"])
        },
        post("/merge") { visit, change, account in
            guard let kept = visit.ledger.accounts[visit.form["into"].flatMap { Int($0) }] else {
                throw Problem(tr("Choose the account that it is the same as."))
            }
            try change.merging.merge(account, into: kept)
        },
    ]

    private static func post(_ action: String, _ body: @escaping @Sendable (Visit, Change, Account) throws -> Void)
        -> Route
    {
        Route(.post, "\(address)/{id}\(action)") { visit in
            let screen = AccountsScreen(visit: visit)
            return try visit.submit(thenGoTo: address) {
                try body(visit, $0, screen.stored())
            } again: {
                try screen.editor(problem: $0)
            }
        }
    }

    let visit: Visit
    private var ledger: Ledger { visit.ledger }

    /// Activity's line: that the banks agree, or that one has a gap.
    static func agreementLine(_ visit: Visit) throws -> HTML {
        let standings = try visit.ledger.accounts.all.filter(\.hasStatements).map(visit.ledger.standings.standing)
        if let lacking = standings.first(where: { !$0.gaps.isEmpty }) {
            let text = tr(
                "\(visit.formats.money(lacking.gaps[0].amount.size)) on \(lacking.account.name) is unexplained")
            return a(.class("agreement attention"), .href(address)) { text }
        }
        guard let day = Standing.agreedDay(of: standings) else { return .empty }
        return a(.class("agreement in"), .href(address)) {
            Icon.tick.html
            standings.count == 1
                ? tr("Agrees with your bank to \(visit.formats.dayAndMonth(day))")
                : tr("Agrees with your banks to \(visit.formats.dayAndMonth(day))")
        }
    }

    private func stored() throws -> Account {
        guard let account = ledger.accounts[Int(visit.id)] else { throw Refusal.noSuchPage }
        return account
    }

    private func list() throws -> Response {
        let standings = try ledger.standings.all()
        let month = Filter(days: ledger.settings.periods.period(.month, containing: ledger.today))
        let groups = try ledger.reports.groups(month, by: .account, limit: nil)
        return try SettingsScreen.subpage(tr("Accounts"), visit) {
            p(.class("aside")) {
                tr("Found in your messages and statements. There is nothing to set up and no balance to keep.")
            }
            for standing in standings {
                row(standing, spent: groups.first { $0.key == standing.account.name }?.totals.spent ?? 0)
                for gap in standing.gaps.prefix(3) {
                    let advice =
                        tr("\(ledger.words.describe(gap)). Import a statement of those days to find it.")
                    banner(advice, action: tr("Import"), to: ImportScreen.address)
                }
            }
            if standings.isEmpty {
                emptyLine(tr("None yet. Import a statement, or pass on your bank's notifications."))
            }
            try DebtScreen.section(visit)
        }
    }

    private func row(_ standing: Standing, spent: Int) -> HTML {
        let account = standing.account
        let tone: String? =
            if !standing.gaps.isEmpty || standing.isDisputed {
                "attention"
            } else if standing.listedTo == nil {
                nil
            } else {
                "in"
            }
        return a(.class("row"), .href("\(Self.address)/\(account.id)")) {
            span(.class("tile plain"), .decorative) { (account.hasStatements ? Icon.bank : .card).html }
            span(.class("lines")) {
                span(.set("dir", "auto")) { [account.name, account.person].dotted }
                small(.class(tone)) { ledger.words.describe(standing) }
            }
            span(.class("lines amounts")) {
                span { visit.money(spent) }
                small { tr("this month") }
            }
        }
    }

    private func editor(problem: Problem?) throws -> Response {
        let account = try stored()
        let address = "\(Self.address)/\(account.id)"
        let others = try ledger.accounts.inUse().filter { $0.id != account.id }.map { (String($0.id), $0.name) }
        return try SettingsScreen.subpage(account.name, visit, problem: problem, back: Self.address) {
            linkRow(
                tr("Its entries"), detail: ledger.words.describe(try ledger.standings.standing(of: account)),
                to: (["account": account.name] as Fields).address("/activity"))
            form(.class("stack calm"), .post(to: address)) {
                textField(tr("Name"), name: "name", value: visit.form["name"] ?? account.name)
                textField(tr("Whose it is"), name: "person", value: visit.form["person"] ?? account.person)
                button(.class("button")) { tr("Save") }
            }
            if !others.isEmpty {
                form(.class("stack apart"), .post(to: "\(address)/merge")) {
                    Options([("", tr("Choose…"))] + others).field(
                        tr("It is the same account as"), name: "into", chosen: nil,
                        hint: tr("A payment that both reported will count once."))
                    button(.class("button quiet")) { tr("Merge") }
                }
            }
        }
    }
}
