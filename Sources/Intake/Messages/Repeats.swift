import Core
import Entries
import SQLite
import Store

/// What the very same words, sent again, are taken for.
enum Repeat {
    /// A retry, with the answer that it gets.
    case retry(Capture)
    /// A retry or a second payment; only the user can say.
    case unsure(of: Entry)
}

private let second = 1000

/// Tells a message that is sent again from a second payment.
struct Repeats: Subject {
    let transaction: Ledger

    func repetition(of read: ReadArrival, onDevice device: Int) throws -> Repeat? {
        let report = read.sighting(onDevice: device)
        let isUnique = read.reading?.isUnrepeatable == true || read.receiptNumber?.isEmpty == false
        let booked = try bookedTwins(of: report).filter { isUnique || read.mail != nil || $0.isOnPhone(of: report) }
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
                2 * second
            } else {
                15 * second
            }
        // A forward gives the first mail's time to the minute, and not its zone.
        let perhaps =
            if read.mail?.isForward == true { Milliseconds.day } else if statesMoment {
                2 * Milliseconds.minute
            } else if read.hasOwnTime {
                Milliseconds.minute
            } else {
                3 * Milliseconds.minute
            }
        let isRetry = gap <= surely || (statesMoment && gap > perhaps)
        guard isRetry || gap <= perhaps else { return nil }
        let entry = try booked.flatMap { try ledger.entries.all(where: "number = \($0.entry.number)").first }.map(
            ledger.parts.whole)
        if let entry, !isRetry, read.isSure { return .unsure(of: entry) }
        guard let held, held.gap == gap else { return entry.map { .retry(Capture(.duplicate, entry: $0)) } }
        switch held.status {
        case .waiting: return .retry(Capture(.review, .waitingAlready))
        case .dismissed, .booked: return .retry(Capture(.ignored, .dismissedBefore))
        // A pattern made since may read what was ignored.
        case .ignored: return read.verdict.payment == nil ? .retry(try ledger.captures.unbooked(read)) : nil
        }
    }

    /// The nearest before it and after it.
    private func bookedTwins(of report: Sighting) throws -> [Sighting] {
        let same = "fingerprint = \(report.fingerprint) AND fingerprint != ''" as SQL
        return try ledger.sightings.all(where: "\(same) AND at <= \(report.at) ORDER BY at DESC LIMIT 4")
            + ledger.sightings.all(where: "\(same) AND at > \(report.at) ORDER BY at LIMIT 4")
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
}

extension Ledger {
    var repeats: Repeats { Repeats(transaction: self) }
}
