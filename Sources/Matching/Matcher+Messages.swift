import Core
import Merchants

/// Reports that come at the time of paying: messages, taps and what people type.
extension Matcher {
    private static let minutesTypedApart = 30

    func reason(message: Sighting, isOf candidate: Candidate) -> Reason? {
        let earlier = candidate.messages
        guard earlier.isEmpty else {
            let reason = reason(message: message, follows: earlier, of: candidate)
            // Deleting a hold says nothing of its charge.
            return !candidate.entry.isDeleted || reason == .sameMoment || reason == .sameReference ? reason : nil
        }
        if let row = candidate.rows.last {
            // Only a message that was held up can be of a row that is here already.
            return row.at > message.at ? reason(row: row, isOfLate: message) : nil
        }
        return candidate.isTyped ? reason(typed: candidate.entry, isAtMomentOf: message.entry) : nil
    }

    func reason(typed: Sighting, isOf candidate: Candidate) -> Reason? {
        guard !candidate.isTyped else { return nil }
        if !candidate.messages.isEmpty {
            let reasons = candidate.messages.compactMap { reason(typed: typed.entry, isAtMomentOf: $0.entry) }
            return reasons.min()
        }
        guard let row = candidate.rows.last, typed.entry.day <= row.entry.day, typed.entry.isSameMoney(as: row.entry)
        else { return nil }
        return reason(row: row, isOfLate: typed)
    }

    /// The answer that the row would have got, had the other report come first.
    private func reason(row: Sighting, isOfLate report: Sighting) -> Reason? {
        reason(row: row, isOf: Candidate(report.entry, sightings: [report]))
    }

    private func reason(typed: Entry, isAtMomentOf message: Entry) -> Reason? {
        guard typed.isSameMoney(as: message), typed.day == message.day else { return nil }
        let isAlike = isAlike(typed, message)
        // What is typed on a later day has no time to tell it from another payment there.
        guard let one = typed.time, let other = message.time else { return isAlike == true ? .typedOtherwise : nil }
        guard abs(one.minutes - other.minutes) <= Self.minutesTypedApart, isAlike != false else { return nil }
        if Parties.meansPaidInCash(typed.note) { return .typedOtherwise }
        if isAlike == true { return .sameMoment }
        guard !areOtherTrades(typed, message) else { return nil }
        let isUnexplained = !typed.note.isEmpty && typed.categoryID == nil && typed.merchant.isEmpty
        return isUnexplained ? .typedOtherwise : .sameMoment
    }

    private func reason(message: Sighting, follows earlier: [Sighting], of candidate: Candidate) -> Reason? {
        let isSameMoney = earlier.contains { $0.entry.isSameMoney(as: message.entry) }
        let isAlike = isAlike(message.entry, candidate)
        if message.reference != 0, let referenced = earlier.first(where: { $0.reference != 0 }) {
            // A mandate's number may stand in every message of one sort.
            let isShared = referenced.reference == message.reference && referenced.wording != message.wording
            if isShared, isSameMoney, abs(referenced.at - message.at) <= 3 * Milliseconds.day { return .sameReference }
        }
        if isAlike == true, isHoldAndCharge(message, earlier, isSameMoney: isSameMoney) { return .settled }
        let isNear = earlier.contains { abs($0.at - message.at) <= Self.minutesApart * Milliseconds.minute }
        guard isSameMoney, isNear, isAlike != false else { return nil }
        let reasons = earlier.map { reason(message: message, beside: $0) }
        return reasons.contains(nil) ? nil : reasons.compactMap(\.self).min()
    }

    private func isHoldAndCharge(_ message: Sighting, _ earlier: [Sighting], isSameMoney: Bool) -> Bool {
        earlier.allSatisfy { other in
            let (hold, charge) = message.hints.contains(.hold) ? (message, other) : (other, message)
            let one = accounts.current(hold.entry.accountID)
            let two = accounts.current(charge.entry.accountID)
            let isOneAccount = one != nil && one == two
            let mayBeOneAccount = isSameMoney && (one == nil || two == nil)
            let areHoldAndCharge = hold.hints.contains(.hold) && !charge.hints.contains(.hold)
            return areHoldAndCharge && (isOneAccount || mayBeOneAccount)
                && (0...Self.daysHeld * Milliseconds.day).contains(charge.at - hold.at)
        }
    }

    /// Whether two messages of the same money and moment can be of one payment, by where each came from.
    private func reason(message: Sighting, beside other: Sighting) -> Reason? {
        let gap = abs(message.at - other.at)
        let isOnePhone = message.isOnPhone(of: other)
        if message.app == other.app, isOnePhone {
            // An app reports a payment once, unless another sort of message follows at once, as "settled" does.
            let isFollowUp = message.wording != other.wording && (message.app.isEmpty || gap <= Milliseconds.minute)
            guard isFollowUp else { return nil }
        }
        let one = accounts[message.entry.accountID]
        let two = accounts[other.entry.accountID]
        guard let one, let two, !one.isWallet, !two.isWallet else {
            if isOnePhone || [message, other].contains(where: { $0.hints.contains(.carried) }) { return .sameMoment }
            // A wallet on one phone, and a bank on another.
            let banks = [one, two].compactMap(\.self).filter { !$0.isWallet }
            guard let bank = banks.first else { return nil }
            let phones = [message, other].compactMap(\.entry.deviceID)
            guard bank.otherDeviceIDs.isDisjoint(with: phones) else { return nil }
            return bank.deviceIDs.isSuperset(of: phones) ? .sameMoment : .otherSource
        }
        let isMirrored =
            message.fingerprint == other.fingerprint && !one.sharedIDs.isDisjoint(with: two.ids)
            && !two.sharedIDs.isDisjoint(with: one.ids)
        if one.id == two.id || isMirrored { return .sameMoment }
        guard one.digits.isEmpty || two.digits.isEmpty, isOnePhone else { return nil }
        let banks = [one, two].map { Parties.bank(in: $0.bank, isAppName: true) }
        if one.bank == two.bank || one.bank.isEmpty || two.bank.isEmpty { return .sameMoment }
        return banks.contains(nil) && gap <= Milliseconds.minute ? .otherSource : nil
    }
}

extension Sighting {
    /// The command line is no phone of its own, and neither is a device that was not recorded.
    package func isOnPhone(of other: Sighting) -> Bool {
        guard let one = entry.deviceID, let two = other.entry.deviceID, one > 0, two > 0 else { return true }
        return one == two
    }
}
