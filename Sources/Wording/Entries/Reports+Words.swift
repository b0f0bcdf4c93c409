import Core
import Entries
import Reports
import Store

extension Words {
    /// `Food is up £84, mostly Wagamama`.
    package func sentence(_ difference: Difference) -> String {
        let name = title(ofCategory: difference.filter.categoryID)
        let amount = formats.roughly(difference.rise.size)
        let whole = difference.rise.minorUnits > 0 ? tr("\(name) is up \(amount)") : tr("\(name) is down \(amount)")
        return difference.merchant.map { tr("\(whole), mostly \($0)") } ?? whole
    }

    package func title(ofCategory id: Int?) -> String { ledger.categories[id]?.title ?? tr("Uncategorised") }

    package func title(of group: Report.Group, by grouping: Grouping) -> String {
        let filter = group.filter
        return switch grouping {
        case .category: title(ofCategory: filter.categoryID)
        case .merchant where filter.merchant?.isEmpty != false: tr("No merchant")
        case .account where filter.accountIDs == []: tr("No account")
        case .person where filter.payer?.person == nil: tr("Nobody in particular")
        case .town where filter.town == "", .country where filter.country == "": tr("No place")
        default: group.key
        }
    }
}

extension Formats {
    /// `£48 more`, `£31 less`, or `as usual` for nothing.
    package func rise(_ money: Money) -> String {
        guard !money.isZero else { return tr("as usual") }
        return money.minorUnits > 0 ? tr("\(roughly(money)) more") : tr("\(roughly(money.size)) less")
    }
}

extension TransferRoute {
    /// `Lloyds → Amex`.
    package var text: String { [from, to].map { $0 ?? tr("Another account") }.joined(separator: " → ") }
}
