import Core
import Merchants

/// What a bill's payments look like.
package struct ExpectedPayment: Sendable {
    /// With the bill's name as its merchant, and its amount in the main currency too.
    package var entry: Entry
    /// The merchant and the bank's own words for it, by the latest payment that the bank reported.
    package let payee: String
    package let descriptor: String

    package init(_ entry: Entry, payee: String, descriptor: String) {
        self.entry = entry
        self.payee = payee
        self.descriptor = descriptor
    }
}

extension Matcher {
    /// Higher for a surer match, and nil for none. The whole name allows the amount to vary; with less it must be exact.
    ///
    /// - Parameter entry: With its amount in the main currency too, if it is in another.
    package func likeness(of entry: Entry, to bill: ExpectedPayment) -> Int? {
        let expected = bill.entry
        var paid = entry
        let isForeign = paid.amount.currency != expected.amount.currency
        if isForeign { paid.charged = paid.charged ?? paid.converted }
        guard entry.direction == expected.direction, let percent = expected.percentDearer(paid).map(abs), percent <= 60
        else { return nil }
        let reportedName = entry.descriptor.isEmpty ? nil : merchants[entry.descriptor].name
        paid.merchant = entry.merchant.nonEmpty ?? reportedName ?? entry.note
        let reported = bill.descriptor.isEmpty ? "" : merchants[bill.descriptor].name
        let names = [expected.merchant, bill.payee, reported].map(merchants.words).filter { !$0.isEmpty }
        let isShop = ["Shopping", "Groceries"].contains(merchants[paid.merchant].category)
        if names.contains(merchants.words(of: paid.merchant)), percent <= 25 || !isShop { return 100 - percent }
        guard (entry.kind == .transfer) == (expected.kind == .transfer) else { return nil }
        let said = [paid.merchant, entry.descriptor, entry.note].flatMap(merchants.words)
        if percent <= 25, names.contains(where: { $0.allSatisfy(said.contains) }) { return 100 - percent }
        let isSameMoney = expected.isSameMoney(as: entry)
        guard isSameMoney || (percent <= 5 && isForeign) else { return nil }
        if expected.isAtSameMerchant(as: paid) { return 1 }
        guard isSameMoney, bill.payee.isEmpty, !merchants[expected.merchant].isChain else { return nil }
        let isLarge = expected.amount.minorUnits >= 50 * expected.amount.currency.unit
        let isUnfiled = entry.categoryID == nil || expected.categoryID == nil
        let isPlausible = isUnfiled ? isLarge || paid.merchant.isEmpty : entry.categoryID == expected.categoryID
        return isPlausible ? 0 : nil
    }
}
