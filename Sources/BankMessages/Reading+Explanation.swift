import Core

/// A run of a message's text, and what the reader took it for.
package struct Piece: Sendable {
    /// The names are in the JSON of `capture --explain`.
    package enum Role: String, Sendable {
        case amount, name, when, account, balance, limit, fee, total, cue
        case otherAmount = "other-amount"
        case smallPrint = "small-print"
    }

    package var text: String
    /// Nil for what it made nothing of.
    package let role: Role?
    /// For a cue, its section in the word lists.
    package let sense: String
}

extension Reading {
    /// The message from end to end.
    package var pieces: [Piece] {
        let tokens = text.tokens
        var pieces: [Piece] = []
        var end = 0
        for index in tokens.all.indices {
            let role = role(of: index)
            let sense = role == .cue ? text.mark(covering: index)?.cue.rawValue ?? "" : ""
            let place = tokens.all[index].place
            let gap = tokens.text(at: end..<place.lowerBound)
            let goesOn =
                pieces.last.map { $0.role == role && $0.sense == sense } == true && !tokens.all[index].startsLine
            if goesOn {
                pieces[pieces.count - 1].text += gap + tokens.text(at: place)
            } else {
                if !gap.isEmpty { pieces.append(Piece(text: gap, role: nil, sense: "")) }
                pieces.append(Piece(text: tokens.text(at: place), role: role, sense: sense))
            }
            end = place.upperBound
        }
        return pieces
    }

    /// What it may be, each with its chance in percent, the likeliest first.
    package var chances: [(meaning: Meaning, percent: Int)] {
        meanings.map { ($0.meaning, Int(($0.chance * 100).rounded())) }.filter { $0.1 > 0 }
    }

    private func role(of index: Int) -> Piece.Role? {
        if paid?.amount.tokens.contains(index) == true { return .amount }
        if name?.contains(index) == true { return .name }
        if text.isFooter[index] { return .smallPrint }
        if let other = amounts.first(where: { $0.tokens.contains(index) }) {
            return Piece.Role(rawValue: other.role.rawValue) ?? .otherAmount
        }
        if moments.covers[index] { return .when }
        if isAccountNumber(index) { return .account }
        return text.mark(covering: index) == nil ? nil : .cue
    }
}
