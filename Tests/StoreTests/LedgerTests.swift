import Core
import Foundation
import SQLite
import Testing

@testable import TestSupport
@testable import Wording

struct LedgerTests {
    @Test(arguments: [
        ("Europe/London", "C.UTF-8", "GBP en_GB monday"), ("UTC", "de_DE.UTF-8", "EUR de_DE monday"),
        ("Asia/Tokyo", "en_US.UTF-8", "JPY en_JP sunday"), ("UTC", "C", "USD en_US monday"),
    ])
    func firstRunGuesses(zone: String, language: String, expected: String) throws {
        let box = try Sandbox(zone: zone, variables: ["LANG": language])
        let settings = try box.ledger().settings
        #expect("\(settings[.currency]) \(settings[.locale]) \(settings[.weekStart])" == expected)
    }

    @Test func firstBrowserImprovesOnAFallbackOnly() throws {
        let box = try Sandbox(zone: "UTC")
        for (zone, language) in [("Europe/Stockholm", "sv-SE,sv"), ("Europe/Paris", "fr-FR")] {
            try Client(box).send(.get, "/", headers: ["cookie": "outlay_zone=\(zone)", "accept-language": language])
            #expect(try box.json("config")["currency"] == "SEK")
        }
    }

    @Test func dataIsForItsOwnerAlone() throws {
        let box = try Sandbox()
        try box.add("5")
        let modes = try [box.folder.path, box.folder.ledgerFile].map {
            try FileManager.default.attributesOfItem(atPath: $0)[.posixPermissions] as? Int
        }
        #expect(modes == [0o700, 0o600])
    }

    @Test(arguments: [
        ("PRAGMA user_version = 999", "newer Outlay"), ("PRAGMA application_id = 1", "not an Outlay ledger"),
    ])
    func refusesAFileItCannotKnow(tampering: String, cause: String) throws {
        let box = try Sandbox()
        try box.ledger().database.script(tampering)
        let before = FileManager.default.contents(atPath: box.folder.ledgerFile)
        let outcome = box.attempt(["add", "5"])
        #expect(outcome.status == 1 && outcome.errors.contains(cause))
        #expect(FileManager.default.contents(atPath: box.folder.ledgerFile) == before)
    }

    @Test func aFailedMigrationChangesNothing() throws {
        let database = try Database(path: ":memory:")
        try database.migrate(applicationID: 1, through: ["CREATE TABLE a (x)"]) {}
        #expect(throws: DatabaseError.self) {
            try database.migrate(applicationID: 1, through: ["CREATE TABLE a (x)", "CREATE TABLE b (x)", "NONSENSE"]) {}
        }
        #expect(try database.int("PRAGMA user_version") == 1)
        #expect(try !database.exists("SELECT 1 FROM sqlite_schema WHERE name = 'b'"))
    }

    @Test func namesAFolderThatCannotBeWritten() throws {
        let outcome = try Sandbox().attempt(["add", "5", "--data", "/dev/null/outlay"])
        #expect(outcome.status == 1 && outcome.errors.contains("cannot write in /dev/null/outlay"))
    }

    @Test func entriesFollowTheirCategory() throws {
        let box = try Sandbox()
        try box.add("3 coffee")
        try box.add("9 food")
        try box.run("categories", "rename", "coffee", "Cafés")
        #expect(try box.column("category") == ["Food", "Cafés"])
        try box.run("categories", "merge", "cafes", "Food")
        #expect(try box.json("report")["groups"].column("spent") == ["12.00"])
        try box.run("undo")
        try box.run("categories", "retire", "Cafés")
        #expect(try box.column("category") == ["Food", "Cafés"])
        #expect(try !Client(box).get("/add").words.contains("Cafés"))
        try box.run("categories", "add", "Pets", "--emoji", "🐈")
        try box.run("categories", "move", "Pets", "1")
        #expect(try box.json("categories").column("name").prefix(2) == ["Pets", "Groceries"])
        #expect(box.attempt(["categories", "add", "pets"]).errors.contains("already"))
    }

    @Test func chargedOutranksTheRateAndFarRatesAreMarked() throws {
        let box = try Sandbox()
        try box.run("rates", "set", "SEK", "0.0754")
        try box.add("48 SEK 1 nov")
        try box.add("48 SEK 18 dec")
        try box.add("48 SEK", "--charged", "3.70")
        #expect(try box.column("converted") == ["3.70", "3.62", "3.62"])
        #expect(try box.column("approximate") == ["false", "false", "true"])
        try box.run("rates", "remove", "SEK")
        #expect(try box.column("converted") == ["3.70", nil, nil])
    }

    @Test func anUnfinishedMonthIsComparedLikeForLike() throws {
        let box = try Sandbox()
        for phrase in ["100 on 21 nov", "900 on 22 nov", "92 on 2 dec"] { try box.add(phrase) }
        let client = try Client(box)
        #expect(client.get("/activity").words.contains("8% less than November by this day"))
        box.wait(seconds: 20 * 86400)
        #expect(client.get("/activity?on=2026-12-01").words.contains("91% less than November"))
    }

    @Test func writersOnSeparateConnectionsLoseNothing() throws {
        let box = try Sandbox()
        DispatchQueue.concurrentPerform(iterations: 24) { _ in #expect(box.attempt(["add", "1"]).status == 0) }
        #expect(try box.json("report")["spent"] == "24.00")
    }
}
