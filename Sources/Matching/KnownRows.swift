import Core

/// Finds the rows of a file that were imported before, counting equal ones.
package struct KnownRows {
    private struct Slot: Hashable {
        let day: Day
        let key: Int
    }

    /// Rows that a person merged share an entry, and are two rows all the same.
    private struct Seat: Hashable {
        let number: Int
        let origin: Int?
        let key: Int
    }

    /// For each row, the number of the entry that it came in as.
    package private(set) var numbers: [Int?]
    /// The ids of the stored rows that the file's opening balance already holds.
    package private(set) var earlier: Set<Int> = []
    /// How many stored rows the file lists again, and how many it could have.
    package private(set) var repeated = 0
    package private(set) var repeatable = 0

    private static let mostTried = 100

    /// - Parameter stored: The rows of those days that are on the file's account, or on none.
    package init(_ rows: [Sighting], span: Span?, stored: [Sighting]) {
        numbers = rows.map { _ in nil }
        guard !stored.isEmpty else { return }
        var equals: [Slot: ArraySlice<Int>] = [:]
        for (place, row) in stored.enumerated() {
            equals[Slot(day: row.entry.day, key: row.key), default: []].append(place)
        }
        if let span, let opening = span.opening?.minorUnits {
            let sameDay = stored.filter { $0.bookedDay == span.days.lowerBound && $0.balance != nil }
            if sameDay.contains(where: { $0.balance?.magnitude == opening.magnitude }) {
                earlier = Set(sameDay.map(\.id))
            }
        }
        let seats = stored.map { Seat(number: $0.entry.number, origin: $0.origin, key: $0.key) }
        var claimed = Set<Seat>()
        func claim(where fits: (_ row: Sighting, _ twin: Sighting) -> Bool) {
            for (place, row) in rows.enumerated() where numbers[place] == nil {
                let slot = Slot(day: row.entry.day, key: row.key)
                while let first = equals[slot]?.first, claimed.contains(seats[first]) {
                    equals[slot]?.removeFirst()
                }
                let twin = equals[slot]?.prefix(Self.mostTried).first {
                    !claimed.contains(seats[$0]) && fits(row, stored[$0])
                }
                guard let twin else { continue }
                claimed.insert(seats[twin])
                numbers[place] = stored[twin].entry.number
            }
        }
        let earlier = earlier
        claim { row, twin in row.mark == twin.mark && row.serial == twin.serial && row.balance == twin.balance }
        claim { row, twin in !row.isMarkedApart(from: twin) && !earlier.contains(twin.id) }
        let inSpan = Set(stored.lazy.filter { span?.days.contains($0.bookedDay) == true }.map(\.entry.number))
        repeated = claimed.count
        repeatable = inSpan.count
    }
}
