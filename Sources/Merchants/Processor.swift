import Core
import Phrases

/// A firm such as PayPal or Klarna, which a statement names in place of the shop that it took the money for.
package enum Processor {
    /// The words to name a payment by: the shop's, if the descriptor is only a processor's and its purpose names one; the
    /// processor's short name, if not; and nil for any other descriptor.
    package static func shop(behind descriptor: String, purpose: String) -> String? {
        let knowledge = Knowledge.builtIn
        let own = Tokens(String(descriptor.prefix(300)))
        guard let processor = knowledge.clutter.matches(in: own).first(where: { $0.value == .processor }),
            processor.tokens.lowerBound <= 3, !own.isSymbol(processor.tokens.upperBound, in: "*_")
        else { return nil }
        let rest = own.text(processor.tokens.upperBound..<own.count)
        if let named = shop(in: rest) ?? shop(in: purpose) { return named }
        // What follows may be a shop that Outlay does not know, as in "SumUp Corner Bakery".
        let firmsWords: Set = [
            "europe", "bank", "payment", "payments", "ab", "nv", "n", "gmbh", "b", "bv", "ltd", "inc", "s",
        ]
        let next = (processor.tokens.upperBound..<own.count).first { own.sort($0) == .word }
        return next.map { firmsWords.contains(own.folded($0)) } == false ? nil : own.text(processor.tokens)
    }

    private static func shop(in text: String) -> String? {
        let tokens = Tokens(String(text.prefix(400)))
        let leads = Knowledge.builtIn.clutter.matches(in: tokens).filter { $0.value == .shopAfter }
        guard let start = leads.map(\.tokens.upperBound).max() else {
            let known = Merchant(descriptor: text)
            return known.isChain && Parties.bank(in: text) == nil ? text : nil
        }
        let name = (start..<tokens.count).prefix { !["ref", ",", "/"].contains(tokens.folded($0)) }
        return tokens.text(name).nonEmpty
    }
}
