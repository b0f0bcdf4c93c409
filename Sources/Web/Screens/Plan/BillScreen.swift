import Core
import Entries
import HTML
import HTTP
import Intake
import Plans
import Store
import Wording

/// One bill: a new one, one like an entry, or one to change, pay, skip or pause.
struct BillScreen {
    static let address = BillsScreen.address
    static let routes = [
        Route(.get, "\(address)/{id}") { try BillScreen($0).page(problem: nil) },
        post("") { try $2.planned.save($0, with: $1) },
        post("/pay") { try $2.planned.pay($0, $1) },
        post("/skip") { try $2.bills.skip($0, $1) },
        post("/remove") { try $2.bills.remove($0) },
    ]

    private static let kinds = Options([("expense", "A bill"), ("income", "Income"), ("transfer", "A transfer")])
    private static let units = Options(
        PeriodUnit.allCases.map { ($0.rawValue, "\($0.rawValue.capitalisedFirst)s") } + [
            ("month-end", "Month's last day")
        ])

    private static func post(_ action: String, _ body: @escaping @Sendable (Bill, PlanFields, Change) throws -> Void)
        -> Route
    {
        Route(.post, "\(address)/{id}\(action)") { visit in
            var fields = visit.planFields
            if let unit = visit.form["unit"] {
                fields.values["every"] = unit == "month-end" ? unit : "\(visit.form["count"] ?? "") \(unit)"
            }
            return try visit.submit(thenGoTo: visit.back ?? PlanScreen.address) {
                try body(BillScreen(visit).bill, fields, $0)
            } again: {
                try BillScreen(visit).page(problem: $0)
            }
        }
    }

    private let visit: Visit
    private let bill: Bill

    private init(_ visit: Visit) throws {
        let ledger = visit.ledger
        self.visit = visit
        bill =
            try visit.id != "new"
            ? ledger.bills.bill(named: visit.id)
            : visit.query["entry"].map { ledger.bills.bill(like: try ledger.entries.entry($0)) } ?? ledger.bills.new()
    }

    private func page(problem: Problem?) throws -> Response {
        let next = try visit.ledger.bills.nextDue(of: bill)?.day
        return try PlanScreen.subpage(bill.id == 0 ? "New bill" : bill.name.capitalisedFirst, visit, problem: problem) {
            if bill.id != 0, let next { nextDate(next) }
            if let paid = try visit.ledger.bills.otherPrice(of: bill), paid.minorUnits > bill.entry.amount.minorUnits {
                form(.class("banner"), .post(to: visit.here)) {
                    span { "The last payment was \(visit.formats.money(paid))" }
                    button(.class("link"), .name("amount"), .value(visit.formats.typed(paid))) { "Use that" }
                }
            }
            editor(next: next)
            if bill.id != 0 {
                form(.class("pair"), .post(to: visit.request.path)) {
                    button(.class("button quiet"), .name("paused"), .value(String(!bill.isPaused))) {
                        bill.isPaused ? "Resume" : "Pause"
                    }
                    button(.class("button quiet"), .set("formaction", "\(visit.request.path)/remove")) { "Remove" }
                }
            }
        }
    }

    private func nextDate(_ day: Day) -> HTML {
        form(.class("banner"), .post(to: "\(Self.address)/\(bill.id)/pay")) {
            hidden("day", day.description)
            span { "\(day < visit.ledger.today ? "Overdue" : "Due"): \(visit.formats.day(day))" }
            button(.class("link"), .set("formaction", "\(Self.address)/\(bill.id)/skip")) { "Skip" }
            button(.class("link")) { bill.entry.direction == .in ? "Mark received" : "Mark paid" }
        }
    }

    private func editor(next: Day?) -> HTML {
        let sent = visit.form
        let interval = bill.dates.interval
        let categories = visit.ledger.categories.all.filter { !$0.isRetired || $0.id == bill.entry.categoryID }
        return form(.class("stack"), .post(to: visit.query.with(["done": nil]).address("\(Self.address)/\(visit.id)")))
        {
            operationField()
            textField("Name", name: "name", value: sent["name"] ?? bill.name, .flag("required"))
            visit.amountFields("Amount", bill.entry.amount)
            div(.class("pair narrow-first")) {
                textField(
                    "Every", name: "count", value: sent["count"] ?? String(interval.count), .set("inputmode", "numeric")
                )
                Self.units.field(
                    "Days, weeks, months or years", name: "unit",
                    chosen: sent["unit"] ?? (interval.isMonthEnd ? "month-end" : interval.unit.rawValue))
            }
            div(.class("pair")) {
                textField("Next date", name: "from", value: sent["from"] ?? next?.description, .type("date"))
                textField(
                    "Ends, if ever", name: "until", value: sent["until"] ?? bill.dates.last?.description, .type("date"))
            }
            div(.class("pair")) {
                Self.kinds.field("It is", name: "kind", chosen: sent["kind"] ?? bill.entry.kind.rawValue)
                Options(categories: categories, none: "Let Outlay pick")
                    .field(
                        "Category", name: "category",
                        chosen: sent["category"] ?? EntryEdit.reference(toCategory: bill.entry.categoryID))
            }
            toggle(
                "Record it by itself on the day", name: "auto",
                isOn: sent["auto"].map { $0 == "on" } ?? bill.isAutomatic)
            button(.class("button")) { "Save" }
        }
    }
}
