import BankMessages
import Core

/// An amount that a receipt calls its total.
struct Total {
    let money: Money
    /// Whether its label says that this is what was paid.
    let isPaid: Bool
    let line: Int
}

extension MailBody {
    /// In their order.
    var totals: [Total] {
        lines.indices.compactMap { place in
            let line = lines[place]
            if let charge = line.cardCharge { return Total(money: charge.money, isPaid: true, line: place) }
            guard let label = line.mark(.paidTotal, .total, .part, .unpaid), [.paidTotal, .total].contains(label.value)
            else { return nil }
            let isPaid = line.has(.paidTotal)
            let following = line.figures.filter { $0.tokens.lowerBound >= label.tokens.upperBound }
            guard let figure = following.first(where: \.namesCurrency) ?? following.last else { return nil }
            let isNear =
                line.wordCount(in: 0..<figure.tokens.lowerBound) - line.wordCount(in: label.tokens) <= (isPaid ? 12 : 4)
            return isNear ? Total(money: money(of: figure), isPaid: isPaid, line: place) : nil
        }
    }

    /// What was paid in the end: the last that is called paid, or else the last total.
    var finalTotal: Total? {
        let found = totals
        return found.last { $0.isPaid } ?? found.last
    }

    /// In a mail with no table: the one amount of the line that says what happened, or else of the whole opening.
    var onlyAmount: Money? {
        let telling = opening.dropFirst().filter { $0.mark(.receipt, .refund) != nil }
        let amounts = [telling, opening].map { (lines: [MailLine]) in
            lines.flatMap(\.figures).filter(\.namesCurrency).map(\.money).uniqued()
        }
        return amounts.first { $0.count == 1 }?.first
    }

    var markedUpTotal: Money? {
        let paths = [
            ("Order.price", "Order.priceCurrency"), ("Order.totalPrice", "Order.priceCurrency"),
            ("Invoice.totalPaymentDue.price", "Invoice.totalPaymentDue.priceCurrency"),
        ]
        return paths.lazy.compactMap { amount, currency in
            letter.markup[currency].flatMap { Currency($0) }.flatMap {
                try? Money(decimal: letter.markup[amount] ?? "", in: $0)
            }
        }.first
    }

    /// A refund's mail repeats the order's total too.
    var refunded: Money? {
        let telling = lines.filter { ($0.has(.refund) || $0.reading.speaksOfRefund) && !$0.has(.neutral) }
        let rows = telling.filter { $0.cells.count > 1 }.reversed()
        return (rows + telling).lazy.compactMap { $0.figures.first(where: \.namesCurrency)?.money }.first
    }

    /// A table may name its currency only once.
    private func money(of figure: Figure) -> Money {
        guard !figure.namesCurrency else { return figure.money }
        let usual = lines.flatMap(\.figures).filter(\.namesCurrency).map(\.money.currency).mostCommon
        return usual.flatMap { try? Money(decimal: figure.money.decimalText, in: $0) } ?? figure.money
    }
}
