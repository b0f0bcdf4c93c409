import Core
import Entries
import Intake
import Store

/// Invents a Londoner's spending, up to today.
struct DemoHistory {
    private let change: Change
    private let today: Day
    /// Empty for a long history, which is for measuring speed.
    private let accountIDs: [Int]
    private var random = SeededGenerator(seed: 7)

    /// - Parameter count: Makes it twenty busy years with about that many entries, for measuring speed.
    static func fill(_ ledger: Ledger, upTo count: Int?) throws {
        try ledger.change(by: .commandLine) { change in
            try change.configuring.set(.currency, to: "GBP")
            try change.configuring.set(.locale, to: "en_GB")
            try change.configuring.set(.weekStart, to: "monday")
            try change.configuring.set(.fetchRates, to: "off")
            var history = DemoHistory(
                change: change, today: ledger.today,
                accountIDs: count == nil ? try DemoPayments.addAccounts(in: change) : [])
            try history.invent(days: count == nil ? 365 : 7305, entries: count)

            for text in DemoHabit.messages {
                _ = try change.captures.take(Arrival(fields: ["text": text, "app": "Demo Bank"], in: ledger.timeZone))
            }
        }
        try ledger.change(by: .commandLine, DemoPlan.add)
        if count == nil { try ledger.change(by: .commandLine, DemoPayments.add) }
    }

    private mutating func invent(days: Int, entries: Int?) throws {
        let trip = (today - 8)...(today - 5)
        try change.rates.set(Rate("0.0754"), for: Currency(named: "SEK"), from: trip.lowerBound)
        let perDay = DemoHabit.atHome.map(\.percentOfDays).reduce(0, +)
        let busyness = entries.map { $0 * 100 * 100 / days / perDay } ?? 100
        for day in (today - days + 1)...today {
            for bill in DemoHabit.monthly where bill.day == day.parts.day { try add(bill.habit, on: day) }
            for habit in trip.contains(day) ? DemoHabit.inStockholm : DemoHabit.atHome {
                let expected = habit.percentOfDays * busyness / 100
                let isSure = day == today && habit.percentOfDays >= 35
                let times =
                    expected / 100 + (Int.random(in: 0..<100, using: &random) < expected % 100 || isSure ? 1 : 0)
                for _ in 0..<times { try add(habit, on: day, isBranch: entries != nil) }
            }
        }
    }

    /// - Parameter isBranch: Numbers the merchant, since a long history has thousands of them.
    private mutating func add(_ habit: DemoHabit, on day: Day, isBranch: Bool = false) throws {
        let price = Int.random(in: habit.price, using: &random)
        let amount = Money(price - price % habit.step, try Currency(named: habit.currency))
        var entry = Entry(habit.kind, amount: amount, day: day, source: .demo)
        entry.merchant = habit.merchants.randomElement(using: &random) ?? ""
        if isBranch { entry.merchant += " \(Int.random(in: 1...100, using: &random))" }
        entry.note = habit.notes.randomElement(using: &random) ?? ""
        entry.time = TimeOfDay(hour: habit.hour, minute: Int.random(in: 0..<60, using: &random))
        entry.categoryID = change.ledger.categories[role: habit.category]?.id
        entry.categoryChooser = .person
        entry.accountID =
            ["Coffee", "Food", "Shopping", "Travel"].contains(habit.category) ? accountIDs.last : accountIDs.first
        try change.intake.add(
            change.ledger.drafts.draft(
                entry, with: EntryEdit([.place: habit.place, .time: entry.time?.description ?? ""], notation: .exact)))
    }
}
