import Core
import SQLite
import Store

/// One of the household.
package struct Person: Equatable, Sendable {
    package static let shares = 1...1000

    package let name: String
    /// Their weight when costs are split.
    package fileprivate(set) var share = 1
    package fileprivate(set) var accountIDs: [Int] = []
    package fileprivate(set) var deviceIDs: [Int] = []

    /// An account says who paid. Without one, whoever recorded it did, unless it came in a file.
    var condition: SQL {
        "coalesce(account_id IN \(list: accountIDs), FALSE) OR (account_id IS NULL AND source != 'import' AND device_id IN \(list: deviceIDs))"
    }

    fileprivate func paid(_ entry: Entry) -> Bool {
        entry.accountID.map(accountIDs.contains) ?? (entry.source != .import && deviceIDs.contains(entry.deviceID ?? 0))
    }
}

/// A person, or nobody in particular, as something to filter by.
package struct Payer: Equatable, Sendable {
    package let person: Person?
    fileprivate let household: [Person]

    package var condition: SQL {
        person.map { "(\($0.condition))" } ?? "NOT (\((household.map(\.condition) + ["FALSE"]).joined(by: " OR ")))"
    }
}

private let cachedPeople = Cached(from: ["person", "device", "account", "account_mark"]) { try $0.people.load() }

/// The household's people, and who paid for what.
package struct People<Access: Transaction>: Subject {
    package let transaction: Access

    /// In the order of their names.
    package var all: [Person] { ledger.value(of: cachedPeople, otherwise: []) }

    package func person(named name: String) throws -> Person {
        guard let person = all.first(where: { $0.name.folded == name.oneLine.folded }) else {
            throw Problem(.noSuchPerson(name), reason: .notFound)
        }
        return person
    }

    /// - Parameter name: A person's, or `none`.
    package func payer(named name: String) throws -> Payer { payer(name == "none" ? nil : try person(named: name)) }
    package func payer(_ person: Person?) -> Payer { Payer(person: person, household: all) }
    package func person(whoPaid entry: Entry) -> Person? { all.first { $0.paid(entry) } }

    /// An account that is nobody's yet belongs to the one person whose phones alone are told of it.
    fileprivate func load() throws -> [Person] {
        var people: [String: Person] = [:]
        func note(_ name: String, _ alter: (inout Person) -> Void) {
            alter(&people[name.folded, default: Person(name: name)])
        }
        try database.each("SELECT name, share FROM person") { row in note(row.text(0)) { $0.share = row.int(1) } }
        try database.each("SELECT person, id FROM device WHERE person != ''") { row in
            note(row.text(0)) { $0.deviceIDs.append(row.int(1)) }
        }
        for account in ledger.accounts.all {
            let told = people.values.first {
                !account.deviceIDs.isEmpty && account.deviceIDs.isSubset(of: $0.deviceIDs)
            }
            guard let name = account.person.nonEmpty ?? told?.name else { continue }
            note(name) { $0.accountIDs += account.ids }
        }
        return people.sorted { $0.key < $1.key }.map(\.value)
    }
}

extension People<Change> {
    /// Adds a person, or gives one another share.
    @discardableResult
    package func save(_ written: String, share: Int?) throws -> Person {
        let name = try Person.name(from: written)
        let old = try? person(named: name)
        guard Person.shares.contains(share ?? 1) else { throw Problem(.notAShare(limit: Person.shares.upperBound)) }
        try change.remember("person", where: ["key": name.folded])
        try database.execute(
            "INSERT OR REPLACE INTO person VALUES (\(name.folded), \(old?.name ?? name), \(share ?? old?.share ?? 1))")
        change.outcome = Outcome(old == nil ? .addedPerson : .changedPerson, name: old?.name ?? name)
        return try person(named: name)
    }

    /// Their accounts and devices become nobody's.
    package func remove(_ person: Person) throws {
        for account in ledger.accounts.all where account.person.folded == person.name.folded {
            try change.accounts.edit(account, name: nil, person: "")
        }
        for id in person.deviceIDs { try give(device: id, to: nil) }
        try change.remember("person", where: ["key": person.name.folded])
        try database.execute("DELETE FROM person WHERE key = \(person.name.folded)")
        change.outcome = Outcome(.removedPerson, name: person.name)
    }

    package func give(device id: Int, to written: String?) throws {
        let name = try written?.nonEmpty.map(Person.name(from:)) ?? ""
        try change.remember("device", where: ["id": id])
        try ledger.devices.setPerson(name, ofDevice: id)
        change.outcome = Outcome(
            .namedOwner, name: try ledger.devices.all().first { $0.id == id }?.name ?? "", other: name)
    }
}

extension Person {
    package static func name(from written: String) throws -> String {
        let name = written.oneLine
        guard (1...60).contains(name.unicodeScalars.count), name.folded != "none" else { throw Problem(.badPersonName) }
        return name
    }
}

extension Transaction {
    package var people: People<Self> { People(transaction: self) }
}
