import Core
import Foundation

/// A picture's red, green and blue bytes.
package struct Pixels {
    package let width: Int
    package let height: Int
    private let bytes: [UInt8]

    /// Nil unless it is a binary PPM, or PGM, of one byte a sample.
    package init?(portable file: [UInt8]) {
        let lines = file.prefix(200).split(separator: 10).filter { $0.first != UInt8(ascii: "#") }.prefix(3)
        let words = lines.flatMap { String(decoding: $0, as: UTF8.self).split(separator: " ") }
        guard words.count == 4, let samples = ["P5": 1, "P6": 3][words[0]], let width = Int(words[1]),
            let height = Int(words[2]),
            [width, height].allSatisfy((2...10_000).contains), let start = lines.last?.endIndex,
            file.count - start - 1 == width * height * samples
        else { return nil }
        self.width = width
        self.height = height
        bytes = samples == 3 ? Array(file[(start + 1)...]) : file[(start + 1)...].flatMap { [$0, $0, $0] }
    }

    /// A region drawn upright at a size, as planes of blue, green and red from 0 to 1.
    func planes(of region: Region, width columns: Int, height rows: Int) -> [Float] {
        var planes = [Float](repeating: 0, count: 3 * columns * rows)
        let across = region.along * (region.length / Double(columns))
        let down = region.down * (region.thickness / Double(rows))
        let origin = region.centre - across * (Double(columns - 1) / 2) - down * (Double(rows - 1) / 2)
        let limit = SIMD2(Double(width) - 1.001, Double(height) - 1.001)
        for row in 0..<rows {
            for column in 0..<columns {
                let point = (origin + across * Double(column) + down * Double(row)).clamped(
                    lowerBound: .zero, upperBound: limit)
                let share = SIMD2<Float>(point - point.rounded(.down))
                let corner = 3 * (Int(point.y) * width + Int(point.x))
                for colour in 0..<3 {
                    let top = corner + colour
                    let bottom = top + 3 * width
                    let upper = Float(bytes[top]) * (1 - share.x) + Float(bytes[top + 3]) * share.x
                    let lower = Float(bytes[bottom]) * (1 - share.x) + Float(bytes[bottom + 3]) * share.x
                    planes[((2 - colour) * rows + row) * columns + column] =
                        (upper * (1 - share.y) + lower * share.y) / 255
                }
            }
        }
        return planes
    }
}
