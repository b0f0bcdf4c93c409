import Core
import HTML
import HTTP
import Intake
import Plans
import Reports
import Safekeeping
import Store
import Wording

/// Today against a usual day, the last two weeks, and the log.
struct HomeScreen {
    static let routes = [Route(.get, "/") { try HomeScreen(visit: $0).page() }]

    let visit: Visit
    private var ledger: Ledger { visit.ledger }

    func page() throws -> Response {
        let isNew = try ledger.reports.span() == nil && ledger.words.deliverers().allSatisfy { $0.deliveredAt == nil }
        return try Page(title: tr("Today"), tab: .home, visit: visit).response {
            if visit.query["cursor"] == nil {
                try desk(showsLog: true) {
                    try overview(isNew: isNew)
                } log: {
                    try log(isNew: isNew)
                }
            } else {
                heading(tr("Older entries"), back: "/")
                try log(isNew: false)
            }
        }
    }

    @HTMLBuilder
    private func log(isNew: Bool) throws -> HTML {
        EntryRow.waitingTemplate
        try LogView(visit: visit, filter: Filter()).html(
            whenEmpty: isNew ? tr("Or tap + and type an amount.") : tr("Tap + to add what you spend."))
    }

    /// - Parameter isNew: Whether there is no entry, and no way in has worked yet.
    private func overview(isNew: Bool) throws -> HTML {
        let today = ledger.today
        let days = Array((today - 13)...today)
        let found = Dictionary(
            try ledger.reports.totalsByDay(Filter(days: (today - 13)...today)).map { ($0.day, $0.totals) }
        ) {
            $1
        }
        let totals = found[today] ?? Totals()
        let usual = try ledger.comparisons.usualDay()
        let bars = days.map { day in
            let totals = found[day] ?? Totals()
            let income = totals.income > 0 ? tr("\(visit.money(totals.income)) in") : ""
            return BarChart.Bar(
                value: totals.spent, isChosen: day == today, hasIncome: totals.income > 0,
                tick: visit.formats.tick(for: day...day, .day),
                description: ["\(visit.formats.date(day)): \(visit.money(totals.spent))", income].dotted,
                address: "/activity?period=day&on=\(day)")
        }
        let waiting = try ledger.inbox.count()
        let plan = try ledger.plans.budgeted()
        let allowance =
            plan.map { $0.left ?? 0 < 0 ? ledger.words.allowance($0) : tr("\(ledger.words.allowance($0)) this month") }
            ?? ""
        let overdue = try (plan?.dues ?? ledger.bills.dues(through: today)).filter {
            $0.day <= today && !$0.bill.isAutomatic && $0.bill.entry.direction == .out
        }
        let pictures = try AppearanceScreen.pictureAddresses(in: ledger)
        return try HTML {
            if let backdrop = pictures[.backdrop] { img(.class("backdrop"), .set("src", backdrop), .set("alt", "")) }
            heading(tr("Today")) {
                Icon.tray.link(to: InboxScreen.address, label: tr("Inbox"))
                Icon.search.link(to: ActivityView.searchAddress, label: tr("Search"))
                if let portrait = AppearanceScreen.portrait(pictures[.portrait], name: ledger.settings[.name]) {
                    a(.class("tool"), .href(AppearanceScreen.address), .label(tr("Appearance"))) { portrait }
                }
            }
            largeFigure(ledger.money(totals.spent), visit.formats)
            if isNew {
                CaptureScreen.invitation
            } else {
                p(.class("remark")) { [remark(spent: totals.spent, usual: usual), allowance].dotted }
                BarChart(
                    visit: visit, title: tr("The last 14 days"), bars: bars, usual: usual,
                    ceiling: usual.map { $0 * 3 }, isSmall: true
                ).html
            }
            missingRatesLine(totals)
            if try ledger.backups.areFailing() {
                banner(tr("Backups have been failing for days"), action: tr("See why"), to: BackupsScreen.address)
            }
            if let due = overdue.first, ledger.settings[.remindBills] == "on" {
                banner(
                    due.day < today
                        ? tr("\(due.bill.name.capitalisedFirst) is overdue")
                        : tr("\(due.bill.name.capitalisedFirst) is due today"), action: tr("Plan"),
                    to: PlanScreen.address)
            }
            for source in try ledger.sources.all() {
                if let wanted = ledger.words.attention(for: source) {
                    banner(wanted.line, action: wanted.action, to: SourceScreen.address(of: source))
                }
            }
            if waiting > 0 { banner(ledger.words.waiting(waiting), action: tr("Review"), to: InboxScreen.address) }
        }
    }

    private func remark(spent: Int, usual: Int?) -> String {
        guard let usual else { return tr("spent so far") }
        let difference = ledger.money(abs(spent - usual))
        guard difference.minorUnits >= max(difference.currency.unit, usual / 50) else { return tr("About a usual day") }
        let amount = visit.formats.roughly(difference)
        return spent < usual ? tr("\(amount) under a usual day") : tr("\(amount) over a usual day")
    }
}
