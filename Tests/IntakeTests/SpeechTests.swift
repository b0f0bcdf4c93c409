import Core
import Phrases
import Testing

@testable import TestSupport

struct SpeechTests {
    @Test(arguments: [
        ("twelve fifty for lunch", "12.50"), ("Twenty-five ninety nine shoes", "25.99"), ("twenty five taxi", "25.00"),
        ("twelve pounds fifty", "12.50"), ("12 pounds 50 lunch", "12.50"), ("two hundred and five rent", "205.00"),
        ("a thousand two hundred", "1200.00"), ("two hundred fifty thousand house", "250000.00"),
        ("one oh five gum", "1.05"),
        ("four point five coffee", "4.50"), ("eighty pence stamp", "0.80"), ("two coffees seven twenty", "7.20"),
        ("a tenner three days ago", "10.00"), ("nine at Five Guys", "9.00"), ("7 for one pizza", "7.00"),
        ("5 euros 20 dec", "5.00"),
    ])
    func readsNumberWords(text: String, amount: String) throws {
        #expect(try Phrase(text, habits: Habits(today: day("2026-12-21"), currency: .gbp)).amount.decimalText == amount)
    }

    @Test func addsAnswersAndDeletes() throws {
        let box = try Sandbox()
        let client = try Client(box)
        func say(_ words: String) -> JSON {
            client.send(.post, "/api/v1/say", #"{"text": "\#(words)"}"#).json["message"]
        }
        try box.add("30 food at Leon 3 nov")
        #expect(say("twelve fifty for lunch yesterday") == "Added £12.50 for lunch · Food · Yesterday")
        #expect(say("How much did I spend on food this month?") == "You spent £12.50 on Food this month")
        #expect(say("what did we spend at leon in november") == "You spent £30.00 on “leon” in November")
        #expect(say("Delete the last one.") == "Deleted £12.50 for lunch")
        #expect(say("undo") == "Undone: Deleted £12.50 for lunch")
        #expect(try box.run("summary") == "£0.00 today · £0.00 this week · £12.50 this month\n")
    }
}
