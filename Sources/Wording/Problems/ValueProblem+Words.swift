import Core
import Safekeeping

extension ValueProblem: Worded {
    var words: String {
        switch self {
        case .notAChoice(let name, let of, let choices):
            tr(
                """
                \(name.quoted) is not \((of as? any Choice.Type)?.noun ?? tr("a choice")). Use \
                \(choices.listed(with: "or")).
                """)
        case .notACurrency(let code):
            tr("\(code.quoted) is not a currency. Use a three-letter ISO code such as EUR.")
        case .notAnISODay(let text):
            tr("\(text.quoted) is not a date. Write it as year-month-day, such as 2026-12-21.")
        case .noSuchDay(let text, let because):
            tr("\(text.quoted) is not a calendar date: \(because.words). Choose another day.")
        case .notAnEntryID(let text):
            tr("\(text.quoted) is not an entry id. Use a UUID, such as \(Entry.newID()).")
        case .brokenJSON(let detail):
            tr("The JSON is broken: \(detail.oneLine) Mend it and try again.")
        case .deepJSON(let limit):
            tr("The JSON is nested more than \(limit) deep. Send a flatter document.")
        case .unreadableJSONValue:
            tr("The JSON holds a number or a string that cannot be read. Mend it and try again.")
        case .tooExact(let figure, let currency):
            tr(
                """
                \(figure.quoted) is too exact: \(currency) has \(currency.decimals == 0 ? tr("no") : "\(currency.decimals)") \
                decimals. Round it.
                """)
        case .notADecimal(let text):
            tr("\(text.quoted) is not an amount. Write a positive decimal such as 4.50.")
        case .amountTooLarge(let most):
            tr("That amount is too large. The most is \(most.decimalText) \(most.currency).")
        case .totalTooLarge:
            tr("The total is too large to work out. Choose fewer entries.")
        case .notARate(let text):
            tr("\(text.quoted) is not a rate. Write a positive number such as 0.0754, or 1/30.")
        case .tooLargeConverted(let money, let currency):
            tr("\(money.decimalText) \(money.currency) is too large in \(currency). Check the amount and the rate.")
        case .notAnInterval(let written):
            tr(
                "\(written.quoted) is no interval. Use day, week, month, year, month-end, last-working-day, second-tuesday, or a count as in “2 weeks”."
            )
        case .notATimeOfDay(let text):
            tr("\(text.quoted) is not a time. Write hours and minutes, such as 14:05.")
        }
    }
}

extension Day.Flaw {
    fileprivate var words: String {
        switch self {
        case .year: tr("the year must be from \(Day.years.lowerBound) to \(Day.years.upperBound)")
        case .month: tr("a year has 12 months")
        case .day(let most): tr("that month has \(most) days")
        }
    }
}
