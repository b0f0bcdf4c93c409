import Core
import Reports

extension Formats {
    /// `Food is up £84, mostly Wagamama`.
    package func sentence(_ difference: Difference) -> String {
        let way = difference.rise.minorUnits > 0 ? "up" : "down"
        let cause = difference.merchant.map { ", mostly \($0)" } ?? ""
        return "\(difference.category) is \(way) \(roughly(difference.rise.size))\(cause)"
    }
}

extension TransferRoute {
    /// `Lloyds → Amex`.
    package var text: String { [from, to].map { $0 ?? "Another account" }.joined(separator: " → ") }
}
