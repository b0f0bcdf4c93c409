import Core
import Foundation
import Matching
import SQLite

/// What the very same words, sent again, are taken for.
enum Repeat {
    /// A retry, with the answer that it gets.
    case retry(Capture)
    /// A retry or a second payment; only the user can say.
    case unsure(of: Entry)
}

extension Ledger {
    private static let second = 1000

    func repetition(of read: ReadArrival, onDevice device: Int) throws -> Repeat? {
        let report = read.sighting(onDevice: device)
        let isUnique = read.reading?.isUnrepeatable == true
        let booked = try bookedTwins(of: report).filter { isUnique || $0.isOnPhone(of: report) }
            .min { abs($0.at - report.at) < abs($1.at - report.at) }
        let held = try heldTwin(of: report)
        let bookedGap = booked.map { abs($0.at - report.at) }
        guard let gap = [bookedGap, held?.gap].compactMap(\.self).min() else { return nil }

        // With no time of its own, a retry can only be known by coming soon after.
        let statesMoment = read.reading?.statesItsMoment == true
        let surely =
            if isUnique {
                12 * 60 * Milliseconds.minute
            } else if read.hasOwnTime {
                2 * Self.second
            } else {
                15 * Self.second
            }
        let perhaps =
            if statesMoment {
                2 * Milliseconds.minute
            } else if read.hasOwnTime {
                Milliseconds.minute
            } else {
                3 * Milliseconds.minute
            }
        let isRetry = gap <= surely || (statesMoment && gap > perhaps)
        guard isRetry || gap <= perhaps else { return nil }
        let entry = try booked.flatMap { try entries(where: "number = \($0.entry.number)").first }.map(whole)
        if let entry, !isRetry, read.isSure { return .unsure(of: entry) }
        guard let held, held.gap == gap else { return entry.map { .retry(self.booked(.duplicate, $0)) } }
        switch held.status {
        case .waiting: return .retry(Capture(.review, message: "Already in the Inbox"))
        case .dismissed, .booked: return .retry(Capture(.ignored, message: "Ignored: you dismissed it before"))
        // A pattern made since may read what was ignored.
        case .ignored: return read.verdict.payment == nil ? .retry(try unbooked(read)) : nil
        }
    }

    /// The nearest before it and after it.
    private func bookedTwins(of report: Sighting) throws -> [Sighting] {
        let same = "fingerprint = \(report.fingerprint) AND fingerprint != ''" as SQL
        return try sightings(where: "\(same) AND at <= \(report.at) ORDER BY at DESC LIMIT 4")
            + sightings(where: "\(same) AND at > \(report.at) ORDER BY at LIMIT 4")
    }

    private func heldTwin(of report: Sighting) throws -> (status: HeldMessage.Status, gap: Int)? {
        let sides: [SQL] = ["sent_at <= \(report.at) ORDER BY sent_at DESC", "sent_at > \(report.at) ORDER BY sent_at"]
        let nearest = try sides.compactMap { side in
            try database.first(
                """
                SELECT status, abs(sent_at - \(report.at)) FROM message
                WHERE fingerprint = \(report.fingerprint) AND +status != 'booked' AND \(side) LIMIT 1
                """
            ) { (status: try $0.choice(0) as HeldMessage.Status, gap: $0.int(1)) }
        }
        return nearest.min { $0.gap < $1.gap }
    }

    /// The tap that Wallet reported with no amount, now that the bank has given one.
    func tapAwaitingAmount(for entry: Entry, at moment: Int) throws -> HeldMessage? {
        guard try database.exists("SELECT 1 FROM message WHERE status = 'waiting'") else { return nil }
        let reach = Matcher.minutesApart * Milliseconds.minute
        let taps = try messages(
            where: """
                id IN (SELECT id FROM message WHERE status = 'waiting' ORDER BY received_at DESC LIMIT 10)
                AND app = \(ReadArrival.wallet) AND abs(sent_at - \(moment)) <= \(reach)
                """)
        return taps.first { $0.guess.amount.isZero && $0.guess.merchant.nonEmpty?.folded == entry.merchant.folded }
    }
}
