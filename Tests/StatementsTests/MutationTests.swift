import Assets
import Core
import Foundation
import Phrases
import Testing

@testable import Statements

/// A short, repeatable share of what `make fuzz` does.
struct StatementMutationTests {
    private static let seeds = URL(filePath: #filePath).appending(path: "../../Fuzz/seeds").standardized

    private func read(_ bytes: [UInt8]) throws -> Statement {
        try Statement(
            reading: bytes, context: StatementContext(mainCurrency: .gbp, today: Day(iso: "2026-12-21"), zone: .gmt))
    }

    @Test(arguments: ["csv/pair", "csv/own", "ofx/bank", "qif/bank", "camt/entry"])
    func aSpoiltFileIsReadOrRefused(seed: String) throws {
        let whole = try Array(Data(contentsOf: Self.seeds.appending(path: seed)))
        #expect(try !read(whole).rows.isEmpty)
        var random = SeededGenerator(seed: 6)
        for _ in 0..<60 {
            var bytes = whole
            let place = Int.random(in: bytes.indices, using: &random)
            bytes.replaceSubrange(
                place..<min(bytes.count, place + .random(in: 0...6, using: &random)),
                with: whole.shuffled(using: &random).prefix(2))
            do {
                #expect(try read(bytes).rows.allSatisfy { $0.entry.amount.minorUnits > 0 })
            } catch {
                #expect(error is Problem || error is Question)
            }
        }
    }

    @Test func everySectionOfTheWordListsIsKnown() {
        let sections = Asset.all(in: "words/statements").flatMap { WordList($0.bytes).lines.map(\.section) }.uniqued()
        #expect(sections.filter { Role(rawValue: $0) == nil && Cue(rawValue: $0) == nil } == [])
    }

    @Test func anEmptyInstructionInXMLIsPassedOver() throws {
        let document = try String(contentsOf: Self.seeds.appending(path: "camt/entry"), encoding: .utf8)
        #expect(
            try read(Array(document.replacing("<Ntry>", with: "<?x?><Ntry>").utf8)).rows.map(\.entry.amount) == [
                Money(450, .eur)
            ])
    }
}
