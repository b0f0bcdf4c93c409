import Core

/// Who a payment was with, in a form that stays the same from month to month.
package struct Party: Sendable {
    /// The first few words that tell it from others. Empty for a descriptor such as "ONLINE TRANSFER".
    package let words: [String]
    package let isCashMachine: Bool
    /// All the descriptor's words, and any four digits that may be an account's.
    private let plain: [String]

    /// One key for every machine.
    package static let cashKey = "cash machine"

    package init(_ descriptor: String) {
        let pieces = descriptor.folded.split { !$0.isLetter && !$0.isNumber }.map(String.init)
        // A run of letters and digits is a reference or a date, and differs each time.
        let steady = pieces.filter { $0.count < 4 || !$0.contains(where: \.isNumber) }.joined(separator: " ")
        // A shop's branches are one party, but its bank is another.
        let merchant = Merchant(descriptor: descriptor)
        let name = Parties.bank(in: descriptor)?.name ?? merchant.name
        let shop = name.folded.split { !$0.isLetter }.map(String.init)
        let isWallet = Parties.bank(in: descriptor)?.isWallet == true
        words = merchant.isChain && !isWallet ? shop : Array(Parties.tellingWords(of: steady).prefix(4))
        plain = pieces.compactMap { piece in
            let digits = piece.filter(\.isNumber)
            return if digits.isEmpty {
                piece
            } else if digits.count == 4 {
                digits
            } else {
                nil
            }
        }
        isCashMachine = Parties.meansCash(descriptor)
    }

    /// What a lesson about it is filed under. Words that name nobody say too little without the amount.
    package func key(amount: Money) -> String {
        if isCashMachine { return Self.cashKey }
        guard words.isEmpty else { return words.joined(separator: " ") }
        let hasDigits = plain.contains(where: \.isDigits)
        return (plain + (hasDigits || plain.isEmpty ? [] : [amount.decimalText])).joined(separator: " ")
    }

    /// Its own key, and then those of the names of two words or more that it starts with.
    package func keys(amount: Money) -> [String] {
        let starts = stride(from: words.count - 1, through: 2, by: -1).map { words.prefix($0).joined(separator: " ") }
        return [key(amount: amount)] + starts
    }
}
