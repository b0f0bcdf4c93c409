import Core
import Testing

@testable import Statements

/// Lines and rows are kept as bytes, and must come back as they went in.
struct PackingTests {
    private static var fullRow: Statement.Row {
        var entry = Entry(id: Entry.newID(), .transfer, amount: Money(1 << 43, .gbp), day: .latest, source: .sheet)
        entry.direction = .in
        entry.charged = Currency("KWD").map { Money(-7, $0) }
        entry.time = TimeOfDay(minutes: 1439)
        entry.merchant = "Café 🥐"
        entry.descriptor = String(repeating: "long ", count: 20_000)
        entry.note = "one\ntwo\0"
        entry.groupID = "group"
        entry.pairID = "pair"
        let own = Statement.OwnFields(
            place: "Leeds", position: Position(latitude: -5, longitude: 179_000_000), converted: Money(3, .eur),
            isSplit: true, account: "Amex", debtor: "Sam")
        return Statement.Row(
            line: 2_000_000, entry: entry, category: "a", booked: .earliest - 1, mark: "b", own: own, holder: "c",
            account: "d", bankID: "e", serial: "f", balance: .min, otherDigits: "g", corrects: "h", onlyCancels: true,
            isPending: true, formerName: "i", batch: Money(.max, .usd), isEarned: true, takesBack: true)
    }

    private static let bareRow = Statement.Row(
        line: 1, entry: Entry(id: "", amount: Money(1, .eur), day: .earliest, source: .import))

    @Test func everyFieldOfARowComesBack() {
        let full = Self.fullRow
        for (one, other) in zip(Mirror(reflecting: full).children, Mirror(reflecting: Self.bareRow).children) {
            #expect("\(one.value)" != "\(other.value)", "Give \(one.label ?? "") a value here, and pack it.")
        }
        #expect(Array(Statement.Rows([Self.bareRow, full, Self.bareRow])) == [Self.bareRow, full, Self.bareRow])
    }

    @Test func rowsChangeAsAnArrayWould() {
        var array = (1...5000).map { Statement.Row(line: $0, entry: Self.bareRow.entry) }
        var rows = Statement.Rows(array)
        array[7].entry.note = "changed"
        rows[7].entry.note = "changed"
        array.removeAll { $0.line % 3 == 0 }
        rows.removeAll { $0.line % 3 == 0 }
        array.removeSubrange(3000...)
        rows.removeSubrange(3000...)
        #expect(Array(rows) == array)
    }

    @Test func cellsComeBack() {
        let cells = [["", "ÿþ", "", "🥐"], [], ["a"]]
        let lines = Line.packing(cells.map { Line.Written(number: 9, cells: $0, width: 300) })
        #expect(lines.map(\.cells) == cells)
        #expect(lines.map(\.cellCount) == [4, 0, 1])
        #expect([3, 4, nil].map { lines[0][$0] } == ["🥐", "", ""])
        #expect(lines.allSatisfy { $0.width == 300 })
    }
}
