import Core
import Foundation
import Matching
import SQLite
import Store

/// Each report of a payment, kept as it came.
package struct Sightings<Access: Transaction>: Subject {
    package let transaction: Access

    /// Each one's `entry.number` is that of the entry which it belongs to.
    package func all(where condition: SQL) throws -> [Sighting] {
        var layouts: [Int: String] = [:]
        let query: SQL = """
            SELECT id, entry_number, way, at, source, kind, direction, amount, currency, charged_amount,
                charged_currency, day, minute, merchant, descriptor, note, category_id, device_id, account_id,
                is_waiting, hints, reference, balance, other_digits, app, wording, fingerprint, words, import_id, line,
                booked, key, mark, serial, joined_in, origin
            FROM sighting WHERE \(condition)
            """
        return try database.rows(query) { row in
            var entry = try Entry(
                id: "", row.choice(5), amount: Money(row.int(7), row.currency(8)), day: row.day(11),
                source: row.choice(4))
            entry.number = row.int(1)
            entry.direction = try row.choice(6)
            entry.charged = try row.money(9)
            entry.time = row.optionalInt(12).map(TimeOfDay.init(minutes:))
            entry.merchant = row.text(13)
            entry.descriptor = row.text(14)
            entry.note = row.text(15)
            entry.categoryID = ledger.categories[row.optionalInt(16)]?.id
            entry.deviceID = row.optionalInt(17)
            entry.accountID = row.optionalInt(18)
            var sighting = Sighting(try row.choice(2), entry: entry, at: row.int(3))
            sighting.id = row.int(0)
            sighting.isWaiting = row.bool(19)
            sighting.hints = Sighting.Hints(rawValue: row.int(20))
            sighting.reference = row.int(21)
            sighting.balance = row.optionalInt(22)
            sighting.otherDigits = row.text(23)
            sighting.app = row.text(24)
            sighting.wording = row.text(25)
            sighting.fingerprint = row.text(26)
            sighting.words = row.text(27)
            sighting.importID = row.optionalInt(28)
            sighting.line = row.int(29)
            sighting.booked = row.optionalDay(30)
            sighting.key = row.int(31)
            sighting.mark = row.int(32)
            sighting.serial = row.int(33)
            sighting.joinedIn = row.int(34)
            sighting.origin = row.optionalInt(35)
            if let id = sighting.importID {
                layouts[id] = try layouts[id] ?? database.text("SELECT layout FROM import WHERE id = \(id)")
                sighting.layout = layouts[id] ?? ""
            }
            return sighting
        }
    }

    /// Every report of an entry's payment, in the order they were joined. An entry that has none is its own.
    package func all(of entry: Entry) throws -> [Sighting] {
        let whole = try ledger.parts.whole(of: entry)
        return try all(where: "entry_number = \(whole.number) ORDER BY joined_in, id").nonEmpty ?? [
            Sighting(of: whole)
        ]
    }

    /// Those that have a say in the entry. A row that several files list is there once.
    package func counted(of entry: Entry) throws -> [Sighting] {
        try all(of: entry).filter { !$0.isWaiting }.reduce(into: []) { distinct, sighting in
            if !distinct.contains(where: sighting.isSameRow) { distinct.append(sighting) }
        }
    }

    /// An entry with how Outlay knows of it.
    package func json(showing entry: Entry) throws -> JSON {
        var members = ledger.entries.json(entry).members ?? [:]
        members["sightings"] = .array(
            try counted(of: entry).map { sighting in
                [
                    "source": JSON(sighting.entry.source.rawValue),
                    "at": JSON(moment(of: sighting).formatted(.iso8601)),
                    "account": JSON(ledger.accounts[sighting.entry.accountID]?.name),
                    "day": JSON(sighting.entry.day.description),
                    "amount": JSON(sighting.entry.amount.decimalText),
                    "currency": JSON(sighting.entry.amount.currency.code), "app": JSON(sighting.app.nonEmpty),
                    "text": JSON(sighting.words.nonEmpty ?? sighting.entry.descriptor.nonEmpty),
                ]
            })
        return .object(members)
    }

    /// What was typed has only the entry's own day and time.
    private func moment(of sighting: Sighting) -> Date {
        guard sighting.at == 0 else { return Date(milliseconds: sighting.at) }
        let wall = sighting.entry.day.date + Double((sighting.entry.time?.minutes ?? 720) * 60)
        return wall - Double(timeZone.secondsFromGMT(for: wall))
    }

    /// Erases the words of booked messages that are older than the setting allows.
    package func forgetOldWords() throws {
        let days = Int(settings[.keepMessages]) ?? 0
        let oldest = days == 0 ? Int.max : now.milliseconds - days * Milliseconds.day
        try database.execute("UPDATE sighting SET words = '' WHERE words != '' AND at < \(oldest)")
    }

    /// What decides which payment a sighting is of, told of this household.
    package var matcher: Matcher {
        Matcher(accounts: ledger.accounts.list, merchants: ledger.merchants, roles: ledger.categories.list.roles)
    }
}

private let insertion: SQL = "INSERT INTO sighting VALUES (NULL, \(slots: 34), NULL)"

extension Sightings<Change> {
    @discardableResult
    package func store(_ new: Sighting, ofEntry number: Int, joinedIn: Int? = nil) throws -> Sighting {
        var sighting = new
        sighting.entry.number = number
        sighting.joinedIn = joinedIn ?? change.sequence
        let entry = sighting.entry
        let keepsWords = !sighting.words.isEmpty && settings[.keepMessages] != "0"
        let values: [SQLValue] = [
            .integer(number), .integer(sighting.joinedIn), .text(sighting.way.rawValue), .integer(sighting.at),
            .text(entry.source.rawValue), .text(entry.kind.rawValue), .text(entry.direction.rawValue),
            .integer(entry.amount.minorUnits), .text(entry.amount.currency.code), SQLValue(entry.charged?.minorUnits),
            SQLValue(entry.charged?.currency.code), entry.day.sqlValue, SQLValue(entry.time?.minutes),
            .text(entry.merchant), .text(entry.descriptor), .text(entry.note), SQLValue(entry.categoryID),
            SQLValue(entry.deviceID), SQLValue(entry.accountID), sighting.isWaiting.sqlValue,
            .integer(sighting.hints.rawValue), .integer(sighting.reference), SQLValue(sighting.balance),
            .text(sighting.otherDigits), .text(sighting.app), .text(sighting.wording), .text(sighting.fingerprint),
            .text(keepsWords ? sighting.words : ""), SQLValue(sighting.importID), .integer(sighting.line),
            SQLValue(sighting.booked?.number), .integer(sighting.key), .integer(sighting.mark),
            .integer(sighting.serial),
        ]
        try database.execute(insertion.filled(with: values))
        sighting.id = database.lastRowID
        return sighting
    }

    /// - Parameter origin: The entry that they can be given back to.
    package func move(_ sightings: [Sighting], to entry: Entry, origin: Entry? = nil) throws {
        for sighting in sightings {
            try change.remember("sighting", where: ["id": sighting.id])
            try database.execute(
                """
                UPDATE sighting SET entry_number = \(entry.number), origin = \(origin?.number), is_waiting = \(sighting.isWaiting),
                    joined_in = \(origin == nil ? sighting.joinedIn : change.sequence)
                WHERE id = \(sighting.id)
                """)
        }
    }

    /// An entry's sightings, with its own stored first, so that what it said is kept when others join.
    package func stored(of entry: Entry) throws -> [Sighting] {
        try all(of: entry).map { sighting in
            guard sighting.id == 0 else { return sighting }
            let stored = try store(sighting, ofEntry: sighting.entry.number, joinedIn: 0)
            change.rememberInsertion(into: "sighting", id: stored.id)
            return stored
        }
    }

    /// A pending row that its feed no longer lists loses its key, so that no later row is taken for it.
    package func retire(pending row: Sighting) throws {
        try database.execute("UPDATE sighting SET key = 0 WHERE id = \(row.id)")
    }

    /// - Returns: How many were of an entry that is not there.
    func dropOrphans() throws -> Int {
        try database.execute("DELETE FROM sighting WHERE entry_number NOT IN (SELECT number FROM entry)")
    }

    func forget(ofImport id: Int) throws { try database.execute("DELETE FROM sighting WHERE import_id = \(id)") }
}

extension Transaction {
    package var sightings: Sightings<Self> { Sightings(transaction: self) }
}

extension SQL {
    /// Whether an entry has a message, and no statement's row.
    package static let isOnlyCaptured: SQL = """
        (SELECT max(fingerprint != '') AND NOT max(way = 'statement') FROM sighting WHERE entry_number = number)
        """
}

extension Sighting {
    /// An entry that no stored sighting stands behind is a person's word, or its bill's.
    package init(of entry: Entry) { self.init(entry.source == .bill ? .bill : .typed, entry: entry, at: 0) }

    package func isSameRow(as other: Sighting) -> Bool {
        way.isRow && key == other.key && entry.day == other.entry.day && way == other.way
    }
}
