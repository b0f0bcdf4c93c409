import Core
import Phrases

/// What one column's heading and values say of it.
struct Column {
    let index: Int
    let heading: String
    /// The roles that the heading names.
    let named: [Role]
    /// A sample's cells, blank ones too.
    let cells: [String]
    let filled: [String]
    let amounts: [WrittenAmount]

    init(_ index: Int, heading: String, sample: [Line]) {
        self.index = index
        self.heading = heading
        named = Words(heading).roles.nonEmpty ?? Words(Self.spaced(heading)).roles
        cells = sample.map { $0[index] }
        filled = cells.filter { !WrittenAmount.isBlank($0) }
        amounts = filled.compactMap(WrittenAmount.init)
    }

    /// The values say what sort of column it is, and the heading which of that sort. Nil if they do not settle it.
    var role: Role? {
        let isNamedDate = named.contains { Role.dates.contains($0) || $0 == .time }
        if holds({ WrittenDate($0, isNamed: isNamedDate && !names(.amount)) != nil }), isNamedDate || !isNamedNumber {
            return first(of: [.otherDate, .valueDate, .booked, .date]) ?? .anyDate
        }
        if holds({ WrittenDate.time($0) != nil }) { return .time }
        if holds({ Self.currency(in: $0) != nil }) {
            if names(.foreignCurrency) || names(.foreignAmount) { return .foreignCurrency }
            if names(.chargedCurrency) || names(.charged) { return .chargedCurrency }
            if names(.currency) || named.isEmpty || names(.amount) {
                return first(of: [.fee, .balance]) == nil ? .currency : .other
            }
        }
        let isFigures = amounts.count * 2 >= filled.count
        if isFigures, !(filled.isEmpty && isNamedText), let role = moneyRole { return role }
        if !isFigures, holdsDirections { return .direction }
        if first(of: [.merchant, .description, .type, .category]) == nil, holdsStates { return .status }
        if let role = named.first(where: Self.textRoles.contains) { return role }
        return named.isEmpty ? nil : .other
    }

    /// Whether its figures look like money rather than references.
    var looksLikeMoney: Bool {
        amounts.contains {
            $0.numeral.hasDecimals || $0.isNegative || !$0.currencies.isEmpty || $0.numeral.doubtfulMark != nil
        }
    }

    var isFigures: Bool { !amounts.isEmpty && amounts.count * 2 >= filled.count }

    /// How many of its cells hold something other than a zero.
    var weight: Int { filled.count { !$0.allSatisfy("0.,".contains) } }

    /// How much its text tells one row from another.
    var variety: Int { Set(filled).reduce(0) { $0 + min(30, $1.count(where: \.isLetter)) } }

    /// The currency in a heading such as `Amount (EUR)` or `入出金(円)`.
    var headingCurrencies: [Currency] {
        let words = heading.split { $0.isWhitespace || "()[]（）_,.:/".contains($0) }.map(String.init)
        return words.lazy.map(TypedAmount.currencies(meantBy:)).first { !$0.isEmpty } ?? []
    }

    /// Whether its heading says that it counts cents or pence.
    var isInMinorUnits: Bool {
        let words = Self.spaced(heading).lowercased().split { !$0.isLetter }
        return words.contains { ["cents", "pence", "minor", "centavos"].contains($0) }
            && !amounts.contains(where: \.numeral.hasDecimals)
    }

    static func currency(in cell: String) -> [Currency]? {
        guard !cell.isEmpty, cell.utf8.count <= 9 else { return nil }
        let known = Currency(cell) ?? Currency(cell.folded.filter { $0 != "." })
        return known.map { [$0] } ?? TypedAmount.currencies(meantBy: cell.filter { $0 != "." }).nonEmpty
    }

    static func isUnixTime(_ cell: String) -> Bool {
        [10, 13].contains(cell.utf8.count) && cell.isDigits && ("12"..<"20").contains(cell)
    }

    private static let textRoles: [Role] = [
        .direction, .type, .status, .merchant, .payer, .description, .note, .category, .subcategory, .tags, .id,
        .account,
        .other,
    ]

    private var isNamedNumber: Bool { first(of: [.id, .account, .other, .amount, .debit, .credit, .balance]) != nil }

    private var isNamedText: Bool {
        named.contains { Self.textRoles.contains($0) || Role.dates.contains($0) || $0 == .currency }
    }

    /// A word that narrows the meaning outranks a plain "amount".
    private var moneyRole: Role? {
        if names(.other), !names(.amount) || named.first == .other { return .other }
        if names(.id) || (names(.account) && !looksLikeMoney && !filled.isEmpty) { return nil }
        if names(.debit) && names(.credit) { return .amount }
        if names(.direction), looksLikeMoney { return .amount }
        if names(.amount), names(.foreignCurrency) { return .foreignAmount }
        if names(.amount), names(.chargedCurrency) { return .charged }
        return first(of: [.balance, .fee, .foreignAmount, .debit, .credit, .charged, .net, .amount])
    }

    private var holdsDirections: Bool {
        let kinds = filled.uniqued()
        guard !kinds.isEmpty, kinds.count <= 4, first(of: [.category, .merchant, .description, .note, .status]) == nil
        else { return false }
        return kinds.allSatisfy { ["+", "-"].contains($0) || Words($0).direction(covering: 100) != nil }
    }

    private var holdsStates: Bool {
        let kinds = Set(filled)
        return kinds.count <= 3 && kinds.contains { Words($0).has(.pending, covering: 50) }
    }

    private func names(_ role: Role) -> Bool { named.contains(role) }

    private func first(of roles: [Role]) -> Role? { roles.first(where: named.contains) }

    private func holds(_ test: (String) -> Bool) -> Bool {
        !filled.isEmpty && filled.count(where: test) * 2 >= filled.count
    }

    /// `bookingDate` as two words.
    private static func spaced(_ heading: String) -> String {
        zip(" " + heading, heading).map { $0.isLowercase && $1.isUppercase ? " \($1)" : String($1) }.joined()
    }
}
