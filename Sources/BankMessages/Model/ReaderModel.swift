import Assets
import Core

/// The fitted weights that choose a message's amount, its name and its verdict. `make train` writes them.
package final class ReaderModel: Sendable {
    package static let builtIn = ReaderModel(
        Asset.named("models/messages.txt")?.bytes ?? UnsafeBufferPointer(start: nil, count: 0))

    let amount: Weights<SIMD2<Float>>
    /// For a token as a name's first, inner, last or only one.
    let name: Weights<SIMD4<Float>>
    /// For each `Meaning`.
    let meaning: Weights<SIMD16<Float>>
    /// How sure it must be to book a payment, and to ignore a message.
    let surenessToBook: Float
    let surenessToIgnore: Float

    /// - Parameter text: `[sections]` of lines, each a feature's name, a tab, and its weights in hundredths.
    package init(_ text: UnsafeBufferPointer<UInt8>) {
        var sections: [String: [Slice<UnsafeBufferPointer<UInt8>>]] = [:]
        var section = ""
        for line in text.split(separator: UInt8(ascii: "\n")) where line.first != UInt8(ascii: "#") {
            if line.first == UInt8(ascii: "[") {
                section = String(decoding: line.dropFirst().dropLast(), as: UTF8.self)
            } else {
                sections[section, default: []].append(line)
            }
        }
        amount = Weights(sections["amount"] ?? [])
        name = Weights(sections["name"] ?? [])
        meaning = Weights(sections["meaning"] ?? [])
        let thresholds = Weights<SIMD2<Float>>(sections["thresholds"] ?? [])
        surenessToBook = thresholds[Features.key("book")][0]
        surenessToIgnore = thresholds[Features.key("ignore")][0]
    }
}

/// Each feature's weights, by its key. A `Dictionary` would hash each key again, which takes longer than all the rest.
struct Weights<Row: SIMD & Sendable>: Sendable where Row.Scalar == Float {
    private var keys: [UInt64]
    private var rows: [Row]

    init(_ lines: [Slice<UnsafeBufferPointer<UInt8>>]) {
        let size = 1 << (Int.bitWidth - (lines.count * 3 / 2).leadingZeroBitCount)
        keys = Array(repeating: 0, count: size)
        rows = Array(repeating: .zero, count: size)
        for line in lines {
            let name = line.prefix { $0 != UInt8(ascii: "\t") }
            let atoms = name.split(separator: UInt8(ascii: " ")).map(Atom.init(bytes:)) + ["", "", ""]
            let key = Features.key(atoms[0], atoms[1], atoms[2], atoms[3])
            let slot = slot(of: key)
            keys[slot] = key
            for (column, figure) in line.dropFirst(name.count + 1).split(separator: UInt8(ascii: " ")).enumerated() {
                rows[slot][column] = Float(Int(String(decoding: figure, as: UTF8.self)) ?? 0) / 100
            }
        }
    }

    subscript(key: UInt64) -> Row { rows[slot(of: key)] }

    func sum(_ features: Features) -> Row { features.keys.reduce(.zero) { $0 + self[$1] } }

    /// Its own, or the empty one where it would go.
    private func slot(of key: UInt64) -> Int {
        var slot = Int(truncatingIfNeeded: key) & (keys.count - 1)
        while keys[slot] != key, keys[slot] != 0 { slot = (slot + 1) & (keys.count - 1) }
        return slot
    }
}
