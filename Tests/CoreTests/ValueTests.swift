import Core
import Foundation
import Testing
import Wording

struct ValueTests {
    @Test(arguments: [
        ("19.99", "GBP", 1999), ("4.35", "GBP", 435), ("0.29", "GBP", 29), ("2.375", "KWD", 2375), ("840", "JPY", 840),
        ("840.00", "JPY", 840), ("99999999999.99", "EUR", 9_999_999_999_999),
    ])
    func readsDecimalsExactly(text: String, code: String, minorUnits: Int) throws {
        #expect(try Money(decimal: text, in: Currency(named: code)).minorUnits == minorUnits)
    }

    @Test(arguments: ["", "-1", "1e3", "1.234", "1,5", "1.2.3", "100000000000", String(repeating: "9", count: 400)])
    func refusesWhatIsNoAmount(text: String) {
        #expect(throws: Problem.self) { try Money(decimal: text, in: .gbp) }
    }

    @Test func overflowIsAnError() throws {
        #expect(throws: Problem.self) { try Int.max.plus(1) }
        #expect(throws: Problem.self) { try Rate("1e12").convert(Money(9_999_999_999_999, .eur), to: .gbp) }
    }

    @Test(arguments: [(1, 0), (3, 2), (5, 2), (7, 4), (101, 50)])
    func roundsHalfToEven(cents: Int, pence: Int) throws {
        #expect(try Rate("0.5").convert(Money(cents, .eur), to: .gbp) == Money(pence, .gbp))
    }

    @Test(arguments: ["0", "-1", "abc", "1/0", "1/2/3", "1e99", "", "1.2.3"])
    func refusesWhatIsNoRate(text: String) { #expect(throws: Problem.self) { try Rate(text) } }

    @Test func daysAgreeWithFoundation() throws {
        var calendar = Calendar(identifier: .gregorian)
        calendar.timeZone = .gmt
        for day in stride(from: Day.earliest, through: .latest, by: 37) {
            let parts = calendar.dateComponents([.year, .month, .day, .weekday], from: day.date)
            #expect(day.number == parts.year! * 10000 + parts.month! * 100 + parts.day!)
            #expect(day.weekday.days(since: .sunday) + 1 == parts.weekday)
            #expect(Day(number: day.number) == day)
        }
    }

    /// Known fault 9.
    @Test func paydayMonthsSurviveFebruary() throws {
        let periods = Periods(weekStart: .monday, monthStart: .number(30))
        #expect(try periods.period(.month, containing: day("2027-01-04")) == day("2026-12-30")...day("2027-01-29"))
        #expect(try periods.period(.month, containing: day("2027-03-01")) == day("2027-02-28")...day("2027-03-29"))
        #expect(try periods.key(.month, containing: day("2027-01-04")) == "2026-12")
    }

    @Test(arguments: [1, 15, 28, 29, 30, 31], PeriodUnit.allCases)
    func eachDayIsInExactlyOnePeriod(monthStart: Int, unit: PeriodUnit) throws {
        let periods = Periods(weekStart: .saturday, monthStart: .number(monthStart))
        for day in try day("2027-01-01")...day("2028-04-01") {
            let period = periods.period(unit, containing: day)
            #expect(period.contains(day) && periods.period(unit, containing: period.upperBound) == period)
            #expect(periods.period(unit, containing: day, offset: 1).lowerBound == period.upperBound + 1)
        }
    }

    @Test(arguments: [
        ("Épicerie", "epicerie"), ("АПТЕКА", "аптека"), ("Straße", "strasse"), ("Łódź", "lodz"), ("ΟΔΌΣ", "οδοσ"),
        ("İZMİR", "izmir"), ("ＡＢＣ", "abc"), ("이마트", "이마트"),
    ])
    func foldsAnyScript(text: String, folded: String) { #expect(Array(text.folded.utf8) == Array(folded.utf8)) }

    @Test func formatsFollowTheLocale() throws {
        let german = Formats(locale: Locale(identifier: "de_DE"), today: try day("2026-12-21"))
        #expect(german.money(Money(120_450, .eur)) == "1.204,50\u{A0}€")
        #expect(german.date(try day("2026-12-03")) == "3. Dez.")
        #expect(!german.locale.putsMonthFirst)
        #expect(Formats(locale: Locale(identifier: "en_US"), today: german.today).locale.putsMonthFirst)
    }

    @Test func jsonSurvivesARoundTrip() throws {
        let value: JSON = ["a\"b": ["\\\n\t\u{0}\u{1F}é😀", .null, .bool(true), .integer(-3), .decimal(0.25)], "": [:]]
        #expect(try JSON(parsing: Data(value.text.utf8)) == value)
    }

    @Test func jsonKeepsNumbersExactAndRefusesDeepNesting() throws {
        #expect(
            try JSON(parsing: Data("[19.99, 7, 4.2e-7]".utf8)).items?.map(\.scalar) == ["19.99", "7", "0.00000042"])
        let deep = String(repeating: "[", count: 40) + String(repeating: "]", count: 40)
        #expect(throws: Problem.self) { try JSON(parsing: Data(deep.utf8)) }
    }
}

private func day(_ text: String) throws -> Day { try Day(iso: text) }
