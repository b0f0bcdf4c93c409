import Core
import Testing

@testable import Entries
@testable import Intake
@testable import Safekeeping
@testable import TestSupport

/// When backups are made, which are kept, and what a restore brings back.
struct BackupTests {
    let box: Sandbox

    init() throws {
        box = try Sandbox()
    }

    func daysBackedUp(after seconds: Double, on day: String) throws -> [Int] {
        box.wait(seconds: seconds)
        try box.on(day, "sync")
        return box.folder.backups().map(\.day.parts.day)
    }

    @Test func oneIsMadeOnEachDayWithAChangeAfterFiveIdleMinutes() throws {
        try box("add 1")
        #expect(try daysBackedUp(after: 200, on: "03-10") == [])
        #expect(try daysBackedUp(after: 101, on: "03-10") == [10])
        #expect(try daysBackedUp(after: 301, on: "03-11") == [10])
        try box("add 2")
        #expect(try daysBackedUp(after: 301, on: "03-12") == [12, 10])
        try box("add 3")
        #expect(try daysBackedUp(after: 301, on: "03-12") == [12, 10])
        #expect(try daysBackedUp(after: 0, on: "03-13") == [13, 12, 10])
    }

    @Test func sevenDailyFourWeeklyAndTwelveMonthlyAreKept() throws {
        let last = try day("2027-03-10")
        let names = (0..<500).compactMap { BackupName("outlay-\(last - $0)-120000-abc123.zip") }
        let surplus = BackupName.surplus(among: names, of: "abc123")
        let kept = names.filter { !surplus.contains($0) }.map { $0.day.number % 10000 }
        #expect(
            kept == [310, 309, 308, 307, 306, 305, 304, 228, 221, 131, 1231, 1130, 1031, 930, 831, 731, 630, 531, 430])
        #expect(BackupName.surplus(among: names, of: "other1").isEmpty)
    }

    @Test func aRestoreBringsBackWhatWasThereAndSetsTheRestAside() throws {
        try box("add 1")
        let first = try box("backup")["file"].scalar ?? ""
        try box("add 2")
        let aside = try box.json("restore", first)["set_aside"].scalar ?? ""
        #expect(try box.entries("amount") == ["1.00"])
        try box.run("restore", aside)
        #expect(try box.entries("amount") == ["1.00", "2.00"])
    }

    @Test(arguments: [("2028-03-10", "2027-03-10"), ("2027-03-10", "2028-03-10")])
    func theLaterBackupIsRestoredWhateverTheClockSaid(first: String, second: String) throws {
        for (amount, day) in [(1, first), (2, second)] {
            try box("add \(amount)")
            try box.on(day, "backup")
        }
        #expect(try box.on("03-11", "restore \(box.folder.backupsFolder)")["entries"] == .integer(2))
    }

    @Test func checkFindsASplitThatDoesNotAddUp() throws {
        let id = try box.add("100")
        let ledger = try box.ledger()
        let part = Part(amount: ledger.money(3000), categoryID: nil, note: "")
        try ledger.change(by: .commandLine) { try $0.splitting.split(id, into: [part]) }
        try box.run("edit", id, "--amount", "60")
        #expect(try box("check")["ok"] == .bool(true))
        try ledger.change(by: .outlay) { change in
            _ = try change.entries.update(change.entries.entry(id)) { $0.amount = ledger.money(1) }
        }
        #expect(try box.refusal("check").contains("do not add up"))
    }
}
