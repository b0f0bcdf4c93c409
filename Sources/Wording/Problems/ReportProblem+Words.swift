import Core
import Reports

extension ReportProblem: Worded {
    var words: String {
        switch self {
        case .backwardRange(let from, let to):
            tr("The range starts on \(from), after its end on \(to). Swap the dates.")
        case .longSearch(let limit):
            tr("The search is longer than \(limit) characters. Use fewer words.")
        case .notARateFilter(let rate):
            tr("\(rate.quoted) is not a filter on rates. Use “missing”.")
        case .notACursor(let text):
            tr("\(text.quoted) is not a cursor. Use one from an earlier reply, or none to start again.")
        }
    }
}
