import Core
import Foundation
import Testing

@testable import TestSupport

struct SearchTests {
    @Test(arguments: [
        ("41.40", ["41.40"]), ("41,4", ["41.40"]), ("£41.40", ["41.40"]), (">50", ["70.00"]),
        ("<=41.40 >10", ["48.00", "41.40"]),
        ("48", ["48.00"]), ("23.10", ["48.00"]), ("0417", ["41.40"]), ("amex", ["70.00", "41.40"]), ("41.41", []),
        ("€48", ["48.00"]), ("£48", []), ("70 tesco", ["70.00"]),
    ])
    func finds(search: String, amounts: [String]) throws {
        let box = try Sandbox()
        try box.bring("03,OLIVE YARD 0417,-41.40", "04,TESCO,-70.00", options: ["--account", "Amex"])
        try box.add("48 EUR", "--charged", "23.10")
        #expect(try box.column("amount", "--search", search) == amounts)
        #expect(try box.json("report", "--search", search)["count"] == JSON(amounts.count))
    }

    @Test func minAndMaxIncludeTheirEnds() throws {
        let box = try Sandbox()
        for amount in ["4", "5", "6", "7"] { try box.add(amount) }
        #expect(try box.column("amount", "--min", "5", "--max", "6") == ["6.00", "5.00"])
    }
}
