import Core
import HTML
import HTTP
import Intake
import Plans
import Store
import Wording

/// What is left to spend, and the bills, budgets and goals behind that figure.
struct PlanScreen {
    static let address = "/plan"
    static let routes = [
        Route(.get, address) { try PlanScreen(visit: $0, plan: $0.ledger.plans.current()).page() },
        Route(.get, "\(address)/new") { visit in try subpage(tr("Add to your plan"), visit) { choices } },
        Route(.post, "\(address)/reminders/{id}/dismiss") { visit in
            try visit.submit(thenGoTo: address) { try $0.reminders.dismiss(visit.id) }
        },
    ]

    @HTMLBuilder
    private static var choices: HTML {
        iconRow(
            .chart, tr("A budget"), detail: tr("For the month, or for a category"), to: "\(BudgetScreen.address)/new")
        iconRow(
            .calendar, tr("A bill or regular income"), detail: tr("Rent, a subscription, your salary"),
            to: "\(BillScreen.address)/new")
        iconRow(
            .coins, tr("A savings goal"), detail: tr("Something to put money aside for"),
            to: "\(GoalScreen.address)/new")
    }

    let visit: Visit
    let plan: Plan
    private var ledger: Ledger { visit.ledger }

    static func subpage(
        _ title: String, _ visit: Visit, problem: Problem? = nil, @HTMLBuilder content: () throws -> HTML
    ) throws -> Response {
        try Page(title: title, tab: .plan, visit: visit, status: problem?.status ?? 200).subpage(
            back: address, problem: problem, content)
    }

    private func page() throws -> Response {
        let found = try ledger.subscriptions.all()
        let hasBills = try !ledger.bills.all().isEmpty
        return try Page(title: tr("Plan"), tab: .plan, visit: visit).response {
            heading(tr("Plan")) { Icon.plus.link(to: "\(Self.address)/new", label: tr("Add to your plan")) }
            if plan.budgets.isEmpty, plan.goals.isEmpty, !hasBills {
                p(.class("aside")) { tr("Set a budget, and Outlay tells you what you can spend each day.") }
                Self.choices
            } else {
                figure
            }
            if plan.unconverted > 0 {
                banner(
                    tr("Leaves out \(plan.unconverted) with no rate"), action: tr("Set rate"),
                    to: CurrenciesScreen.address)
            }
            // A bill's reminder would only repeat its row.
            for reminder in try ledger.reminders.all(plan) where !reminder.key.hasPrefix("bill") { row(reminder) }
            if hasBills || !found.isEmpty { try comingUp(offering: found.first { !$0.isTracked }) }
            if plan.budgets.contains(where: { $0.category != nil }) { h2(.class("part")) { tr("Budgets") } }
            for budget in plan.budgets where budget.category != nil { row(budget) }
            if !plan.goals.isEmpty { h2(.class("part")) { tr("Savings") } }
            for goal in plan.goals { row(goal) }
            try DebtScreen.section(visit)
        }
    }

    @HTMLBuilder
    private var figure: HTML {
        if let left = plan.left, let budget = plan.whole, let amount = budget.amount {
            let taken = [
                plan.billsToCome > 0 ? tr("\(visit.money(plan.billsToCome)) of bills to come") : nil,
                plan.savings > 0 ? tr("\(visit.formats.roughly(ledger.money(plan.savings))) for savings") : nil,
            ].compactMap(\.self)
            let days = plan.daysLeft.counted("day")
            let pace =
                left < 0
                ? tr("With \(days) to go")
                : tr("\(visit.formats.atMost(ledger.money(plan.perDay ?? 0))) a day for \(days)")
            a(.class("allowance"), .href("\(BudgetScreen.address)/month")) {
                largeFigure(
                    ledger.money(abs(left)), visit.formats,
                    suffix: left >= 0 ? tr("left") : Self.lack(of: plan))
                p(.class("remark")) { taken.isEmpty ? pace : tr("\(pace), after \(taken.listed())") }
                shareBar(amount - left, of: amount, colour: left < 0 ? "over" : "accent", height: 12, mark: monthGone)
            }
        } else {
            if plan.billsToCome > 0 {
                largeFigure(ledger.money(plan.billsToCome), visit.formats)
                p(.class("remark")) { tr("of bills to come this month") }
            }
            if plan.whole == nil {
                banner(
                    tr("See what you can spend each day"), action: tr("Set budget"), to: "\(BudgetScreen.address)/month"
                )
            }
        }
    }

    private var monthGone: Double { Double(plan.month.count - plan.daysLeft + 1) / Double(plan.month.count) }

    private func comingUp(offering offer: Subscription?) throws -> HTML {
        let dues = plan.daysLeft > 10 ? plan.dues : try ledger.bills.dues(through: ledger.today + 10)
        var seen = Set<Int>()
        return try HTML {
            h2(.class("part")) {
                tr("Coming up")
                a(.href(BillsScreen.address)) { tr("All bills") }
            }
            for due in dues.filter({ seen.insert($0.bill.id).inserted }).prefix(8) {
                try BillsScreen.row(due.bill, due: due.day, visit)
            }
            if let offer { BillsScreen.offer(offer, visit) }
        }
    }

    private func row(_ reminder: Reminder) -> HTML {
        form(.class("banner"), .post(to: "\(Self.address)/reminders/\(reminder.key)/dismiss"), .flag("data-in-place")) {
            span { visit.ledger.words.text(of: reminder) }
            button(.class("tool"), .label(tr("Dismiss"))) { Icon.close.html }
        }
    }

    private func row(_ budget: Budget) -> HTML {
        let amount = budget.amount ?? 0
        let left = (budget.amount ?? 0) - budget.spent
        let remainder = left < 0 ? tr("\(visit.money(-left)) over") : tr("\(visit.money(left)) left")
        return progressRow(
            budget.name, detail: tr("of \(visit.formats.briefly(budget.amount.map(ledger.money) ?? budget.set))"),
            tile: tile(budget.category),
            bar: shareBar(
                budget.spent, of: amount, colour: left < 0 ? "over" : (budget.category?.colour ?? .grey).rawValue,
                mark: monthGone),
            figure: budget.amount == nil ? tr("no rate") : remainder,
            to: "\(BudgetScreen.address)/\(budget.category?.id ?? 0)")
    }

    private func row(_ goal: Goal) -> HTML {
        progressRow(
            goal.name, detail: GoalScreen.pace(of: goal, visit),
            tile: span(.class("tile blue"), .decorative) { goal.emoji },
            bar: shareBar(goal.saved ?? 0, of: goal.target ?? 0, colour: "blue"),
            figure: goal.saved.map { visit.formats.briefly(ledger.money($0)) } ?? tr("no rate"),
            to: "\(GoalScreen.address)/\(goal.id)")
    }

    private func progressRow(_ name: String, detail: String, tile: HTML, bar: HTML, figure: String, to address: String)
        -> HTML
    {
        a(.class("row progress"), .href(address)) {
            tile
            span(.class("lines")) {
                span {
                    name + " "
                    small { detail }
                }
                bar
            }
            span(.class("amounts")) { figure }
        }
    }

    private static func lack(of plan: Plan) -> String { plan.isOverspent ? tr("over") : tr("short") }
}

extension Visit {
    /// What a plan's form sent.
    var planFields: PlanFields { PlanFields(Dictionary(form.pairs.map { ($0, $1) }) { $1 }, notation: .typed) }

    /// A form's one large figure, with its currency beside it, as on Add.
    func largeAmount(_ title: String, _ money: Money?, isCurrencyFixed: Bool = false) -> HTML {
        let code = form["currency"] ?? (money?.currency ?? ledger.settings.currency).code
        let typed = form["amount"] ?? money.flatMap { $0.isZero ? nil : formats.typed($0) }
        return div(.class("typed large")) {
            input(
                .name("amount"), .value(typed), .label(title), .placeholder("0"), .set("inputmode", "decimal"),
                .set("maxlength", 40), .set("size", max(3, typed?.count ?? 0)), .set("autocomplete", "off"),
                .flag("required"))
            if isCurrencyFixed {
                span(.class("muted")) { code }
            } else {
                label(.class("picker currency")) {
                    span(.decorative) { code }
                    select(.name("currency"), .label(tr("Currency"))) { Options.currencies.html(chosen: code) }
                }
            }
        }
    }
}
