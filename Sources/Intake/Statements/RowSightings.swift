import Core
import Entries
import Statements
import Store

/// The rows of one account in a file, each made into a sighting when it is asked for.
struct RowSightings: RandomAccessCollection {
    /// Nil until it is known, and for a person's own list.
    var accountID: Int?
    let layout: String

    private let rows: Statement.Rows
    private let places: [Int]
    private let way: Sighting.Way
    private let importID: Int
    private let ledger: Ledger
    private let at: Int

    init(_ part: Statement.Part, of statement: Statement, importID: Int, in ledger: Ledger) {
        layout = statement.layout
        rows = statement.rows
        places = part.rows
        way = statement.isPersonal ? .list : .statement
        self.importID = importID
        self.ledger = ledger
        at = ledger.now.milliseconds
    }

    var startIndex: Int { 0 }
    var endIndex: Int { places.count }

    subscript(place: Int) -> Sighting { sighting(of: row(at: place)) }

    func row(at place: Int) -> Statement.Row { rows[places[place]] }

    func sighting(of row: Statement.Row) -> Sighting {
        var sighting = Sighting(way, entry: row.entry, at: at)
        sighting.entry.accountID = accountID
        sighting.importID = importID
        sighting.line = row.line
        sighting.layout = layout
        sighting.booked = row.booked
        sighting.balance = row.balance
        sighting.otherDigits = row.otherDigits
        sighting.key = row.key
        sighting.mark = Secret.number(hashing: row.mark)
        sighting.serial = Secret.number(hashing: row.serial)
        sighting.reference = Secret.number(hashing: row.bankID)
        sighting.replaces = Secret.number(hashing: row.corrects)
        if row.isPending { sighting.hints.insert(.pending) }
        if way == .statement, ledger.merchants.bank(in: row.entry.descriptor)?.isWallet == true {
            sighting.hints.insert(.viaWallet)
        }
        return sighting
    }
}

extension Statement.Row {
    /// Stored, so it must never change. Ledgers of format 7 took a holder's name for the row's words.
    var key: Int {
        let name =
            holder.nonEmpty ?? formerName.nonEmpty ?? entry.descriptor.nonEmpty ?? entry.merchant.nonEmpty ?? entry.note
        var bytes: [UInt8] = []
        bytes.reserveCapacity(name.utf8.count + 32)
        for part in [entry.direction.rawValue, String(entry.cost.minorUnits), entry.cost.currency.code] {
            bytes += part.utf8
            bytes.append(UInt8(ascii: " "))
        }
        for byte in name.folded.utf8 where byte >= 48 { bytes.append(byte) }
        if isPending { bytes += " pending".utf8 }
        return Secret.number(hashing: bytes)
    }
}
