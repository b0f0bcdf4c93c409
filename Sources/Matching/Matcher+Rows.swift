import Core
import Merchants

/// Rows of statements and of people's own lists.
extension Matcher {
    static let percentTipped = 30
    static let percentOffRate = 5
    /// Two formats of one account can give a row its day of purchase, of booking or of value.
    private static let daysBetweenFormats = 3

    func reason(row: Sighting, isOf candidate: Candidate) -> Reason? {
        let lag = candidate.entry.day.distance(to: row.entry.day)
        // An entry takes one row from each file.
        guard !candidate.sightings.contains(where: { $0.importID != nil && $0.importID == row.importID }) else {
            return nil
        }
        let listed = candidate.rows.filter {
            $0.layout == row.layout || ($0.way == .statement && row.way == .statement)
        }
        let reason =
            listed.isEmpty
            ? reason(row: row, confirms: candidate, lag: lag) : reason(row: row, repeats: listed, of: candidate)
        guard candidate.entry.isDeleted else { return reason }
        let isNamedAgain = reason != .sameAmount && reason != .sameAccount && candidate.entry.isSameMoney(as: row.entry)
        return reason?.isSure == true && isNamedAgain ? .deleted : nil
    }

    /// For a payment that no bank has listed yet.
    private func reason(row: Sighting, confirms candidate: Candidate, lag: Int) -> Reason? {
        let entry = candidate.entry
        let relation = relation(of: row, to: candidate)
        let daysEarly = candidate.isTyped || candidate.isListed ? Self.daysTypedLate : 1
        guard relation != .different, lag >= -daysEarly, lag <= Self.daysHeld else { return nil }
        let isSameMoney = entry.isSameMoney(as: row.entry) || candidate.sightings.contains { $0.isSameMoney(as: row) }
        if row.way == .statement, candidate.isTypedAsCash {
            return isSameMoney && lag <= Self.daysToBook ? .nearMiss : nil
        }
        let isAlike = isThroughWallet(row, candidate) ? true : isAlike(row.entry, candidate)
        guard lag <= Self.daysToBook else {
            let isLate = relation == .same && isAlike == true && (isSameMoney || candidate.isHold)
            return isLate ? .settled : nil
        }
        guard isSameMoney else { return reason(row: row, changes: candidate, relation: relation, isAlike: isAlike) }
        if isAlike == true { return relation == .same ? .sameAccountAndName : .sameName }
        if relation == .same { return .sameAccount }
        let agreesOnKind = (entry.kind == .transfer) == (row.entry.kind == .transfer)
        if isAlike == nil, agreesOnKind, row.way == .statement || lag == 0 {
            return areOtherTrades(entry, row.entry) ? .nearMiss : .sameAmount
        }
        let isTypedOtherwise = candidate.rows.isEmpty && entry.descriptor.isEmpty && entry.groupID == nil
        return row.way == .statement && isTypedOtherwise && abs(lag) <= 1 ? .nearMiss : nil
    }

    /// Only a bank reports a payment at another amount than the one that the user knows.
    private func reason(row: Sighting, changes candidate: Candidate, relation: Relation, isAlike: Bool?) -> Reason? {
        let entry = candidate.entry
        guard row.way == .statement, candidate.rows.isEmpty else { return nil }
        let percent = entry.percentDearer(row.entry)
        let isForeign = entry.amount.currency != row.entry.amount.currency
        let isAtRate = isForeign && percent.map { abs($0) <= Self.percentOffRate } == true
        if isAtRate, isAlike == true || (relation == .same && !areOtherShops(entry, row.entry)) { return .settled }
        let isNamed = isAlike == true || (relation == .same && shareRareWord(entry, row.entry))
        guard isNamed, entry.day <= row.entry.day else { return nil }
        let isTipped = percent.map { (isForeign ? -15 : 0)...Self.percentTipped ~= $0 } ?? true
        guard relation == .same else {
            let areTwoCards = [row.entry, entry].allSatisfy {
                accounts[$0.accountID].map { !$0.deviceIDs.isEmpty } == true
            }
            return isTipped && entry.groupID == nil && !areTwoCards ? .nearMiss : nil
        }
        // By now a row of the very amount would have come.
        let isOverdue =
            file.map { $0.days.contains(entry.day) && $0.days.contains(entry.day + Self.daysToBook - 1) } ?? false
        return isTipped || candidate.isHold || isOverdue ? .settled : nil
    }

    /// For a payment that a bank has listed already.
    private func reason(row: Sighting, repeats listed: [Sighting], of candidate: Candidate) -> Reason? {
        let own = listed.filter { isOnOneAccount(row, $0) }
        guard let other = own.last(where: { $0.layout == row.layout }) ?? own.last else {
            return listed.count == 1 && isWalletAndBank(row, listed[0]) ? .sameName : nil
        }
        if other.hints.contains(.pending) { return reason(row: row, replacesPending: other, of: candidate) }
        if row.replaces != 0, row.replaces == other.reference { return .sameReference }
        guard row.serial == other.serial || row.serial == 0 || other.serial == 0,
            file?.earlierRows.contains(other.id) != true
        else { return nil }
        let isSameMoney = other.isSameMoney(as: row)
        let isAlike = isAlike(row.entry, candidate) == true
        let days = abs(other.entry.day.distance(to: row.entry.day))
        let isSameDay = days == 0 || row.booked == other.entry.day || other.booked == row.entry.day
        guard other.layout == row.layout else {
            let isOneAccount = other.entry.accountID != nil && days <= Self.daysBetweenFormats
            guard isSameMoney, isSameDay || isOneAccount else { return nil }
            return if isAlike {
                .sameAccountAndName
            } else if isOneAccount && !areOtherShops(row.entry, other.entry) {
                .sameAccount
            } else {
                nil
            }
        }
        // An id alone is no evidence: some banks number each file's rows afresh.
        let isCovered = file?.days.contains(other.bookedDay) == true && days <= Self.daysHeld
        if row.reference != 0, row.reference == other.reference, isCovered, isAlike || isSameMoney {
            return .sameReference
        }
        guard isAlike else { return nil }
        if isSameMoney, isSameDay { return row.isMarkedApart(from: other) ? nil : .sameAccountAndName }
        return isCovered ? reason(row: row, replacesVanished: other) : nil
    }

    /// A booked row may differ from its pending one in its id, its day, its words and its amount.
    private func reason(row: Sighting, replacesPending other: Sighting, of candidate: Candidate) -> Reason? {
        let lag = other.entry.day.distance(to: row.entry.day)
        guard (-Self.daysTypedLate...Self.daysHeld).contains(lag) else { return nil }
        let isSameMoney = other.isSameMoney(as: row)
        let isAlike = isAlike(row.entry, candidate) == true
        let hasSameID = row.reference != 0 && row.reference == other.reference
        if hasSameID, isAlike || isSameMoney { return .sameReference }
        guard !row.hints.contains(.pending) else {
            return isSameMoney && isAlike && lag == 0 ? .sameAccountAndName : nil
        }
        if isAlike { return isSameMoney ? .sameAccountAndName : .settled }
        return isSameMoney && lag <= Self.daysToBook && !areOtherShops(row.entry, other.entry) ? .sameAccount : nil
    }

    private func reason(row: Sighting, replacesVanished other: Sighting) -> Reason? {
        guard let file, row.way == .statement,
            (0...Self.daysToBook).contains(other.entry.day.distance(to: row.entry.day))
        else { return nil }
        if Parties.meansHold(other.entry.descriptor), !Parties.meansHold(row.entry.descriptor) { return .settled }
        let isInside = other.bookedDay > file.days.lowerBound
        let isReworded = other.entry.descriptor != row.entry.descriptor
        return other.isSameMoney(as: row) && isInside && (isReworded || file.repeatsMostRows) ? .vanished : nil
    }

    /// A row from before accounts were known may be of any.
    private func isOnOneAccount(_ row: Sighting, _ other: Sighting) -> Bool {
        let one = accounts.current(row.entry.accountID)
        let two = accounts.current(other.entry.accountID)
        return one == nil || two == nil || one == two
    }

    /// A wallet's own file names the shop, and the bank's names the wallet.
    private func isWalletAndBank(_ row: Sighting, _ other: Sighting) -> Bool {
        guard row.isSameMoney(as: other), row.hints.contains(.viaWallet) != other.hints.contains(.viaWallet) else {
            return false
        }
        let (bank, wallet) = row.hints.contains(.viaWallet) ? (row, other) : (other, row)
        // A card's own statement is no wallet's, whatever else was bought through one.
        let account = accounts[wallet.entry.accountID]
        guard account?.isWallet == true || account?.deviceIDs.isEmpty != false,
            (-1...Self.daysToBook).contains(wallet.entry.day.distance(to: bank.entry.day))
        else { return false }
        return isAlike(bank.entry, wallet.entry) == true || names(walletOf: wallet, in: bank)
    }

    private func isThroughWallet(_ row: Sighting, _ candidate: Candidate) -> Bool {
        row.hints.contains(.viaWallet)
            && candidate.sightings.contains {
                $0.entry.amount == candidate.entry.amount && names(walletOf: $0, in: row)
            }
            && (candidate.entry.isSameMoney(as: row.entry)
                || candidate.entry.amount.currency != row.entry.amount.currency)
    }

    private func names(walletOf report: Sighting, in row: Sighting) -> Bool {
        guard let wallet = accounts[report.entry.accountID], wallet.isWallet else { return false }
        return merchants.bank(in: row.entry.descriptor)?.name == wallet.bank
    }

    func relation(of row: Sighting, to candidate: Candidate) -> Relation {
        guard let own = accounts[row.entry.accountID] else { return .unknown }
        let others = candidate.sightings.compactMap { accounts[$0.entry.accountID] }
        if others.contains(where: { $0.id == own.id || !own.sharedIDs.isDisjoint(with: $0.ids) }) { return .same }
        let isElsewhere = others.contains { other in
            let isKnownApart = other.hasStatements || file?.choice.apart.contains(other.id) == true
            return isKnownApart && !other.isWallet && !own.isWallet
        }
        let isFromOtherPhone = candidate.messages.contains {
            $0.entry.deviceID.map(own.otherDeviceIDs.contains) == true
        }
        return isElsewhere || isFromOtherPhone ? .different : .unknown
    }
}

extension Sighting {
    func isSameMoney(as other: Sighting) -> Bool { entry.isSameMoney(as: other.entry) }

    /// Whether the bank itself tells two equal rows apart.
    func isMarkedApart(from other: Sighting) -> Bool {
        func differ(_ one: Int, _ two: Int) -> Bool { one != 0 && two != 0 && one != two }
        return layout == other.layout && (differ(mark, other.mark) || differ(serial, other.serial))
    }
}
