import Core

/// The numbers, month, time and zone in a cell that may be a date.
struct Pieces {
    private(set) var numbers: [(value: Int, digits: Int)] = []
    /// The first character after each number.
    private(set) var dividers: [Unicode.Scalar] = []
    private(set) var month: Int?
    private(set) var isUTC = false
    /// Whether it holds nothing that a date would not.
    private(set) var isClean = true
    let isBareNumber: Bool
    private var clock: [Int] = []
    private var isAfternoon: Bool?

    var time: TimeOfDay? {
        guard clock.count >= 2 else { return nil }
        return TimeOfDay(hour: isAfternoon.map { clock[0] % 12 + ($0 ? 12 : 0) } ?? clock[0], minute: clock[1])
    }

    init(_ text: String) {
        let digits = text.utf8.count { (48...57).contains($0) }
        let marks = text.utf8.count { $0 == UInt8(ascii: ".") || $0 == UInt8(ascii: ",") }
        isBareNumber = digits + marks == text.utf8.count && marks <= 1
        let mayBeDayAndMonth = digits > 0 && text.utf8.count <= 13
        guard !isBareNumber, digits >= 3 || mayBeDayAndMonth || !text.utf8.allSatisfy({ $0 < 128 }), text.first != "-"
        else {
            isClean = false
            return
        }
        var rest = Array(text.unicodeScalars)[...]
        var words: [String] = []
        while let first = rest.first, isClean {
            if first.digit != nil {
                takeNumber(from: &rest)
            } else if first.properties.isAlphabetic {
                let word = rest.prefix(while: \.properties.isAlphabetic)
                words.append(String(String.UnicodeScalarView(word)).folded)
                rest = rest.dropFirst(word.count)
            } else {
                isClean = "/-.,' \u{A0}\u{202F}()\u{200E}\u{200F}".unicodeScalars.contains(first)
                rest = rest.dropFirst()
            }
        }
        guard numbers.count >= 2 || !clock.isEmpty || (numbers.count == 1 && !words.isEmpty && numbers[0].digits <= 2)
        else {
            isClean = false
            return
        }
        for word in words where isClean { take(word) }
    }

    private mutating func takeNumber(from rest: inout ArraySlice<Unicode.Scalar>) {
        func next() -> (value: Int, digits: Int) {
            let run = rest.prefix { $0.digit != nil }
            rest = rest.dropFirst(run.count)
            return (run.prefix(9).reduce(0) { $0 * 10 + Int($1.digit ?? 0) }, run.count)
        }
        let number = next()
        guard clock.isEmpty, rest.first == ":" || (numbers.count == 3 && rest.first == ".") else {
            numbers.append(number)
            dividers += rest.prefix(1).map { $0.isASCII ? $0 : "/" }
            return
        }
        clock = [number.value]
        while rest.first == ":" || rest.first == "." {
            rest = rest.dropFirst()
            clock.append(next().value)
        }
        if let sign = rest.firstIndex(where: { $0 == "+" || $0 == "-" }), numbers.count >= 2 {
            let offset = rest[(sign + 1)...].prefix { $0.digit != nil || $0 == ":" }
            isUTC = offset.allSatisfy { $0 == "0" || $0 == ":" } && !offset.isEmpty
            rest = rest[..<sign] + rest[offset.endIndex...]
        }
    }

    private mutating func take(_ word: String) {
        if ["am", "pm", "上午", "下午", "오전", "오후"].contains(word) {
            isAfternoon = ["pm", "下午", "오후"].contains(word)
        } else if ["z", "utc", "gmt"].contains(word) {
            isUTC = true
        } else if Self.fillers.contains(word) {
            return
        } else if (1...2).contains(numbers.count), let named = MonthNames.english[word] ?? MonthNames.others[word] {
            month = named
        } else {
            // After a time, a short word is the name of its zone.
            isClean = !clock.isEmpty && word.count <= 4
        }
    }

    private static let fillers: Set = [
        "t", "at", "st", "nd", "rd", "th", "of", "de", "er", "г", "r", "年", "月", "日", "년", "월", "일", "mon", "tue",
        "wed",
        "thu", "fri", "sat", "sun", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday",
    ]

}
