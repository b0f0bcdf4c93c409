import Core
import Entries
import HTML
import HTTP
import Intake
import Plans
import Store
import Wording

/// One savings goal, and the way to put money in or take it out.
enum GoalScreen {
    static let address = "/plan/goals"
    static let routes = [
        Route(.get, "\(address)/{id}") { try page($0, problem: nil) },
        post("") { visit, change in try change.goals.save(goal(visit), with: visit.planFields) },
        post("/remove") { visit, change in try change.goals.remove(visit.ledger.goals.goal(named: visit.id)) },
        post("/move") { visit, change in
            let fields = PlanFields(["amount": visit.form["moved"] ?? ""], notation: .typed)
            try change.planned.move(
                fields, for: visit.ledger.goals.goal(named: visit.id), takingOut: visit.form["way"] == "out",
                source: .app)
        },
    ]

    /// `£180 a month to Jun`, or `of £3,000`.
    static func pace(of goal: Goal, _ visit: Visit) -> String {
        let formats = visit.formats
        guard let monthly = goal.monthly, let day = goal.day else {
            return tr("of \(formats.briefly(goal.target.map(visit.ledger.money) ?? goal.set))")
        }
        let end =
            visit.ledger.today.distance(to: day) < 335 ? formats.month(of: day, short: true) : String(day.parts.year)
        let amount = formats.roughly(visit.ledger.money(monthly))
        return day < visit.ledger.today ? tr("\(amount) to go") : tr("\(amount) a month to \(end)")
    }

    private static func post(_ action: String, _ body: @escaping @Sendable (Visit, Change) throws -> Void) -> Route {
        Route(.post, "\(address)/{id}\(action)") { visit in
            try visit.submit(thenGoTo: PlanScreen.address) {
                try body(visit, $0)
            } again: {
                try page(visit, problem: $0)
            }
        }
    }

    private static func goal(_ visit: Visit) throws -> Goal? {
        visit.id == "new" ? nil : try visit.ledger.goals.goal(named: visit.id)
    }

    private static func page(_ visit: Visit, problem: Problem?) throws -> Response {
        let goal = try goal(visit)
        let sent = visit.form
        let here = "\(address)/\(visit.id)"
        return try PlanScreen.subpage(goal?.name ?? tr("New goal"), visit, problem: problem) {
            if let goal, let saved = goal.saved {
                div(.class("allowance")) {
                    largeFigure(visit.ledger.money(saved), visit.formats, suffix: tr("saved"))
                    p(.class("remark")) { pace(of: goal, visit) }
                    shareBar(saved, of: goal.target ?? 0, colour: "accent", height: 12)
                }
                form(.class("stack calm"), .post(to: "\(here)/move")) {
                    operationField()
                    textField(
                        tr("Amount to move"), name: "moved", value: sent["moved"],
                        .all(.set("inputmode", "decimal"), .placeholder("0"), .flag("required")))
                    div(.class("pair")) {
                        button(.class("button")) { tr("Put in") }
                        button(.class("button quiet"), .name("way"), .value("out")) { tr("Take out") }
                    }
                }
            }
            form(.class("stack calm", goal == nil ? nil : "apart"), .post(to: here)) {
                operationField()
                if goal == nil {
                    visit.largeAmount(tr("Target"), nil)
                } else {
                    textField(
                        tr("Target"), name: "amount", value: sent["amount"] ?? goal.map { visit.formats.typed($0.set) },
                        .set("inputmode", "decimal"))
                }
                textField(
                    tr("Name"), name: "name", value: sent["name"] ?? goal?.name,
                    .all(.flag("required"), .placeholder(tr("A trip, a rainy day"))))
                textField(tr("Emoji"), name: "emoji", value: sent["emoji"] ?? goal?.emoji, .placeholder("🎯"))
                textField(
                    tr("By, if it matters"), name: "until", value: sent["until"] ?? goal?.day?.description,
                    .type("date"))
                div(.class(goal == nil ? "lone-button" : "pair")) {
                    button(.class("button", goal == nil ? nil : "quiet")) { tr("Save") }
                    if goal != nil {
                        button(.class("button quiet"), .set("formaction", "\(here)/remove")) { tr("Remove") }
                    }
                }
            }
        }
    }
}
