import Core

/// Which run of tokens names the other party, by a conditional random field.
extension Reading {
    private static let mostNameTokens = 32

    /// The run that scores best, unless it is better to take none.
    func chooseName() -> Range<Int>? {
        let weights = context.model.name
        var scores: [SIMD4<Float>] = []
        describeTokens(around: paid?.amount, isNamed: false) { scores.append(weights.sum($0)) }
        let fromOutside = weights[Features.key("step", "outside")]
        let fromFirst = weights[Features.key("step", "first")]
        let fromInner = weights[Features.key("step", "inner")]
        var best: (score: Float, tokens: Range<Int>?) = (context.model.name[Features.key("no-name")][0], nil)
        for start in scores.indices where !traits[start].isSymbol {
            let alone = scores[start][3] + fromOutside[3]
            if alone > best.score { best = (alone, start..<start + 1) }
            var sum = scores[start][0] + fromOutside[0]
            for last in start + 1..<min(scores.count, start + Self.mostNameTokens) {
                guard !text.tokens.all[last].startsLine else { break }
                let step = last == start + 1 ? fromFirst : fromInner
                let whole = sum + step[2] + scores[last][2]
                if whole > best.score { best = (whole, start..<last + 1) }
                sum += step[1] + scores[last][1]
            }
        }
        return best.tokens
    }

    /// Gives each token's features in turn.
    func describeTokens(around paid: Amount?, isNamed: Bool, to take: (Features) -> Void) {
        var traits = traits
        if let paid { traits.know(paid.tokens, as: "PAID") }
        let setting = NameSetting(of: self, traits: traits)
        var features = Features(isNamed: isNamed)
        for index in 0..<text.count {
            features.removeAll()
            describeNeighbours(of: index, traits, in: &features)
            setting.describe(index, traits, paid: paid, in: &features)
            take(features)
        }
    }

    private func describeNeighbours(of index: Int, _ traits: TokenTraits, in features: inout Features) {
        let own = traits[index]
        let before = traits[index - 1]
        let after = traits[index + 1]
        features.add("word", own.word)
        features.add("word-cased", own.word, own.shape)
        features.add("word-1", before.word)
        features.add("word-2", traits[index - 2].word)
        features.add("word+1", after.word)
        features.add("word+2", traits[index + 2].word)
        features.add("word-pair-1", before.word, own.word)
        features.add("word-pair+1", own.word, after.word)
        features.add("word-pair-2", traits[index - 2].word, before.word)
        features.add("word-1-shape", before.word, own.shape)
        features.add("role", own.role, own.shape)
        features.add("role-1", before.role, own.gap, own.role)
        features.add("role+1", own.role, after.gap, after.role)
        features.add("before", before.role, before.shape)
        features.add("after", after.role, after.shape)
        features.add("roles-2", traits[index - 2].role, before.role)
        features.add("roles+2", after.role, traits[index + 2].role)
        features.add("around", before.role, after.role)
        features.add("shapes", before.shape, own.shape, after.shape)
        features.add("gaps", own.gap, own.shape, after.gap)
        features.add("shapes+2", after.shape, traits[index + 2].gap, traits[index + 2].shape)
    }
}
