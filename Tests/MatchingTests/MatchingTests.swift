import Core
import Matching
import Merchants
import Testing

/// The matcher on values alone. Days are of November 2026.
@Suite struct MatchingTests {
    let matcher: Matcher

    init() {
        let accounts = [1, 2].map { id in
            var account = Account()
            account.id = id
            account.ids = [id]
            account.digits = ["100\(id)"]
            account.hasStatements = true
            return account
        }
        matcher = Matcher(accounts: AccountList(accounts), merchants: MerchantCache(), roles: [:])
    }

    func day(_ number: Int) -> Day { Day(number: 20_261_100 + number) }

    func report(_ way: Sighting.Way, _ pence: Int, on number: Int, account: Int = 1) -> Sighting {
        var entry = Entry(amount: Money(pence, .gbp), day: day(number), source: way == .statement ? .import : .capture)
        entry.descriptor = "Harbour Tram"
        entry.accountID = account
        return Sighting(way, entry: entry, at: number * 86_400_000)
    }

    func decide(rows: [Sighting], messages: [Sighting]) -> [Decision?] {
        matcher.decide(rows, among: messages.map { Candidate($0.entry, sightings: [$0]) })
    }

    @Test func rowsThatAreBookedLateTakeTheOldestFaresAndLeaveTheLatest() {
        let decisions = decide(
            rows: (4...8).map { report(.statement, 280, on: $0) },
            messages: (1...7).map { report(.message, 280, on: $0) })
        #expect(decisions.map { $0?.candidate } == [0, 1, 2, 3, 4])
    }

    @Test func aRowSaysWhyItJoinsAndNeverJoinsAnotherAccount() {
        let messages = [
            report(.message, 280, on: 3), report(.message, 3600, on: 3), report(.message, 990, on: 3, account: 2),
        ]
        let rows = [280, 4140, 990].map { report(.statement, $0, on: 4) }
        #expect(decide(rows: rows, messages: messages).map { $0?.reason } == [.sameAccountAndName, .settled, nil])
    }

    @Test func anEntryIsTheSameInWhicheverOrderItsReportsCame() {
        let reports = [report(.message, 3600, on: 3), report(.statement, 4140, on: 5)]
        for sightings in [reports, reports.reversed()] {
            let entry = Entry(composedOf: sightings, accounts: AccountList([]))
            #expect(entry?.amount == Money(4140, .gbp))
            #expect(entry?.day == day(3))
        }
    }

    @Test func statementsThatOverlapLeaveNoGap() {
        func span(_ days: ClosedRange<Int>, from opening: Int, to closing: Int) -> Span {
            var span = Span(days: day(days.lowerBound)...day(days.upperBound))
            span.opening = Money(opening, .gbp)
            span.closing = Money(closing, .gbp)
            return span
        }
        let apart = [span(1...10, from: 900, to: 700), span(20...30, from: 400, to: 100)]
        #expect(Agreement(spans: apart, disputed: nil).gaps.map(\.amount.minorUnits) == [-300])
        #expect(Agreement(spans: apart + [span(8...22, from: 750, to: 380)], disputed: nil).day == day(30))
    }
}
