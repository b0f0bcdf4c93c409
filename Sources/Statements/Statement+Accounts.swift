import Core

extension Statement {
    /// The rows of one account, and what the file says of it.
    package struct Part: Sendable {
        /// In capitals, with no spaces; empty if the file gives none. Some digits may be hidden.
        package let number: String
        package let holder: String
        /// Words around the rows that may name the bank.
        package let title: String
        /// Places in `rows`.
        package let rows: [Int]
        package let spans: [Span]

        package var days: Period { spans[0].days.lowerBound...spans[spans.count - 1].days.upperBound }
        package var digits: String { Statement.lastDigits(of: number) }
        package var isNumberWhole: Bool { number.count >= 6 && !number.contains("*") }
    }

    /// What a file says of an account outside its rows.
    struct Heading {
        var holder = ""
        var title = ""
        var first: Day?
        var last: Day?
        /// Signed, in minor units.
        var opening: Int?
        var closing: Int?
    }

    /// One part for each account, in the order they appear. A person's own list is all one.
    package var parts: [Part] {
        let groups = Dictionary(grouping: rows.indices) { isPersonal ? "" : rows[$0].account }
        return groups.sorted { $0.value[0] < $1.value[0] }.map { number, places in
            let heading = headings[number] ?? Heading()
            return Part(
                number: number, holder: heading.holder.nonEmpty ?? rows[places[0]].holder, title: heading.title,
                rows: places,
                spans: Balances(of: places, in: rows, heading: heading).spans)
        }
    }

    /// An account's or card's number in the form that `Part` has; empty if the text is none.
    static func accountNumber(_ written: String) -> String {
        // A spreadsheet may have taken it for a figure.
        let whole =
            [".0", ",0", ".00", ",00"].first(where: written.hasSuffix).map { written.dropLast($0.count) }
            ?? written[...]
        let joined = whole.uppercased().filter { !$0.isWhitespace && !"-'.,".contains($0) }
        let plain = joined.replacing("XX", with: "**").replacing("•", with: "*")
        let isNumber = plain.isASCIIWord(allowing: "*/")
        return isNumber && plain.count <= 40 && plain.count(where: \.isNumber) >= 4 ? plain : ""
    }

    package static func lastDigits(of number: String) -> String { String(number.filter(\.isNumber).suffix(4)) }

    /// Takes out the rows that a later row of the file corrects, and those that only cancel one.
    mutating func dropCorrectedRows() {
        guard rows.rarities.hasCorrection else { return }
        let corrections = rows.filter { !$0.corrects.isEmpty }
        cancelled = corrections.map { Cancellation(account: $0.account, id: $0.corrects) }
        let count = rows.count
        let gone = Set(cancelled)
        rows.removeAll { $0.onlyCancels || gone.contains(Cancellation(account: $0.account, id: $0.bankID)) }
        unbooked += count - rows.count
    }
}
