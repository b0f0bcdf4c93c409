import Core
import Plans

extension PlanProblem: Worded {
    var words: String {
        switch self {
        case .unnamedBill:
            "A bill needs a name. Give one, as in “950 rent”."
        case .endsBeforeStart:
            "The bill would end before it starts. Choose a later end."
        case .tooManyPastDates:
            "More than 2,000 of its dates have passed. Choose a later start."
        case .tooManyBills(let limit):
            "A ledger has at most \(limit) bills. Remove some first."
        case .notDue(let name, let day):
            """
            \(name.capitalisedFirst) is not due\(day.map { " on \($0)" } ?? ""). List the upcoming bills to see what \
            is.
            """
        case .budgetForIncome(let name):
            "\(name.quoted) is income. Budget for a category of spending."
        case .badGoalName:
            "A goal needs a name of 1 to 60 characters, such as Japan."
        case .notOneEmoji(let emoji):
            "\(emoji.quoted) is not one emoji. Pick a single one."
        case .tooManyGoals(let limit):
            "A ledger has at most \(limit) goals. Remove some first."
        case .noSuchPlan(let sort, let named):
            "There is no \(sort) \(named.quoted). List the \(sort)s to find it."
        case .sharedName(let ids):
            "\(ids.count) have that name. Give the id: \(ids.map(String.init).listed(with: "or"))."
        case .notAnObject(let known):
            "The body must be a JSON object with \(known.listed(with: "or"))."
        case .noSuchField(let name, let known):
            "\(name.quoted) cannot be set so. Give plain values for \(known.listed(with: "or"))."
        case .notATruth(let text, let name):
            "\(text.quoted) is no value for \(name). Use true or false."
        case .noAmount:
            "There is no amount. Type one, such as 500."
        case .zeroAmount:
            "The amount must be more than zero. Type one, such as 500."
        case .alreadyABill(let merchant):
            "\(merchant) is a bill already. Find it among the bills."
        }
    }
}
