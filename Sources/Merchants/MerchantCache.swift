import Core

/// Works out each descriptor once, since a statement repeats itself.
package final class MerchantCache {
    private var merchants: [String: Merchant] = [:]
    private var banks: [String: Parties.Bank?] = [:]
    private var parties: [String: Party] = [:]
    private var words: [String: [String]] = [:]

    package init() {}

    package subscript(descriptor: String) -> Merchant {
        Self.remembered(descriptor, in: &merchants, Merchant.init(descriptor:))
    }

    package func bank(in text: String) -> Parties.Bank? { Self.remembered(text, in: &banks) { Parties.bank(in: $0) } }

    /// Folded, and without apostrophes.
    package func words(of text: String) -> [String] {
        Self.remembered(text, in: &words) { text in
            text.folded.replacing("'", with: "").split { !$0.isLetter && !$0.isNumber }.map(String.init)
        }
    }

    package func party(_ descriptor: String) -> Party { Self.remembered(descriptor, in: &parties, Party.init) }

    private static func remembered<Value>(_ text: String, in known: inout [String: Value], _ find: (String) -> Value)
        -> Value
    {
        if let value = known[text] { return value }
        if known.count > 20_000 { known = [:] }
        let value = find(text)
        known[text] = value
        return value
    }
}
