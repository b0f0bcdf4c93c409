/// Why some text or figure is no value.
package enum ValueProblem: Sendable {
    case notAChoice(String, of: Any.Type, choices: [String])
    case notACurrency(String)
    case notAnISODay(String)
    case noSuchDay(String, because: Day.Flaw)
    case notAnEntryID(String)
    case brokenJSON(detail: String)
    case deepJSON(limit: Int)
    case unreadableJSONValue
    case tooExact(String, currency: Currency)
    case notADecimal(String)
    case amountTooLarge(most: Money)
    case totalTooLarge
    case notARate(String)
    case tooLargeConverted(Money, currency: Currency)
    case notAnInterval(String)
    case notATimeOfDay(String)
}

extension Problem {
    init(_ cause: ValueProblem, reason: Reason = .invalid) { self.init(cause: cause, reason: reason) }
}
