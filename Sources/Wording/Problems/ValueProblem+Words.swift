import Core
import Safekeeping

extension ValueProblem: Worded {
    var words: String {
        switch self {
        case .notAChoice(let name, let of, let choices):
            """
            \(name.quoted) is not \((of as? any Choice.Type)?.noun ?? "a choice"). Use \
            \(choices.listed(with: "or")).
            """
        case .notACurrency(let code):
            "\(code.quoted) is not a currency. Use a three-letter ISO code such as EUR."
        case .notAnISODay(let text):
            "\(text.quoted) is not a date. Write it as year-month-day, such as 2026-12-21."
        case .noSuchDay(let text, let because):
            "\(text.quoted) is not a calendar date: \(because.words). Choose another day."
        case .notAnEntryID(let text):
            "\(text.quoted) is not an entry id. Use a UUID, such as \(Entry.newID())."
        case .brokenJSON(let detail):
            "The JSON is broken: \(detail.oneLine) Mend it and try again."
        case .deepJSON(let limit):
            "The JSON is nested more than \(limit) deep. Send a flatter document."
        case .unreadableJSONValue:
            "The JSON holds a number or a string that cannot be read. Mend it and try again."
        case .tooExact(let figure, let currency):
            """
            \(figure.quoted) is too exact: \(currency) has \(currency.decimals == 0 ? "no" : "\(currency.decimals)") \
            decimals. Round it.
            """
        case .notADecimal(let text):
            "\(text.quoted) is not an amount. Write a positive decimal such as 4.50."
        case .amountTooLarge(let most):
            "That amount is too large. The most is \(most.decimalText) \(most.currency)."
        case .totalTooLarge:
            "The total is too large to work out. Choose fewer entries."
        case .notARate(let text):
            "\(text.quoted) is not a rate. Write a positive number such as 0.0754, or 1/30."
        case .tooLargeConverted(let money, let currency):
            "\(money.decimalText) \(money.currency) is too large in \(currency). Check the amount and the rate."
        case .notAnInterval(let written):
            "\(written.quoted) is no interval. Use day, week, month, year, month-end, or a count as in “2 weeks”."
        case .notATimeOfDay(let text):
            "\(text.quoted) is not a time. Write hours and minutes, such as 14:05."
        }
    }
}

extension Day.Flaw {
    fileprivate var words: String {
        switch self {
        case .year: "the year must be from \(Day.years.lowerBound) to \(Day.years.upperBound)"
        case .month: "a year has 12 months"
        case .day(let most): "that month has \(most) days"
        }
    }
}
