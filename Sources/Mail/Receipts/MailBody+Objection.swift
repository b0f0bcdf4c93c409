import BankMessages
import Core

extension MailBody {
    /// Why a shop's mail is no payment, though it may well give a total.
    var objection: RuledOut? {
        if let reason = markupObjection { return reason }
        if subject.has(.refund) { return nil }
        if subject.has(.shipped) { return .shipping }
        if subject.has(.unpaid) { return .unpaid }
        if subject.has(.notice), !subject.has(.receipt) { return .notice }
        let isSettled = totals.contains { $0.isPaid && !$0.money.isZero } || opening.contains { $0.has(.refund) }
        guard !isSettled else { return nil }
        // A line of several stages shows how far the order has still to go.
        if !subject.has(.receipt),
            lines.prefix(5).contains(where: { $0.marks(.shipped).count == 1 && !$0.has(.receipt) && $0.cells.count < 3 }
            )
        {
            return .shipping
        }
        let asksForMoney = lines.contains { line in
            guard let label = line.mark(.unpaid) else { return false }
            return line.figures.contains { $0.tokens.lowerBound >= label.tokens.upperBound && !$0.money.isZero }
                && line.wordCount < 8
        }
        // Further down, a receipt may speak of the next payment.
        let saysUnpaid = (subject.has(.receipt) ? lines.prefix(3) : opening[...]).contains {
            $0.has(.unpaid) && !$0.has(.receipt)
        }
        return asksForMoney || saysUnpaid ? .unpaid : nil
    }

    private var markupObjection: RuledOut? {
        let markup = letter.markup
        if markup.keys.contains(where: { $0.hasPrefix("ParcelDelivery.") }) { return .shipping }
        let status = (markup["Order.orderStatus"] ?? markup["Invoice.paymentStatus"] ?? "").lowercased()
        if ["transit", "delivered", "pickup"].contains(where: status.contains), !subject.has(.receipt) {
            return .shipping
        }
        if status.contains("cancelled"), !opening.contains(where: { $0.has(.refund) }) { return .notice }
        let isInvoice = markup.keys.contains { $0.hasPrefix("Invoice.") }
        let isSettled = status.contains("complete") || status.contains("applied")
        return status.contains("due") || (isInvoice && !isSettled) ? .unpaid : nil
    }
}
