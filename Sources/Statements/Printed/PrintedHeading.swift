import Core

/// The line that names a printed table's columns.
struct PrintedHeading {
    struct Column {
        let place: PrintedWord
        let role: Role
    }

    let columns: [Column]
    /// How many lines it takes.
    let lineCount: Int

    private static let moneyRoles: [Role] = [.balance, .foreignAmount, .debit, .credit, .charged, .net, .amount]

    /// Nil unless the first line, perhaps with the next, names a date and money and holds neither.
    init?(_ lines: ArraySlice<PrintedLine>) {
        func isWords(_ line: PrintedLine) -> Bool {
            line.cells.count <= 12 && line.date(at: 0) == nil
                && line.cells.allSatisfy { !$0.isFigure && $0.text.count <= 45 && $0.text.count(where: \.isNumber) < 4 }
        }
        guard let first = lines.first, isWords(first), first.cells.contains(where: { Self.role(of: $0.text) != .other })
        else { return nil }
        var cells = first.cells
        var count = 1
        for (above, line) in zip(lines, lines.dropFirst()).prefix(2) {
            guard isWords(line), line.page == above.page, line.middle - above.middle < 1.65 * above.height,
                first.cells.count > 1 || line.cells.count > 1,
                line.cells.count > 1
                    || cells.contains(where: { $0.gap(to: line.cells[0]) == 0 && $0.left > first.left })
            else { break }
            for cell in line.cells {
                if let upper = cells.firstIndex(where: { $0.gap(to: cell) == 0 }) {
                    cells[upper] = cells[upper].joined(with: cell)
                } else {
                    cells.append(cell)
                }
            }
            count += 1
        }
        columns = cells.sorted { $0.left < $1.left }.map { Column(place: $0, role: Self.role(of: $0.text)) }
        lineCount = count
        let isOnlyTitle = first.cells.count == 1 && !Role.dates.contains(Self.role(of: first.text))
        guard !isOnlyTitle, !dates.isEmpty, columns.contains(where: { Self.moneyRoles.contains($0.role) }) else {
            return nil
        }
    }

    var dates: [Column] { columns.filter { Role.dates.contains($0.role) } }
    var text: String { columns.map(\.place.text).joined(separator: ",") }

    /// The role of the money column that a cell stands in. Headings are not always flush with their figures.
    func moneyRole(of cell: PrintedWord) -> Role? {
        func distance(_ column: Column) -> Double {
            column.place.gap(to: cell) * 100 + abs(column.place.right - cell.right)
        }
        guard WrittenAmount(cell.text) != nil, let nearest = columns.min(by: { distance($0) < distance($1) }),
            Self.moneyRoles.contains(nearest.role)
        else { return nil }
        let reach = cell.left > nearest.place.left ? 6.0 : 1.5
        let isFlush = abs(nearest.place.right - cell.right) < cell.height / 2 && cell.text.count <= 3
        guard cell.isFigure || isFlush, nearest.place.gap(to: cell) <= reach * cell.height else { return nil }
        guard [.charged, .net, .amount].contains(nearest.role) else { return nearest.role }
        // Of two columns of amounts, the first is what was paid abroad.
        let last = columns.last { [.charged, .net, .amount, .debit].contains($0.role) }
        return last?.place.left == nearest.place.left ? .amount : .foreignAmount
    }

    private static func role(of heading: String) -> Role {
        let roles = Words(heading).roles
        if let date = roles.first(where: Role.dates.contains) { return date }
        if roles.contains(.debit), roles.contains(.credit) { return .amount }
        if roles.first == .description || roles.first == .other {
            return roles.contains(.amount) ? .other : .description
        }
        if let money = moneyRoles.first(where: roles.contains) { return money }
        let words = Words(heading)
        if words.has(.sectionIn, covering: 50) { return .credit }
        if words.has(.sectionOut, covering: 50) { return .debit }
        return roles.isEmpty ? .other : .description
    }
}
