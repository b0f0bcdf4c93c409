import Store

/// Sentences, and JSON with sentences in it, for what needs the ledger to be looked up in.
package struct Words: Subject {
    package let transaction: Ledger

    var formats: Formats { ledger.formats }
}

extension Ledger {
    package var words: Words { Words(transaction: self) }
}
