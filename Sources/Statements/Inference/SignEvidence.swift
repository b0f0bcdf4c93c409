import Core
import Merchants

/// Decides whether a table writes spending as negative, as accounts do, or as positive, as many cards do.
struct SignEvidence {
    struct Sample {
        let amount: Int
        let written: String
        let text: String
        /// What a column of types or directions says of it.
        let stated: Entry.Direction?
    }

    let samples: [Sample]
    let isCard: Bool
    /// Whether a person keeps this list, as in a spreadsheet of expenses.
    let isPersonal: Bool
    /// Whether the amounts come from a pair of columns, or move a balance as an account's do.
    let isLikelyAccount: Bool
    let context: StatementContext

    func isSpendingPositive() throws -> Bool {
        if let given = context.options[.spending] { return given == "positive" }
        let positives = samples.filter { $0.amount > 0 }
        guard let example = positives.first else { return false }
        let stated = samples.compactMap { sample in sample.stated.map { ($0 == .out) == (sample.amount > 0) } }
        if stated.count * 2 >= samples.count, Set(stated).count == 1 { return stated[0] }

        let votes = samples.prefix(80).map(vote)
        let forPositive = votes.filter { $0 > 0 }.reduce(0, +)
        let forNegative = -votes.filter { $0 < 0 }.reduce(0, +)
        let isMostlyPositive = positives.count * 2 > samples.count
        if forNegative > 0, forNegative >= forPositive { return false }
        let leadNeeded = if !isMostlyPositive { 3 } else if isLikelyAccount { 2 } else { 1 }
        if forPositive >= 2 * forNegative + leadNeeded { return true }
        if isLikelyAccount || positives.count * 3 <= samples.count * 2 { return false }
        if isCard || isPersonal { return true }
        let readings = [
            Question.Reading(answer: "positive", meaning: .direction(.out)),
            Question.Reading(answer: "negative", meaning: .direction(.in)),
        ]
        let question = Question(option: .spending, example: example.written, purpose: example.text, readings: readings)
        return try context.ask(question) == "positive"
    }

    /// Above zero if the row says that spending is positive; shops are paid, and wages and refunds received.
    private func vote(_ sample: Sample) -> Int {
        let words = Words(sample.text)
        let sign = sample.amount.signum()
        if words.has(.refund) || words.has(.salary) { return -sign }
        if let stated = sample.stated { return stated == .out ? sign : -sign }
        if words.has(.repayment) {
            return samples.count(where: { $0.amount.signum() == sign }) * 2 <= samples.count ? -sign : 0
        }
        return Merchant(descriptor: sample.text).category == nil ? 0 : sign
    }
}
