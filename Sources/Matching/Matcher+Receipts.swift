import Core

/// Shops' receipts, which know the shop and what was bought, but not the account.
extension Matcher {

    func reason(receipt: Sighting, isOf candidate: Candidate) -> Reason? {
        let earlier = candidate.sightings.filter { $0.way == .receipt }
        // A shop sends one receipt for each payment, but its processor may send another.
        let others = earlier.filter { $0.app == receipt.app }.nonEmpty ?? candidate.sightings
        let reason = others.compactMap { self.reason(receipt: receipt, beside: $0) }.min()
        return reason.flatMap { heedingDeletion($0, of: candidate) }
    }

    func heedingDeletion(_ reason: Reason, of candidate: Candidate) -> Reason? {
        guard candidate.entry.isDeleted else { return reason }
        return reason <= .sameName ? .deleted : nil
    }

    /// The same whichever of the two came first.
    func reason(receipt: Sighting, beside other: Sighting) -> Reason? {
        let lag = receipt.entry.day.distance(to: other.entry.day)
        // Many shops charge when they ship, and banks book later still.
        let lags =
            other.way == .typed ? -1...1 : -Self.daysTypedLate...(other.way.isRow ? Self.daysHeld : Self.daysToBook)
        guard other.way != .receipt else { return reason(receipt: receipt, follows: other) }
        guard lags.contains(lag) else { return nil }
        // The bank may know only the platform that sent the receipt.
        var platform = receipt.entry
        platform.merchant = receipt.app.prefix { $0 != "<" }.trimmed
        let isPlatforms = !platform.merchant.isEmpty && isAlike(platform, other.entry) == true
        let isAlike = isPlatforms ? true : isAlike(receipt.entry, other.entry)
        guard receipt.isSameMoney(as: other) else {
            return isAlike == true && lag <= Self.daysToBook ? reason(receipt: receipt, differsFrom: other) : nil
        }
        guard lag <= Self.daysToBook else { return isAlike == true ? .settled : nil }
        let namesProcessor = merchants.bank(in: other.entry.descriptor)?.isWallet == true
        if isAlike == true || shareRareWord(receipt.entry, other.entry) { return .sameName }
        if isAlike == nil || namesProcessor { return areOtherTrades(receipt.entry, other.entry) ? nil : .sameAmount }
        guard !areOtherShops(receipt.entry, other.entry), !areOtherTrades(receipt.entry, other.entry) else {
            return nil
        }
        // A shop may trade under one name and bank under another.
        let isAtOnce = other.way.isMessage && abs(receipt.at - other.at) <= Self.minutesApart * Milliseconds.minute
        if isAtOnce { return .sameAmount }
        return other.way.isRow ? .nearMiss : .resemblesReceipt
    }

    private func reason(receipt: Sighting, differsFrom other: Sighting) -> Reason? {
        guard other.way != .typed else { return nil }
        let percent = receipt.entry.percentDearer(other.entry)
        let isForeign = receipt.entry.amount.currency != other.entry.amount.currency
        if isForeign, let percent, abs(percent) <= Self.percentOffRate { return .settled }
        guard percent.map((0...Self.percentTipped).contains) ?? isForeign,
            other.way.isRow || receipt.entry.day == other.entry.day
        else { return nil }
        return other.way.isRow ? .nearMiss : .resemblesReceipt
    }

    private func reason(receipt: Sighting, follows other: Sighting) -> Reason? {
        guard receipt.isSameMoney(as: other) else { return nil }
        let gap = abs(receipt.at - other.at)
        guard receipt.app == other.app else {
            return isAlike(receipt.entry, other.entry) == true && gap <= Milliseconds.day ? .sameName : nil
        }
        if receipt.reference != 0, other.reference != 0 {
            return receipt.reference == other.reference ? .sameReference : nil
        }
        // An order's confirmation, and then the receipt for its payment.
        return receipt.wording != other.wording && gap <= Self.minutesApart * Milliseconds.minute ? .sameMoment : nil
    }
}
