import Core

/// A description in which a bank has packed several fields: `/NAME/…/REMI/…`, `Naam: …  Omschrijving: …` or `?20…?32…`.
struct TaggedText {
    private(set) var name = ""
    private(set) var purpose = ""
    /// The sort of payment, in the bank's words.
    private(set) var sort = ""
    private(set) var otherAccount = ""

    private static let slashTags: Set<Substring> = [
        "TRTP", "IBAN", "BIC", "NAME", "REMI", "EREF", "MARF", "CSID", "CNTP", "BENM", "ORDP", "ISDT", "ADDR", "PREF",
        "RTRN", "PURP", "ULTC", "ULTD", "ID",
    ]

    /// Nil for plain text.
    init?(_ text: String) {
        if text.hasPrefix("/") {
            readSlashed(text)
        } else if text.prefix(3).isDigits, let mark = text.dropFirst(3).first, "?>~<".contains(mark) {
            readNumbered(text, mark: mark)
        } else if text.hasPrefix("BEA") || text.hasPrefix("SEPA") || text.hasPrefix("GEA") {
            readDutch(text)
        }
        if name.isEmpty, purpose.isEmpty, sort.isEmpty { return nil }
    }

    private mutating func readSlashed(_ text: String) {
        var fields: [Substring: [Substring]] = [:]
        var tag: Substring = ""
        for piece in text.split(separator: "/", omittingEmptySubsequences: false) {
            if Self.slashTags.contains(piece) { tag = piece } else { fields[tag, default: []].append(piece) }
        }
        // The other party is an account, a bank and a name.
        name = (fields["NAME"]?.first ?? fields["CNTP"]?.dropFirst(2).first ?? "").trimmed
        otherAccount = String(fields["IBAN"]?.first ?? fields["CNTP"]?.first ?? "")
        purpose = (fields["REMI"] ?? []).filter { !["", "USTD", "STRD", "CUR"].contains($0) }.joined(separator: "/")
    }

    private mutating func readNumbered(_ text: String, mark: Character) {
        for field in text.split(separator: mark).dropFirst() {
            let value = String(field.dropFirst(2))
            switch Int(field.prefix(2)) ?? -1 {
            case 0: sort = value
            case 20...29, 60...63: purpose += value
            case 31: otherAccount = value
            case 32, 33: name += value
            default: break
            }
        }
        if let start = purpose.firstRange(of: "SVWZ+") { purpose = String(purpose[start.upperBound...]) }
        purpose = purpose.components(separatedBy: "ABWA+")[0]
    }

    private mutating func readDutch(_ text: String) {
        func value(after label: String) -> String {
            guard let start = text.firstRange(of: label)?.upperBound else { return "" }
            let words = text[start...].split(separator: " ").prefix { !$0.hasSuffix(":") }
            return words.joined(separator: " ")
        }
        name = value(after: "Naam:")
        purpose = value(after: "Omschrijving:")
        // At a till the shop follows the time, and ends at the card's number.
        guard name.isEmpty, let card = text.firstRange(of: ",PAS") else { return }
        let pieces = text[..<card.lowerBound].components(separatedBy: "  ").last?.split(separator: " ") ?? []
        let time = pieces.lastIndex { $0.contains("/") && $0.first?.isNumber == true && $0.contains(".") }
        name = pieces.dropFirst(time.map { $0 + 1 } ?? 0).joined(separator: " ")
    }
}
