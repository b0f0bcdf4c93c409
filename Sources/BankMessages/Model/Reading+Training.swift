import Core

/// What the trainer needs to see of a message whose right reading is known.
extension Reading {
    /// Each figure's features, and whether it gives that money.
    package func amountExamples(paid money: Money) -> [(isRight: Bool, features: Features)] {
        candidates.map {
            (
                self.money(paidAs: $0).amount == money && ($0.money == money || $0.role == .paid),
                features(of: $0, isNamed: true)
            )
        }
    }

    /// Each token's features. Nil if the reader cannot find that money.
    package func nameExamples(paid money: Money) -> [Features]? {
        guard let amount = candidates.first(where: { $0.money == money }) else { return nil }
        var examples: [Features] = []
        describeTokens(around: amount, isNamed: true) { examples.append($0) }
        return examples
    }
}
