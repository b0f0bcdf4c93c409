import Core
import Plans

extension PlanProblem: Worded {
    var words: String {
        switch self {
        case .unnamedBill:
            tr("A bill needs a name. Give one, as in “950 rent”.")
        case .endsBeforeStart:
            tr("The bill would end before it starts. Choose a later end.")
        case .tooManyPastDates:
            tr("More than 2,000 of its dates have passed. Choose a later start.")
        case .tooManyBills(let limit):
            tr("A ledger has at most \(limit) bills. Remove some first.")
        case .notDue(let name, let day):
            tr(
                """
                \(name.capitalisedFirst) is not due\(day.map { tr(" on \($0)") } ?? ""). List the upcoming bills to see what \
                is.
                """)
        case .budgetForIncome(let name):
            tr("\(name.quoted) is income. Budget for a category of spending.")
        case .badGoalName:
            tr("A goal needs a name of 1 to 60 characters, such as Japan.")
        case .notOneEmoji(let emoji):
            tr("\(emoji.quoted) is not one emoji. Pick a single one.")
        case .tooManyGoals(let limit):
            tr("A ledger has at most \(limit) goals. Remove some first.")
        case .noSuchPlan(let sort, let named):
            tr("There is no \(sort) \(named.quoted). List the \(sort)s to find it.")
        case .sharedName(let ids):
            tr("\(ids.count) have that name. Give the id: \(ids.map(String.init).listed(with: "or")).")
        case .notAnObject(let known):
            tr("The body must be a JSON object with \(known.listed(with: "or")).")
        case .noSuchField(let name, let known):
            tr("\(name.quoted) cannot be set so. Give plain values for \(known.listed(with: "or")).")
        case .notATruth(let text, let name):
            tr("\(text.quoted) is no value for \(name). Use true or false.")
        case .noAmount:
            tr("There is no amount. Type one, such as 500.")
        case .zeroAmount:
            tr("The amount must be more than zero. Type one, such as 500.")
        case .owesNothing(let name):
            tr("\(name.quoted) owes nothing. List what is owed to find the name.")
        case .alreadyABill(let merchant):
            tr("\(merchant) is a bill already. Find it among the bills.")
        }
    }
}
