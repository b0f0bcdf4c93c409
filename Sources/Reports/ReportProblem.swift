import Core

/// Why a filter was refused.
package enum ReportProblem: Sendable {
    case backwardRange(from: Day, to: Day)
    case longSearch(limit: Int)
    case notARateFilter(String)
    case notACursor(String)
}

extension Problem {
    init(_ cause: ReportProblem, reason: Reason = .invalid) { self.init(cause: cause, reason: reason) }
}
