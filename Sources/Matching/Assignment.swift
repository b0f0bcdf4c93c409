import Core

/// Gives a file's rows their entries together, the surest pairs first, so that no row takes its neighbour's.
struct Assignment {
    private struct Slot: Hashable {
        let day: Day
        let units: Int
    }

    /// What has been decided so far.
    private struct State {
        var decisions: [Decision?]
        var isClaimed: [Bool]
        var slots: [Slot: ArraySlice<Int>] = [:]

        mutating func give(_ candidate: Int, to row: Int, because reason: Reason) {
            decisions[row] = Decision(candidate: candidate, reason: reason)
            isClaimed[candidate] = true
        }

        mutating func free(in slot: Slot) -> ArraySlice<Int> {
            while let first = slots[slot]?.first, isClaimed[first] { slots[slot]?.removeFirst() }
            return slots[slot]?.prefix(Assignment.mostTried) ?? []
        }
    }

    let rows: [Sighting]
    let candidates: [Candidate]
    let matcher: Matcher

    /// No more of one day's entries are tried for a row, so that the work grows with the file and not with its square.
    private static let mostTried = 100
    /// Under these stand all of a day's entries that may yet change their amount, and the bills that may be paid on it.
    private static let anyAmount = 0
    private static let bills = -1
    private static let exactReasons: [Reason] = [.sameAccountAndName, .sameName, .sameAccount, .sameAmount]

    func decisions() -> [Decision?] {
        var state = start()
        pairByReference(&state)
        let inOrder = rows.indices.sorted { (rows[$0].entry.day, $0) < (rows[$1].entry.day, $1) }
        let amounts = Set(state.slots.keys.lazy.map(\.units))
        let withEquals = inOrder.filter { units(of: rows[$0].entry).contains(where: amounts.contains) }
        state = pairEqualAmounts(withEquals, from: state)
        pairNearest(inOrder, lags: 0...0, in: &state, as: [.bill]) { _ in [Self.bills] }
        let lags = -Matcher.daysTypedLate...Matcher.daysHeld
        pairNearest(withEquals, lags: lags, in: &state, as: [.deleted, .settled], slots: units)
        guard amounts.contains(Self.anyAmount) else { return state.decisions }
        for reasons in [[Reason.settled], [.nearMiss, .vanished]] {
            pairNearest(inOrder, lags: lags, in: &state, as: reasons) { units(of: $0) + [Self.anyAmount] }
        }
        return state.decisions
    }

    private func units(of entry: Entry) -> [Int] { [entry.amount, entry.charged].compactMap { $0?.minorUnits } }

    private func start() -> State {
        var state = State(decisions: rows.map { _ in nil }, isClaimed: candidates.map { _ in false })
        let account = matcher.accounts.current(rows.first?.entry.accountID)
        for (place, candidate) in candidates.enumerated() {
            if let posting = candidate.posting {
                for day in posting.days { state.slots[Slot(day: day, units: Self.bills), default: []].append(place) }
                continue
            }
            let isListedHere = candidate.rows.contains { row in
                matcher.accounts.current(row.entry.accountID) == account
                    && matcher.file?.days.contains(row.bookedDay) == true
            }
            let mayChange = !candidate.entry.isDeleted && (!candidate.isListed || isListedHere)
            let amounts = units(of: candidate.entry) + candidate.sightings.flatMap { units(of: $0.entry) }
            for units in Set(amounts + (mayChange ? [Self.anyAmount] : [])) {
                state.slots[Slot(day: candidate.entry.day, units: units), default: []].append(place)
            }
        }
        return state
    }

    /// An id counts only if no other row has it, here or in the ledger.
    private func pairByReference(_ state: inout State) {
        var stored: [Int: Set<Int>] = [:]
        for (place, candidate) in candidates.enumerated() {
            for row in candidate.rows where row.reference != 0 { stored[row.reference, default: []].insert(place) }
        }
        guard !stored.isEmpty else { return }
        let given = Dictionary(grouping: rows.indices) {
            rows[$0].replaces != 0 ? rows[$0].replaces : rows[$0].reference
        }
        for (reference, places) in given where places.count == 1 {
            guard let found = stored[reference], found.count == 1, let candidate = found.first,
                !state.isClaimed[candidate], let reason = matcher.reason(rows[places[0]], isOf: candidates[candidate]),
                reason == .sameReference || reason == .deleted
            else { continue }
            state.give(candidate, to: places[0], because: reason)
        }
    }

    /// Where a file gives the day of purchase, a fare takes its own day's entry. Where it gives the day of booking,
    /// the oldest row takes the oldest entry, which leaves the latest ones for the next file.
    private func pairEqualAmounts(_ open: [Int], from start: State) -> State {
        func paired(by passes: [ClosedRange<Int>]) -> State {
            var state = start
            for reason in Self.exactReasons {
                for lags in passes { pairOldest(open, lags: lags, in: &state, as: reason) }
            }
            return state
        }
        let booked = 0...Matcher.daysToBook
        let typedLate = -Matcher.daysTypedLate...(-1)
        let byPurchase = paired(by: [0...0, booked, typedLate])
        let pairs = open.compactMap { row in byPurchase.decisions[row].map { (row, $0.candidate) } }
        let onTheDay = pairs.count { rows[$0].entry.day == candidates[$1].entry.day }
        guard onTheDay < pairs.count || pairs.count < open.count else { return byPurchase }
        let byBooking = paired(by: [booked, typedLate])
        let pairsAsMany = pairs.count >= open.count { byBooking.decisions[$0] != nil }
        // A daily fare finds an entry on its day whichever the file gives, so only amounts that come once can tell.
        let uses = Dictionary(open.map { (rows[$0].entry.amount, 1) }, uniquingKeysWith: +)
        let telling = pairs.filter { uses[rows[$0.0].entry.amount] == 1 }
        let tellingOnTheDay = telling.count { rows[$0].entry.day == candidates[$1].entry.day }
        let givesPurchaseDays = telling.isEmpty ? onTheDay == pairs.count : tellingOnTheDay * 5 >= telling.count * 4
        return pairsAsMany && givesPurchaseDays ? byPurchase : byBooking
    }

    private func pairOldest(_ open: [Int], lags: ClosedRange<Int>, in state: inout State, as reason: Reason) {
        for row in open where state.decisions[row] == nil {
            search: for lag in lags.reversed() {
                for units in units(of: rows[row].entry) {
                    for candidate in state.free(in: Slot(day: rows[row].entry.day - lag, units: units))
                    where !state.isClaimed[candidate]
                        && matcher.reason(rows[row], isOf: candidates[candidate]) == reason
                    {
                        state.give(candidate, to: row, because: reason)
                        break search
                    }
                }
            }
        }
    }

    /// Of all the pairs with those reasons, the ones nearest in amount and day go first.
    private func pairNearest(
        _ open: [Int], lags: ClosedRange<Int>, in state: inout State, as reasons: [Reason], slots: (Entry) -> [Int]
    ) {
        var pairs: [(reason: Reason, distance: Int, row: Int, candidate: Int)] = []
        for row in open where state.decisions[row] == nil {
            let report = rows[row]
            let amounts = slots(rows[row].entry)
            for lag in lags {
                for units in amounts {
                    for place in state.free(in: Slot(day: report.entry.day - lag, units: units))
                    where !state.isClaimed[place] {
                        guard let reason = matcher.reason(report, isOf: candidates[place]), reasons.contains(reason)
                        else { continue }
                        pairs.append((reason, distance(from: report, to: candidates[place]), row, place))
                    }
                }
            }
        }
        for pair in pairs.sorted(by: <) where state.decisions[pair.row] == nil && !state.isClaimed[pair.candidate] {
            state.give(pair.candidate, to: pair.row, because: pair.reason)
        }
    }

    private func distance(from row: Sighting, to candidate: Candidate) -> Int {
        let days = abs(candidate.entry.day.distance(to: row.entry.day))
        guard candidate.posting == nil else { return matcher.distance(from: row, to: candidate) * 100 + days }
        let isNamed = matcher.isAlike(row.entry, candidate) == true
        return abs(candidate.entry.percentDearer(row.entry) ?? 0) + 3 * days + (isNamed ? 0 : 1000)
    }
}
