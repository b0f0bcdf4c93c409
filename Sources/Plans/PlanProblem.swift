import Core
import Matching

/// Why a bill, a budget or a goal was refused.
package enum PlanProblem: Sendable {
    case unnamedBill
    case endsBeforeStart
    case tooManyPastDates
    case tooManyBills(limit: Int)
    case notDue(String, day: Day?)
    case budgetForIncome(String)
    case badGoalName
    case notOneEmoji(String)
    case tooManyGoals(limit: Int)
    case noSuchPlan(PlanSort, named: String)
    case sharedName(ids: [Int])
    case notAnObject(known: [String])
    case noSuchField(String, known: [String])
    case notATruth(String, name: String)
    case noAmount
    case zeroAmount
    case alreadyABill(String)
    case owesNothing(String)
}

extension Problem {
    init(_ cause: PlanProblem, reason: Reason = .invalid) { self.init(cause: cause, reason: reason) }
}

/// What is looked up by its name.
package enum PlanSort: Sendable {
    case bill, goal, subscription
}
