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

    private static var kinds: Options {
        Options([("expense", tr("A bill")), ("income", tr("Income")), ("transfer", tr("A transfer"))])
    }

    /// The usual ones, the bill's own, and then those by the day of the week.
    private static func intervals(with own: Interval) -> Options {
        let usual = [
            Interval(1, .month), Interval(1, .week), Interval(2, .week), Interval(4, .week), Interval(2, .month),
            Interval(3, .month), Interval(6, .month), Interval(1, .year), Interval(1, .day), own, .monthEnd,
        ]
        return Options(
            (usual + MonthDay.rules.map { Interval(1, .month, on: $0) }).uniqued().map {
                ($0.description, $0.adverb.capitalisedFirst)
            })
    }

    private static func post(_ action: String, _ body: @escaping @Sendable (Bill, PlanFields, Change) throws -> Void)
        -> Route
    {
        Route(.post, "\(address)/{id}\(action)") { visit in
            var fields = visit.planFields
            // An interval that the form does not offer can be sent as a count and a unit.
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
        return try PlanScreen.subpage(
            bill.id == 0 ? tr("New bill") : bill.name.capitalisedFirst, visit, problem: problem
        ) {
            if bill.id != 0, let next { nextDate(next) }
            if let paid = try visit.ledger.bills.otherPrice(of: bill), paid.minorUnits > bill.entry.amount.minorUnits {
                form(.class("banner"), .post(to: visit.here)) {
                    span { tr("The last payment was \(visit.formats.money(paid))") }
                    button(.class("link"), .name("amount"), .value(visit.formats.typed(paid))) { tr("Use that") }
                }
            }
            editor(next: next)
            if bill.id != 0 {
                form(.class("pair"), .post(to: visit.request.path)) {
                    button(.class("button quiet"), .name("paused"), .value(String(!bill.isPaused))) {
                        bill.isPaused ? tr("Resume") : tr("Pause")
                    }
                    button(.class("button quiet"), .set("formaction", "\(visit.request.path)/remove")) { tr("Remove") }
                }
            }
        }
    }

    private func nextDate(_ day: Day) -> HTML {
        form(.class("banner"), .post(to: "\(Self.address)/\(bill.id)/pay")) {
            hidden("day", day.description)
            span {
                day < visit.ledger.today
                    ? tr("Overdue: \(visit.formats.day(day))") : tr("Due: \(visit.formats.day(day))")
            }
            button(.class("link"), .set("formaction", "\(Self.address)/\(bill.id)/skip")) { tr("Skip") }
            button(.class("link")) { bill.entry.direction == .in ? tr("Mark received") : tr("Mark paid") }
        }
    }

    private func editor(next: Day?) -> HTML {
        let sent = visit.form
        let interval = bill.dates.interval
        let categories = visit.ledger.categories.all.filter { !$0.isRetired || $0.id == bill.entry.categoryID }
        return form(
            .class("stack calm"), .post(to: visit.query.with(["done": nil]).address("\(Self.address)/\(visit.id)"))
        ) {
            operationField()
            visit.largeAmount(tr("Amount"), bill.entry.amount)
            textField(
                tr("Name"), name: "name", value: sent["name"] ?? bill.name,
                .all(.flag("required"), .placeholder(tr("Rent"))))
            Self.intervals(with: interval).field(
                tr("Comes"), name: "every", chosen: sent["every"] ?? interval.description)
            textField(tr("Next date"), name: "from", value: sent["from"] ?? next?.description, .type("date"))
            textField(
                tr("Ends, if ever"), name: "until", value: sent["until"] ?? bill.dates.last?.description, .type("date"))
            Self.kinds.field(tr("It is"), name: "kind", chosen: sent["kind"] ?? bill.entry.kind.rawValue)
            Options(categories: categories, none: tr("Let Outlay pick"))
                .field(
                    tr("Category"), name: "category",
                    chosen: sent["category"] ?? EntryEdit.reference(toCategory: bill.entry.categoryID))
            toggle(
                tr("Record it by itself on the day"), name: "auto",
                isOn: sent["auto"].map { $0 == "on" } ?? bill.isAutomatic)
            button(.class("button")) { tr("Save") }
        }
    }
}
