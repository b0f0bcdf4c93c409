import Core

/// One word of a feature's name, packed into a number so that no text is made while a message is read.
///
/// It holds 16 bytes, so a long word stands for all that start like it.
struct Atom: Equatable, ExpressibleByStringLiteral {
    private(set) var bits: UInt128 = 0

    init(bytes: some Sequence<UInt8>) { for byte in bytes.prefix(16) { bits = bits << 8 | UInt128(byte) } }

    /// Inlined, so that the compiler works it out.
    @inline(__always)
    init(stringLiteral text: StaticString) {
        for place in 0..<min(16, text.utf8CodeUnitCount) { bits = bits << 8 | UInt128(text.utf8Start[place]) }
    }

    init(_ cue: Cue) { self.init(bytes: cue.rawValue.utf8) }
    init(_ truth: Bool) { self = truth ? "yes" : "no" }

    /// The band that a count is in: 0, 1, 2, 3, 4 for up to 5, 6 for up to 8, or 9 for more.
    init(about count: Int) {
        let band =
            switch count {
            case ...3: max(0, count)
            case ...5: 4
            case ...8: 6
            default: 9
            }
        bits = UInt128(48 + band)
    }

    init(letters: ArraySlice<UInt32>) {
        for scalar in letters.lazy.compactMap(Unicode.Scalar.init) {
            guard bits.leadingZeroBitCount >= 8 * UTF8.width(scalar) else { return }
            UTF8.encode(scalar) { bits = bits << 8 | UInt128($0) }
        }
    }

    var text: String {
        String(decoding: withUnsafeBytes(of: bits.bigEndian) { Array($0.drop { $0 == 0 }) }, as: UTF8.self)
    }
}

/// The facts about something that a model weighs. Each is named by a few words, such as `word-1 at`.
///
/// The first word says what sort of fact it is. It starts with `word` if the fact holds a message's own words, and
/// so is of no use in a language that the model has not met.
package struct Features {
    private(set) var keys: [UInt64] = []
    /// Kept only for training.
    package private(set) var names: [String]?

    init(isNamed: Bool) {
        names = isNamed ? [] : nil
        keys.reserveCapacity(64)
    }

    @inline(__always)
    mutating func add(_ sort: Atom, _ first: Atom = "", _ second: Atom = "", _ third: Atom = "") {
        keys.append(Self.key(sort, first, second, third))
        if names != nil { name([sort, first, second, third]) }
    }

    mutating func removeAll() {
        keys.removeAll(keepingCapacity: true)
        names?.removeAll()
    }

    /// Counts each fact once, however often it was found.
    mutating func removeRepeats() {
        keys.sort()
        keys = keys.indices.filter { $0 == 0 || keys[$0] != keys[$0 - 1] }.map { keys[$0] }
        names = names?.uniqued()
    }

    /// Never 0.
    @inline(__always)
    static func key(_ sort: Atom, _ first: Atom = "", _ second: Atom = "", _ third: Atom = "") -> UInt64 {
        func mix(_ key: UInt64, _ atom: Atom) -> UInt64 {
            let high = UInt64(truncatingIfNeeded: atom.bits >> 64) &* 0xBF58_476D_1CE4_E5B9
            let mixed = (key ^ UInt64(truncatingIfNeeded: atom.bits) ^ high) &* 0x9E37_79B9_7F4A_7C15
            return mixed ^ mixed >> 29
        }
        return mix(mix(mix(mix(0, sort), first), second), third) | 1 << 63
    }

    private mutating func name(_ atoms: [Atom]) {
        names?.append(atoms.map(\.text).joined(separator: " ").trimmed)
    }
}
