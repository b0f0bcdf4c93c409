import Core
import Merchants
import Phrases

/// What a receipt on paper, or in a PDF, says was paid.
package struct PaperReceipt: Sendable {
    package struct Item: Sendable {
        package let name: String
        package let amount: Money
    }

    package private(set) var total: Money?
    package private(set) var isSure = false
    package private(set) var shop = ""
    package private(set) var day: Day?
    package private(set) var time: TimeOfDay?
    /// Empty unless they add up to the total.
    package private(set) var items: [Item] = []
    /// Where the shop, the day and the total stand in the picture.
    package private(set) var frames: [[Int]] = []
    package let text: String

    private static let mostPieces = 1500

    package init(_ seen: [SeenText], mainCurrency: Currency, today: Day) {
        var lines = ReceiptLine.all(in: Array(seen.prefix(Self.mostPieces))).prefix(300).map(\.self)
        text = lines.map(\.text).joined(separator: "\n")
        // A label in large type may stand a line above its amount.
        for place in lines.indices.dropFirst()
        where lines[place].label == nil && lines[place].words.count <= 3 && lines[place - 1].amount == nil {
            lines[place].label = lines[place - 1].label
        }
        let currency = ReceiptCurrency.likeliest(on: lines, main: mainCurrency)
        findShop(in: lines)
        findMoment(in: lines, isMonthFirst: [.usd, Currency("CAD"), Currency("PHP")].contains(currency), today: today)
        guard let found = ReceiptTotal(of: lines) else { return }
        func money(_ figure: ReceiptLine.Figure?) -> Money {
            Money((figure?.value ?? 0) * currency.unit / 100, currency)
        }
        total = money(found.figure).isZero ? nil : money(found.figure)
        isSure = found.isSure && total != nil
        frames.append(found.figure.frame)
        guard found.items.allSatisfy({ $0.label == nil && $0.amount?.isNegative == false }) else { return }
        items = found.items.map {
            Item(name: $0.words.replacing("#", with: "").shortened(to: 50), amount: money($0.amount))
        }.filter { !$0.amount.isZero }
    }

    /// A chain that Outlay knows near the top, or else the first line of words.
    private mutating func findShop(in lines: [ReceiptLine]) {
        let top = lines.prefix(8).filter { $0.amount?.hasDecimals != true && $0.words.count >= 2 }
        let chain = top.prefix(5).first { Merchant(descriptor: $0.text).isChain }
        guard let line = chain ?? top.first(where: { $0.label == nil && $0.text.count(where: \.isNumber) < 5 }) else {
            return
        }
        shop = line.text.shortened(to: 60)
        frames += line.pieces.map(\.frame)
    }

    /// Receipts are handed in soon, so a reading within the last year beats the country's usual order.
    private mutating func findMoment(in lines: [ReceiptLine], isMonthFirst: Bool, today: Day) {
        let orders: [DateOrder] = isMonthFirst ? [.mdy, .dmy, .ymd] : [.dmy, .mdy, .ymd]
        let readings = lines.flatMap { line in
            Self.dates(in: line.text).flatMap { date in
                orders.enumerated().compactMap { rank, order in
                    date.day(order, latest: today).map { (day: $0, rank: rank, line: line) }
                }
            }
        }
        let past = readings.filter { (today - 30 * 365...today + 1).contains($0.day) }
        guard let best = (past.filter { $0.day > today - 366 }.nonEmpty ?? past).min(by: { $0.rank < $1.rank }) else {
            return
        }
        day = best.day
        frames += best.line.pieces.filter { !Self.dates(in: $0.level.text).isEmpty }.map(\.frame)
        let clock = best.line.text.firstMatch(of: /(?:[01]\d|2[0-3]|\d):\d\d(?::\d\d)?(?: ?[AaPp][Mm])?/)
        time = clock.flatMap { WrittenDate.time(String($0.0)) }
    }

    private static func dates(in line: String) -> [WrittenDate] {
        guard line.count(where: \.isNumber) >= 3 else { return [] }
        let numeric = line.matches(of: /(\d{4}|\d{1,2}) ?([-\/.年]) ?(\d{1,2}) ?[-\/.月] ?(20\d\d(?!:)|\d{1,2})/)
            .compactMap { WrittenDate("\($0.1)/\($0.3)/\($0.4)") }
        // The reader drops spaces, and takes the O of a month for a zero.
        let spaced = line.replacing(/\d?\d:\d\d(:\d\d)?( ?[AP]M)?/, with: " ").replacing(/(?i)0(ct|kt)/) { "O\($0.1)" }
            .replacing(/(\d)(\p{L}{3})/) { "\($0.1) \($0.2)" }.replacing(/(\p{L})(\d)/) { "\($0.1) \($0.2)" }.replacing(
                /['’,]/, with: " ")
        return numeric + WrittenDate.all(in: spaced).filter { $0.order == .ymd }
    }
}
