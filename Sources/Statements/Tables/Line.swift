import Phrases

/// A row of cells, and where it starts in the file.
///
/// A file may have millions, so the cells are kept as bytes, in an array that neighbouring lines can share.
struct Line {
    /// A line before it is packed.
    struct Written {
        let number: Int
        var cells: [String] = []
        var width = 0
    }

    /// From `start`: the width in two bytes, each cell's text with an end mark, and then the line's end mark.
    private let bytes: [UInt8]
    private let start: UInt32
    private let shortNumber: UInt32

    /// UTF-8 has neither of these bytes.
    private static let endOfCell: UInt8 = 0xFF
    private static let endOfLine: UInt8 = 0xFE

    var number: Int { Int(shortNumber) }

    /// How many cells it had with the empty ones at its end.
    var width: Int { Int(bytes[Int(start)]) << 8 | Int(bytes[Int(start) + 1]) }

    /// Without the empty ones at its end.
    var cells: [String] {
        var cells: [String] = []
        cells.reserveCapacity(cellCount)
        forEachCell { cell in
            cells.append(String(decoding: cell, as: UTF8.self))
            return true
        }
        return cells
    }

    var cellCount: Int {
        var count = 0
        forEachCell { _ in
            count += 1
            return true
        }
        return count
    }

    /// Empty for a column that the row or the table lacks.
    subscript(column: Int?) -> String {
        guard var left = column else { return "" }
        var text = ""
        forEachCell { cell in
            if left == 0 { text = String(decoding: cell, as: UTF8.self) }
            left -= 1
            return left >= 0
        }
        return text
    }

    var looksLikePayment: Bool {
        let cells = cells.prefix(60)
        guard let date = cells.firstIndex(where: { WrittenDate($0) != nil }) else { return false }
        return cells.indices.contains { $0 != date && WrittenAmount(cells[$0]) != nil }
    }

    /// - Parameter width: Nil for the same as before.
    func with(cells: [String], width: Int? = nil) -> Line {
        Line(number: number, cells: cells, width: width ?? self.width)
    }

    /// The same, with that text in a column that it may have lacked.
    func with(_ text: String, in column: Int) -> Line {
        var cells = cells
        cells += repeatElement("", count: max(0, column + 1 - cells.count))
        cells[column] = text
        return with(cells: cells)
    }

    static func packing(_ lines: [Written]) -> [Line] {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(lines.reduce(0) { $0 + $1.cells.reduce(3) { $0 + $1.utf8.count + 1 } })
        let starts = lines.map { line in
            let start = bytes.count
            let width = UInt16(clamping: line.width)
            bytes.append(UInt8(width >> 8))
            bytes.append(UInt8(width & 0xFF))
            for var cell in line.cells {
                cell.withUTF8 { bytes.append(contentsOf: $0) }
                bytes.append(endOfCell)
            }
            bytes.append(endOfLine)
            return UInt32(start)
        }
        return zip(starts, lines).map { Line(bytes: bytes, start: $0, shortNumber: UInt32(clamping: $1.number)) }
    }

    /// - Parameter visit: Returns whether to go on.
    private func forEachCell(_ visit: (UnsafeBufferPointer<UInt8>) -> Bool) {
        bytes.withUnsafeBufferPointer { bytes in
            var first = Int(start) + 2
            while bytes[first] != Self.endOfLine {
                var end = first
                while bytes[end] != Self.endOfCell { end += 1 }
                guard visit(UnsafeBufferPointer(rebasing: bytes[first..<end])) else { return }
                first = end + 1
            }
        }
    }
}

extension Line {
    init(number: Int, cells: [String], width: Int = 0) {
        self = Self.packing([Written(number: number, cells: cells, width: width)])[0]
    }
}
