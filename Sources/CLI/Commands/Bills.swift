import Core
import Entries
import Intake
import Plans
import Store
import Wording

extension Command {
    static let bills = Command(
        name: "bills", summary: "Keep bills and regular income, and find subscriptions",
        usage: [
            "bills", "bills add PHRASE [--every INTERVAL] [--from DAY] [--until DAY] [--auto]",
            "bills add --entry ID [OPTIONS]",
            "bills upcoming [--to DAY]", "bills edit BILL OPTIONS", "bills pay BILL [--on DAY] [--amount AMOUNT]",
            "bills skip BILL [--on DAY]", "bills pause|resume|remove BILL", "bills found",
            "bills track|dismiss SUBSCRIPTION",
        ],
        options: [
            Option(
                "every", "INTERVAL",
                "day, week, month (unless told), year, month-end, last-working-day, second-tuesday, or as in \"2 weeks\""
            ),
            Option("from", "DAY", "Its first date (today unless told)"), Option("until", "DAY", "No date after this"),
            Option("auto", nil, "It posts itself"), Option("manual", nil, "It waits to be marked paid"),
            Option("entry", "ID", "Make it like this entry"), Option("name", "NAME", "What to call it"),
            Option("amount", "AMOUNT", "What it costs"), Option("currency", "CODE", "The currency it is paid in"),
            Option("category", "NAME", "Its category"), Option("kind", "KIND", "expense, income or transfer"),
            Option("to", "DAY", "List dates up to this one (31 days ahead unless told)"),
            Option("on", "DAY", "Which of its dates (the first open one unless told)"),
        ],
        details: """
            As in: outlay bills add "950 rent" --every month --from 2027-01-31 --auto
            A BILL is its name or its id. The server posts automatic bills; without one, run `outlay sync`.
            """
    ) { invocation in
        let action = try invocation.action(among: [
            "list", "add", "upcoming", "edit", "pay", "skip", "pause", "resume", "remove", "found", "track", "dismiss",
        ])
        switch action {
        case "list", "upcoming", "found":
            try invocation.expect(afterAction: true)
            try invocation.read(
                ["list": invocation.listBills, "found": invocation.listSubscriptions][action] ?? invocation.listDues)
        case "add":
            let phrase = invocation.words.dropFirst().joined(separator: " ")
            guard phrase.isEmpty == invocation.has("entry") else {
                throw UsageError("Say what the bill is, as in: outlay bills add \"950 rent\"")
            }
            try invocation.change { change in
                let own = EntryEdit(invocation["currency"].map { [.currency: $0] } ?? [:], notation: .typed)
                let entry = try phrase.nonEmpty.map {
                    try change.ledger.drafts.draft(phrase: $0, fields: own, source: .bill).entry
                }
                return try change.ledger.bills.json(
                    change.planned.save(change.ledger.bills.new(entry), with: invocation.billFields))
            }
        case "track", "dismiss":
            let name = try invocation.expect("SUBSCRIPTION", afterAction: true)[0]
            try invocation.change { change in
                if action == "track" {
                    return try change.ledger.bills.json(
                        change.subscriptions.track(change.ledger.subscriptions.subscription(named: name)))
                }
                try change.subscriptions.dismiss(change.ledger.subscriptions.subscription(named: name))
                return nil
            }
        default:
            let name = try invocation.expect("BILL", afterAction: true)[0]
            try invocation.change {
                try perform(action, on: $0.ledger.bills.bill(named: name), fields: invocation.billFields, in: $0)
            }
        }
    }

    private static func perform(_ action: String, on bill: Bill, fields given: PlanFields, in change: Change) throws
        -> JSON?
    {
        var fields = given
        switch action {
        case "pay": return change.ledger.entries.json(try change.planned.pay(bill, fields))
        case "skip": try change.bills.skip(bill, fields)
        case "remove": try change.bills.remove(bill)
        default:
            if action != "edit" { fields.values["paused"] = String(action == "pause") }
            return try change.ledger.bills.json(change.planned.save(bill, with: fields))
        }
        return nil
    }
}

extension Invocation {
    func planFields(_ names: [String]) -> PlanFields {
        PlanFields(Dictionary(names.compactMap { name in self[name].map { (name, $0) } }) { $1 }, notation: .typed)
    }

    fileprivate var billFields: PlanFields {
        var fields = planFields(Bill.fields)
        fields.values["auto"] =
            if has("auto") {
                "true"
            } else if has("manual") {
                "false"
            } else {
                nil
            }
        fields.values["day"] = self["on"]
        return fields
    }

    fileprivate func listBills(in ledger: Ledger) throws {
        let bills = try ledger.bills.all()
        let formats = ledger.formats
        try show(
            bills.map { bill in
                let next =
                    try ledger.bills.nextDue(of: bill).map { "next \(formats.date($0.day))" }
                    ?? (bill.isPaused ? "paused" : "ended")
                let paid = try ledger.bills.otherPrice(of: bill).map { "last paid \(formats.money($0))" } ?? ""
                return [
                    .figure(String(bill.id), .muted), Cell(bill.name),
                    .figure(formats.signed(bill.entry.amount, bill.entry.direction)),
                    Cell(
                        [bill.dates.interval.adverb, next, bill.isAutomatic ? "posts itself" : "", paid].dotted, .muted),
                ]
            }, orElse: "There are no bills. Try: outlay bills add \"950 rent\" --every month",
            json: .array(bills.map(ledger.bills.json)))
    }

    fileprivate func listDues(in ledger: Ledger) throws {
        let start = try self["from"].map(Day.init(iso:)) ?? .earliest
        let end = try self["to"].map(Day.init(iso:)) ?? ledger.today + 31
        let dues = try ledger.bills.dues(through: end).filter { $0.day >= start }
        show(
            dues.map {
                [
                    Cell(ledger.formats.day($0.day)), Cell($0.bill.name),
                    .figure(ledger.formats.signed($0.bill.entry.amount, $0.bill.entry.direction)),
                    Cell($0.day < ledger.today ? "overdue" : "", .red),
                ]
            }, orElse: "Nothing is due by \(ledger.formats.date(end)).", json: .array(dues.map(ledger.bills.json)))
    }

    fileprivate func listSubscriptions(in ledger: Ledger) throws {
        let found = try ledger.subscriptions.all()
        let formats = ledger.formats
        let rows: [[Cell]] = found.map {
            let notes = [
                $0.interval.adverb, $0.was.map { "was \(formats.money($0))" } ?? "", $0.isTracked ? "tracked" : "",
                $0.isBill ? "a bill" : "",
            ]
            return [
                .figure(String($0.id), .muted), Cell($0.latest.merchant), .figure(formats.money($0.latest.amount)),
                Cell(notes.dotted, .muted),
            ]
        }
        let total: [Cell] = [
            "", Cell("Subscriptions, a year", .bold),
            .figure(formats.money(try ledger.subscriptions.yearlyCost(of: found)), .bold),
        ]
        show(
            rows.isEmpty ? [] : rows + [total], orElse: "No regular payments were found.",
            json: .array(found.map(ledger.subscriptions.json)))
    }
}
