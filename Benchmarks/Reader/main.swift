// Times the reader alone, on the messages given as JSON lines. `make bench` runs it.
import BankMessages
import Core
import Foundation

let texts = try AnyIterator { readLine() }.compactMap { try JSON(parsing: Data($0.utf8))["text"].scalar }
let context = ReadingContext(mainCurrency: .gbp, received: Day(number: 20_261_221))
let start = Date()
let payments = try texts.count { text in
    if case .payment = Reading(try BankMessage(text: text, app: "bank"), context: context).verdict {
        true
    } else {
        false
    }
}
print(Int(Double(texts.count) / -start.timeIntervalSinceNow), payments)
