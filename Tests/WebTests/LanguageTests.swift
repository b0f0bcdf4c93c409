import Core
import Foundation
import Testing

@testable import TestSupport
@testable import Web

struct LanguageTests {
    let box: Sandbox
    let client: Client

    init() throws {
        box = try Sandbox()
        client = try Client(box)
    }

    private func say(_ text: String, in language: String = "en") -> String {
        let header = ["accept-language": language]
        let reply = client.post("/say", ["text": text], headers: header)
        return (reply.headers["Location"].map { client.send(.get, $0, headers: header) } ?? reply).words
    }

    @Test(arguments: [
        ("it, de-AT;q=0.8", "Lebensmittel"), ("es-MX", "Supermercado"), ("fr", "Courses"), ("en-GB, de", "Groceries"),
        ("../x", "Groceries"),
    ])
    func eachDeviceGetsItsLanguageAndProgramsEnglish(accepted: String, groceries: String) throws {
        try box.add("5 groceries")
        #expect(client.send(.get, "/activity", headers: ["accept-language": accepted]).words.contains(groceries))
        #expect(client.send(.get, "/api/v1/report", headers: ["accept-language": accepted]).text.contains("Groceries"))
    }

    @Test(arguments: [
        ("de", "12,50 Essen bei Nook gestern", "20"), ("de", "12,50 Essen bei Nook vor 3 Tagen", "18"),
        ("fr", "12,50 repas chez Nook hier", "20"),
        ("fr", "12,50 repas chez Nook vendredi dernier", "18"), ("es", "12,50 comida en Nook anteayer", "19"),
        ("de", "12,50 Essen hier bei Nook", "21"),
    ])
    func phrasesFollow(language: String, phrase: String, day: String) throws {
        _ = say(phrase, in: language)
        #expect(try box.entries("amount", "merchant", "category", "day") == ["12.50 Nook Food 2026-12-\(day)"])
    }

    @Test(arguments: [
        ("de", "Wie viel habe ich diesen Monat für Essen ausgegeben?"),
        ("es", "¿Cuánto he gastado en comida este mes?"),
        ("fr", "Combien ai-je dépensé en repas ce mois-ci ?"), ("en", "How much did I spend on food in December 2026?"),
    ])
    func soDoQuestions(language: String, question: String) throws {
        try box.add("7.25 food")
        try box.add("3 coffee")
        let answer = say(question, in: language)
        #expect(answer.ranges(of: "£7.25").count == client.get("/").words.ranges(of: "£7.25").count + 1)
    }

    @Test(arguments: [
        "How much did I spend in the last 3 months?", "How much do I have left?", "What was my biggest expense?",
        "How many coffees did I buy",
        "How much more did I spend this month than last month", "Did I pay 950 rent?",
        "How much did I spend on Tuesday",
    ])
    func anotherQuestionIsNotAnswered(question: String) throws {
        #expect(say(question).contains("did not understand"))
        #expect(try box.column("amount") == [])
    }

    @Test(arguments: [
        ("12.50+3 lunch", "15.50"), ("84/3 dinner 21/11", "28.00"), ("2×4.50−1", "8.00"), ("10.00/3", "3.33"),
        ("4.50 at 7-11", "4.50"),
    ])
    func phrasesDoSums(phrase: String, amount: String) throws {
        try box.add(phrase)
        #expect(try box.column("amount") == [amount])
    }

    @Test(arguments: [("lunch 21/11", "a day or a sum"), ("5.00/0", "above zero"), ("3.00-4", "above zero")])
    func aSumThatIsNoneIsRefused(phrase: String, cause: String) {
        #expect(box.attempt(["add", phrase]).errors.contains(cause))
    }
}
