import Core
import Store

/// What a language model made of a message that the reader was unsure of.
package struct SecondOpinions: Subject {
    package let transaction: Change

    /// An opinion that agrees with the reader's best guess books it. One that differs becomes the guess, and still waits.
    /// Neither counts unless its amount stands in the message.
    package func take(kind: Entry.Kind, amount: String, party: String, on held: HeldMessage) throws {
        let reading = ledger.heldMessages.reading(held.message, sent: held.sent)
        guard let money = reading.sums.first(where: { (try? Money(decimal: amount, in: $0.currency)) == $0 }) else {
            return
        }
        if kind == held.guess.kind, money == held.guess.amount, reading.chanceOfNoPayment < 0.5 {
            try change.messageAnswers.accept(held, teaches: false)
            return
        }
        guard kind != held.guess.kind || money != held.guess.amount else { return }
        var guess = Entry(kind, amount: money, day: held.guess.day, source: .capture)
        guess.time = held.guess.time
        let isInMessage = !party.isEmpty && held.message.whole.folded.contains(party.folded)
        guess.descriptor = isInMessage ? party.oneLine.shortened(to: Entry.maximumNameLength) : held.guess.descriptor
        try change.heldMessages.replaceGuess(of: held, with: guess)
        change.outcome = Outcome(.heldMessage)
    }
}

extension Change {
    package var secondOpinions: SecondOpinions { SecondOpinions(transaction: self) }
}
