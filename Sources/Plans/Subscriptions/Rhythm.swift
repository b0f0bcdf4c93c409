import Core
import SQLite

/// A run of payments to one merchant, regular in their dates and steady in their amounts.
struct Rhythm {
    struct Payment {
        let number: Int
        let day: Day
        let amount: Int
    }

    /// An interval, the gaps that count as one, and how many payments make it more than chance.
    private struct Beat {
        let interval: Interval
        let gaps: ClosedRange<Int>
        let needed: Int
    }

    let interval: Interval
    /// The latest first.
    let payments: [Payment]

    private static let beats = [
        Beat(interval: Interval(1, .week), gaps: 4...10, needed: 5),
        Beat(interval: Interval(2, .week), gaps: 11...17, needed: 4),
        Beat(interval: Interval(1, .month), gaps: 24...37, needed: 3),
        Beat(interval: Interval(2, .month), gaps: 55...67, needed: 3),
        Beat(interval: Interval(3, .month), gaps: 84...98, needed: 3),
        Beat(interval: Interval(6, .month), gaps: 173...192, needed: 2),
        Beat(interval: Interval(1, .year), gaps: 353...377, needed: 2),
    ]

    /// With no payment by this day, it has been cancelled.
    var lapsesOn: Day { payments[0].day + interval.days + min(interval.days / 2 + 3, 30) }

    /// The price before a rise in one of the last three payments.
    var earlierAmount: Int? {
        guard let index = payments.prefix(4).firstIndex(where: { $0.amount != payments[0].amount }) else { return nil }
        let old = payments[index].amount
        let new = payments[0].amount
        let wasFixed = index + 1 == payments.count || payments[index + 1].amount == old
        return old < new && wasFixed ? old : nil
    }

    /// - Parameter payments: One merchant's, in one currency, the latest first.
    static func find(in payments: [Payment]) -> [Rhythm] {
        if let whole = Rhythm(payments, isAmongOthers: false) { return [whole] }
        // A shop may sell a subscription beside its goods, or several subscriptions.
        let byAmount = Dictionary(grouping: payments, by: \.amount).values.filter { $0.count >= 2 }
        let isBusy = payments.count - byAmount.reduce(0) { $0 + $1.count } > 1 || byAmount.contains { $0.count > 2 }
        return byAmount.compactMap { Rhythm($0, isAmongOthers: isBusy) }
    }

    private init?(_ all: [Payment], isAmongOthers: Bool) {
        guard all.count >= 2 else { return nil }
        for beat in Self.beats {
            let run = Self.run(in: all, to: beat)
            let needed = isAmongOthers ? max(3, beat.needed + (beat.gaps.lowerBound < 50 ? 1 : 0)) : beat.needed
            // A short run is chance if there were other payments around it.
            guard run.count >= needed, run.count * 2 >= all.count || run.count >= needed + 3,
                Self.isSteady(run.map(\.amount))
            else { continue }
            guard run.count > 2 || all.count == 2 else { continue }
            let days = run[run.count - 1].day.distance(to: run[0].day)
            let isFourWeekly = run.count >= 4 && beat.gaps.contains(28) && abs(days - 28 * (run.count - 1)) <= 2
            interval = isFourWeekly ? Interval(4, .week) : beat.interval
            payments = run
            return
        }
        return nil
    }

    /// The latest payments that keep the beat. One in six may have been missed.
    private static func run(in payments: [Payment], to beat: Beat) -> [Payment] {
        var count = 1
        var missed = 0
        for (later, earlier) in zip(payments, payments.dropFirst()) {
            let gap = earlier.day.distance(to: later.day)
            let middle = (beat.gaps.lowerBound + beat.gaps.upperBound) / 2
            if !beat.gaps.contains(gap) {
                guard beat.gaps.contains(gap - middle), missed <= count / 6 else { break }
                missed += 1
            }
            count += 1
        }
        return Array(payments.prefix(missed * 4 > count ? 0 : count))
    }

    /// Fixed prices with the odd change, or a price that moves only as an exchange rate does.
    private static func isSteady(_ amounts: [Int]) -> Bool {
        let steps = zip(amounts, amounts.dropFirst()).map { ($0 - $1) * 1000 / $1 }
        guard steps.count > 1 else { return (0...350).contains(steps[0]) }
        let changes = steps.filter { abs($0) > 35 }
        let isMostlyFixed = steps.count { $0 == 0 } * 2 >= steps.count
        return changes.isEmpty
            || (changes.count * (isMostlyFixed ? 2 : 6) <= steps.count
                && changes.allSatisfy { (-400...600).contains($0) })
    }
}
