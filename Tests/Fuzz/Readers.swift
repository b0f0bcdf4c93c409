import BankMessages
import Core
import Foundation
import HTTP
import Merchants
import Phrases
import Receipts
import Statements

private let today = Day(number: 20_261_221)

/// Gives an input to the reader that `OUTLAY_FUZZ` names. A reader may refuse anything, but must neither trap nor stall.
func fuzz(_ start: UnsafePointer<UInt8>?, _ count: Int) -> CInt {
    guard let reader = readers[name] else { fatalError("Name a reader in OUTLAY_FUZZ.") }
    try? reader(Array(UnsafeBufferPointer(start: start, count: count)))
    return 0
}

private let name = ProcessInfo.processInfo.environment["OUTLAY_FUZZ"] ?? ""

private let readers: [String: @Sendable ([UInt8]) throws -> Void] = [
    "phrases": { bytes in
        let (text, habits) = (String(decoding: bytes, as: UTF8.self), Habits(today: today, currency: .gbp))
        _ = Utterance(text, today: today, periods: Periods(weekStart: .monday, monthStart: .number(31)))
        _ = try? TypedDate(habits: habits).read(text)
        _ = try? TypedAmount.read(text, in: .eur, habits: habits)
        _ = (try? Rate(text), try? Interval(text), try? TimeOfDay(text), Position(text))
        _ = try Phrase(text, habits: habits, currency: nil)
    },
    "messages": { bytes in
        let text = String(decoding: bytes, as: UTF8.self)
        _ = Merchant(descriptor: text.oneLine.shortened(to: Entry.maximumNameLength))
        _ = Reading(try BankMessage(text: text), context: ReadingContext(mainCurrency: .gbp, received: today)).verdict
    },
    "csv": readStatement, "ofx": readStatement, "qif": readStatement, "camt": readStatement, "mt940": readStatement,
    "printed": readStatement, "sheets": readStatement,
    "receipts": { bytes in
        let seen = String(decoding: bytes, as: UTF8.self).split(separator: "\n").enumerated().map { row, line in
            SeenText(
                level: PrintedWord(String(line), left: 0, top: Double(2 * row), right: 9, bottom: Double(2 * row + 1)),
                frame: [])
        }
        _ = PaperReceipt(seen, mainCurrency: .gbp, today: today)
    },
    "forms": { bytes in
        var request = Request(method: .post, path: "/")
        request.body = Data(bytes)
        _ = request.form.urlEncoded
        _ = try JSON(parsing: request.body).text
    },
]

@Sendable
private func readStatement(_ bytes: [UInt8]) throws {
    _ = try Statement(reading: bytes, context: StatementContext(mainCurrency: .gbp, today: today, zone: .gmt))
}
