import Core

/// CSV and its kin, as banks really write them: any line ends, padding, `="…"`, and stray quotation marks.
struct DelimitedText {
    private let bytes: [UInt8]
    private let separator: UInt8
    private var place = 0
    private var lineNumber = 1

    static let maximumColumns = 500
    private static let linesPackedTogether = 1000
    private static let quote = UInt8(ascii: "\"")

    static func lines(of bytes: [UInt8]) throws -> [Line] {
        try Table.checkLength(max(bytes.count { $0 == 10 }, bytes.count { $0 == 13 }))
        let lines = split(bytes)
        // A spreadsheet that did not know the separator saves each whole row as one quoted cell.
        guard lines.count(where: { $0.cellCount == 1 }) * 3 > lines.count * 2, bytes.contains(quote) else {
            return lines
        }
        let inner = split(Array(lines.map { $0.cells.joined(separator: ",") }.joined(separator: "\n").utf8))
        return inner.count(where: \.looksLikePayment) > lines.count(where: \.looksLikePayment) ? inner : lines
    }

    /// The separator is the one that yields the most payments, and then the most cells.
    private static func split(_ bytes: [UInt8]) -> [Line] {
        let sample = Array(bytes.prefix(32 << 10))
        let trials = ",;\t|".utf8.map { separator in
            var text = DelimitedText(bytes: sample, separator: separator)
            let lines = text.all().prefix(120)
            let headings = lines.map { $0.cells.prefix(40).count { !Words($0).roles.isEmpty } }.max() ?? 0
            return (separator: separator, rank: (lines.count(where: \.looksLikePayment), headings))
        }
        var text = DelimitedText(bytes: bytes, separator: trials.max { $0.rank < $1.rank }?.separator ?? 44)
        return text.all()
    }

    private mutating func all() -> [Line] {
        var lines: [Line] = []
        var batch: [Line.Written] = []
        while place < bytes.count {
            if batch.count == Self.linesPackedTogether {
                lines += Line.packing(batch)
                batch = []
            }
            var line = Line.Written(number: lineNumber)
            line.cells.reserveCapacity(batch.last?.width ?? 0)
            repeat {
                let cell = quotedCell() ?? plainCell()
                if line.cells.count < Self.maximumColumns { line.cells.append(cell) }
            } while skip(separator)
            _ = skip(13)
            _ = skip(10)
            lineNumber = lineNumber + 1
            line.width = line.cells.count
            while line.cells.last?.isEmpty == true { line.cells.removeLast() }
            if !line.cells.isEmpty { batch.append(line) }
        }
        return lines + Line.packing(batch)
    }

    private mutating func skip(_ byte: UInt8) -> Bool {
        guard place < bytes.count, bytes[place] == byte else { return false }
        place += 1
        return true
    }

    private func endsCell(_ index: Int) -> Bool {
        index == bytes.count || bytes[index] == separator || bytes[index] == 10 || bytes[index] == 13
    }

    private func afterPadding(_ start: Int) -> Int {
        var index = start
        while !endsCell(index), bytes[index] == 32 || bytes[index] == 9 { index += 1 }
        return index
    }

    private mutating func plainCell() -> String {
        let start = place
        while !endsCell(place) { place += 1 }
        return Self.text(bytes[start..<place])
    }

    /// Nil unless a quoted cell starts here. A quotation mark that is never closed must not swallow the next rows.
    private mutating func quotedCell() -> String? {
        var index = afterPadding(place)
        if index < bytes.count, bytes[index] == UInt8(ascii: "=") { index += 1 }
        guard index < bytes.count, bytes[index] == Self.quote else { return nil }
        var content = [UInt8]()
        var breaks = 0
        var hasStray = false
        index += 1
        while index < bytes.count, content.count < 20_000, !(hasStray && breaks > 0) {
            let byte = bytes[index]
            index += 1
            if byte == Self.quote, index < bytes.count, bytes[index] == Self.quote, !(hasStray && endsCell(index + 1)) {
                index += 1
            } else if byte == Self.quote, endsCell(afterPadding(index)) {
                place = afterPadding(index)
                lineNumber = lineNumber + breaks
                return Self.text(content[...])
            } else if hasStray, byte == separator, index < bytes.count, bytes[index] == Self.quote {
                // The stray one closed it after all, as in `"Everyday" X4411,"Next cell"`.
                place = index - 1
                return Self.text(content.filter { $0 != Self.quote }[...])
            } else if byte == Self.quote {
                hasStray = true
            } else if byte == 10 || (byte == 13 && (index == bytes.count || bytes[index] != 10)) {
                breaks += 1
            }
            content.append(byte)
        }
        return nil
    }

    private static func text(_ padded: ArraySlice<UInt8>) -> String {
        var bytes = padded.drop { $0 <= 32 }
        while let last = bytes.last, last <= 32 { bytes.removeLast() }
        let text = String(decoding: bytes, as: UTF8.self)
        return bytes.first == 0xC2 || bytes.last == 0xA0 || bytes.last == 0x80 ? text.trimmed : text
    }
}
