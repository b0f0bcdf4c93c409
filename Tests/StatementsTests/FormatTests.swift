import Core
import Foundation
import Testing

@testable import Statements

struct FormatTests {
    private func read(_ text: String, in currency: Currency = .eur, zone: String = "GMT") throws -> Statement {
        let context = try StatementContext(
            mainCurrency: currency, today: Day(number: 20_261_221), zone: #require(TimeZone(identifier: zone)))
        return try Statement(reading: Array(text.replacing(" ⏎ ", with: "\n").utf8), context: context)
    }

    private func rows(_ statement: Statement) -> [String] {
        statement.rows.map {
            "\($0.entry.day) \(Money($0.entry.flow, $0.entry.cost.currency).decimalText) \($0.entry.descriptor)"
        }
    }

    private static let swift =
        ":20:X ⏎ :25:10020030/5550001 ⏎ :60F:C251230EUR100,00 ⏎ :61:2512310102DR7,5N005NONREF ⏎ :86:105?00LASTSCHRIFT?32Kiosk Am T ⏎ or"

    @Test(arguments: [
        (swift + " ⏎ :62F:C260102EUR92,5", "2026-01-02 -7.50 Kiosk Am Tor"),
        ("Date,Details,Amount ⏎ 14:02:2026,Nook,-3.10", "2026-02-14 -3.10 Nook"),
        ("Issued,9 January 2026 ⏎ Date,Details,Amount ⏎ 30 Dec,Nook,-3.10", "2025-12-30 -3.10 Nook"),
        ("Date,Details,Amount ⏎ 1405/07/01,Nook,-3.10", "2026-09-23 -3.10 Nook"),
        ("Year,Month,Day,Details,Amount ⏎ 2026,2,14,Nook,-3.10", "2026-02-14 -3.10 Nook"),
        ("Date,Details,Amount ⏎ 2026-02-14,Nook,-3.1050", "2026-02-14 -3.11 Nook"),
        ("Date,Details,Amount ⏎ 2026-02-14,Nook, Crook and Co,-3.10", "2026-02-14 -3.10 Nook, Crook and Co"),
        ("Date,Description,Memo,Amount ⏎ 2026-02-14,POS purchase,NOOK,-3.10", "2026-02-14 -3.10 NOOK"),
        ("Date,Details,Amount ⏎ 2026-02-14,/TRTP/iDEAL/NAME/Nook/REMI/12,-3.10", "2026-02-14 -3.10 Nook"),
        ("Date,Details,Amount,Fee,Fee currency ⏎ 2026-02-14,Nook,-20.00,150,JPY", "2026-02-14 -20.00 Nook"),
        (
            "<table><tr><th>Date<th>Details<th>Amount<tr><td>2026-02-14<td>The<br>Nook<td>-3.10</table>",
            "2026-02-14 -3.10 The Nook"
        ),
    ])
    func readsOneRow(file: String, row: String) throws {
        #expect(try rows(read(file)) == [row])
    }

    @Test func aSwiftStatementThatBreaksOffIsRefused() {
        #expect(throws: Problem.self) { try read(Self.swift) }
    }

    @Test func aBareDollarIsAskedAboutUnlessItIsTheUsers() throws {
        let file = "Date,Details,Amount ⏎ 2026-02-14,Nook,-$3.10"
        #expect(throws: Question.self) { try read(file) }
        #expect(try read(file, in: Currency(named: "NZD")).rows[0].entry.amount.currency.code == "NZD")
    }

    @Test(arguments: [
        ("20260401023000", "2026-03-31"), ("20260401000000", "2026-04-01"), ("20260401023000[-7:PDT]", "2026-04-01"),
    ])
    func aTimeInGMTMovesToTheLocalDay(posted: String, day: String) throws {
        let file = "<OFX><STMTTRN><DTPOSTED>\(posted)<TRNAMT>-3.10<NAME>Nook</STMTTRN></OFX>"
        #expect(try rows(read(file, zone: "America/Los_Angeles")) == ["\(day) -3.10 Nook"])
    }

    @Test(arguments: [
        ("Closing balance 1,006.90", Statement.Proof.addsUp), ("Closing balance 1,001.90", .differs(Money(500, .eur))),
        ("", .unchecked),
    ])
    func aPrintedTableIsHeldToItsOwnBalances(ending: String, proof: Statement.Proof) throws {
        let statement = try read(
            """
            Statement of 9 January 2026
            Opening balance 1,000.00

            Date      Details             Paid out    Paid in
            30 Dec    NOOK                    3.10
                      LEEDS
            02 Jan    ADA REYES                         10.00
            \(ending)
            """)
        #expect(rows(statement) == ["2025-12-30 -3.10 NOOK", "2026-01-02 10.00 ADA REYES"])
        #expect(statement.notes == [.proof(proof)])
    }
}
