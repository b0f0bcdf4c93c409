extension Statement {
    /// Rows in a sixth of the memory that an array of them takes. Each is unpacked whenever it is asked for.
    package struct Rows: RandomAccessCollection, MutableCollection, RangeReplaceableCollection, Sendable {
        /// What few files have. Each is set once any row has had it, which saves unpacking them all to look.
        package struct Rarities: Sendable {
            package var hasCorrection = false
            package var hasReversal = false
            package var hasOwnFields = false
            package var hasPair = false
        }

        private struct Place {
            let block: Int32
            let start: Int32
        }

        package private(set) var rarities = Rarities()
        /// One array would need twice its size each time that it grew.
        private var blocks: [[UInt8]] = []
        private var places: [Place] = []

        private static let blockBytes = 1 << 16

        package init() {}

        package var startIndex: Int { 0 }
        package var endIndex: Int { places.count }

        package subscript(index: Int) -> Row {
            get {
                blocks[Int(places[index].block)].withUnsafeBufferPointer { bytes in
                    var unpacker = Unpacker(bytes: bytes, place: Int(places[index].start))
                    return Row(from: &unpacker)
                }
            }
            set { places[index] = keep(newValue) }
        }

        package mutating func append(_ row: Row) { places.append(keep(row)) }
        package mutating func reserveCapacity(_ count: Int) { places.reserveCapacity(count) }
        package mutating func swapAt(_ one: Int, _ other: Int) { places.swapAt(one, other) }

        package mutating func replaceSubrange(_ range: Range<Int>, with rows: some Collection<Row>) {
            let kept = rows.map { keep($0) }
            places.replaceSubrange(range, with: kept)
        }

        private mutating func keep(_ row: Row) -> Place {
            if !row.corrects.isEmpty { rarities.hasCorrection = true }
            if row.takesBack { rarities.hasReversal = true }
            if row.own != nil { rarities.hasOwnFields = true }
            if row.entry.pairID != nil { rarities.hasPair = true }
            var packer = Packer()
            row.pack(into: &packer)
            if blocks.last.map({ $0.count + packer.bytes.count > Self.blockBytes }) ?? true {
                blocks.append([])
                blocks[blocks.count - 1].reserveCapacity(Self.blockBytes)
            }
            let last = blocks.count - 1
            let place = Place(block: Int32(last), start: Int32(blocks[last].count))
            blocks[last] += packer.bytes
            return place
        }
    }
}
