import BankMessages
import Core

/// What a shop, or the processor that it uses, says was paid.
package struct ShopReceipt {
    package private(set) var payment = Payment()
    package private(set) var doubt: Uncertainty?
    /// What was bought, in a line.
    package let items: String
    /// Empty if it gives none.
    package let orderNumber: String

    /// Nil unless the mail has an amount and the marks of a receipt.
    init?(in body: MailBody) {
        let isRefund = body.opening.contains { $0.has(.refund) }
        let saysSo = isRefund || body.opening.contains { $0.has(.receipt) } || body.markedUpTotal != nil
        let total = body.finalTotal
        orderNumber = body.orderNumber
        let isItemised = body.lines.contains { $0.has(.part) && !$0.figures.isEmpty }
        let looksSo = total != nil && (!orderNumber.isEmpty || isItemised)
        let seller = body.seller
        // A wallet also tells of money that came in, and of top-ups.
        guard saysSo || looksSo, body.wallet == nil || seller != nil,
            let amount = (isRefund ? body.refunded : nil) ?? total?.money ?? body.markedUpTotal ?? body.onlyAmount,
            !amount.isZero
        else { return nil }
        items = body.items(above: total?.line ?? 0)
        payment.kind = isRefund ? .refund : .expense
        payment.direction = isRefund ? .in : .out
        payment.amount = amount
        payment.descriptor = seller ?? body.shopName
        payment.day = body.day
        let rivals = body.totals.filter {
            $0.isPaid == total?.isPaid && body.lines[$0.line].cardCharge == nil && $0.money.currency == amount.currency
                && $0.money != amount
        }
        let namesCard = body.lines.contains { $0.reading.hasCardEnding }
        if !saysSo, total?.isPaid != true, !namesCard {
            doubt = Uncertainty(.mayBeNoPayment)
        } else if total?.isPaid == true, !rivals.isEmpty, !isRefund {
            doubt = Uncertainty(.severalAmounts)
        }
    }
}
