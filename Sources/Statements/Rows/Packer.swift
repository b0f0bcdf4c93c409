import Core

/// Writes values as few bytes, for `Unpacker` to read in the same order. Nothing is stored in this form.
struct Packer {
    private(set) var bytes: [UInt8] = []

    init() { bytes.reserveCapacity(200) }

    /// Seven bits to a byte, with the sign in the lowest.
    mutating func put(_ number: Int) {
        var rest = UInt(bitPattern: number << 1 ^ number >> 63)
        while rest >= 0x80 {
            bytes.append(UInt8(rest & 0x7F | 0x80))
            rest >>= 7
        }
        bytes.append(UInt8(rest))
    }

    mutating func put(_ text: String) {
        var text = text
        put(text.utf8.count)
        if !text.isEmpty { text.withUTF8 { bytes.append(contentsOf: $0) } }
    }

    mutating func put(_ flag: Bool) { put(flag ? 1 : 0) }
    mutating func put(_ day: Day) { put(Day.earliest.distance(to: day)) }

    mutating func put(_ money: Money) {
        put(money.minorUnits)
        put(money.currency.number)
    }

    mutating func put<Choice: Equatable>(_ choice: Choice, among all: [Choice]) { put(all.firstIndex(of: choice) ?? 0) }

    mutating func put<Value>(_ value: Value?, with putValue: (inout Packer, Value) -> Void) {
        put(value != nil)
        if let value { putValue(&self, value) }
    }
}

struct Unpacker {
    let bytes: UnsafeBufferPointer<UInt8>
    var place: Int

    mutating func number() -> Int {
        var whole: UInt = 0
        var shift: UInt = 0
        repeat {
            whole |= UInt(bytes[place] & 0x7F) &<< shift
            shift += 7
            place += 1
        } while bytes[place - 1] >= 0x80
        return Int(whole >> 1) ^ -Int(whole & 1)
    }

    mutating func text() -> String {
        let count = number()
        guard count > 0 else { return "" }
        place += count
        return String(decoding: UnsafeBufferPointer(rebasing: bytes[place - count..<place]), as: UTF8.self)
    }

    mutating func flag() -> Bool { number() == 1 }
    mutating func day() -> Day { Day.earliest + number() }
    mutating func money() -> Money { Money(number(), Currency(number: number())) }
    mutating func choice<Choice>(among all: [Choice]) -> Choice { all[number()] }
    mutating func optional<Value>(_ value: (inout Unpacker) -> Value) -> Value? { flag() ? value(&self) : nil }
}
