import Core

/// Gathers a sheet's cells into lines. Far columns are moved up, so that memory follows the cells that are there.
struct Grid {
    static let maximumCells = 20_000_000
    /// Columns before this one keep their place, by which a user may name them.
    private static let near = 32

    private(set) var lines: [Line] = []
    private var cells: [String] = []
    private var farPlaces: [Int: Int] = [:]
    private var cellCount = 0

    mutating func put(_ text: String, inColumn column: Int) {
        guard !text.isEmpty, column >= 0 else { return }
        let place = column < Self.near ? column : farPlaces[column] ?? Self.near + farPlaces.count
        guard place < DelimitedText.maximumColumns else { return }
        if column >= Self.near { farPlaces[column] = place }
        cells += repeatElement("", count: max(0, place + 1 - cells.count))
        cells[place] = text
    }

    /// - Parameter times: How often the row stands there.
    mutating func endRow(numbered number: Int, times: Int = 1) throws {
        defer { cells = [] }
        guard !cells.isEmpty else { return }
        try Table.checkLength(lines.count + times)
        cellCount += cells.count
        guard cellCount <= Self.maximumCells else {
            throw Problem(.sheetTooLarge(cells: Self.maximumCells), reason: .tooLarge)
        }
        lines += (0..<times).map { Line(number: number + $0, cells: cells) }
    }
}

/// What any sort of workbook comes to.
struct Sheets {
    var shown: [[Line]] = []
    var hiddenNames: [String] = []
}
