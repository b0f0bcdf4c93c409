import Core

/// Works out each descriptor once, since a statement repeats itself.
package final class MerchantCache {
    private var merchants: [String: Merchant] = [:]
    private var banks: [String: Parties.Bank?] = [:]
    private var parties: [String: Party] = [:]
    private var words: [String: [String]] = [:]
    private var processors: [String: Bool] = [:]

    package init() {}

    package subscript(descriptor: String) -> Merchant {
        Self.remembered(descriptor, in: &merchants, Merchant.init(descriptor:))
    }

    /// The words that name an entry's merchant: its descriptor, unless that is a processor's.
    package func naming(_ entry: Entry) -> String {
        let isProcessors = Self.remembered(entry.descriptor, in: &processors) {
            Processor.shop(behind: $0, purpose: "") != nil
        }
        let shop =
            isProcessors
            ? Processor.shop(behind: entry.descriptor, purpose: entry.source == .import ? entry.note : "") : nil
        return shop ?? entry.descriptor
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
