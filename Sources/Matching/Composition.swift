import Core

extension Entry {
    /// What a payment's sightings say together, whatever order they came in: a person's word for what it was, and a
    /// statement's for the money. Nil if all of them wait for an answer.
    package init?(composedOf sightings: [Sighting], accounts: AccountList) {
        let heard = sightings.filter { !$0.isWaiting }.sorted { $0.rank < $1.rank }
        guard let first = heard.first else { return nil }
        self = first.entry
        merchant = heard.lazy.compactMap(\.entry.merchant.nonEmpty).first ?? ""
        let byBanks = heard.filter { $0.way != .receipt }
        descriptor = (byBanks + heard).lazy.compactMap(\.entry.descriptor.nonEmpty).first ?? ""
        if first.way == .bill, heard.count > 1 {
            day = heard[1].entry.day
            time = heard[1].entry.time
        }
        let isOwnWord = !first.way.isMessage && first.way != .statement
        if !isOwnWord {
            let kinds = heard.filter { $0.entry.direction == direction }.map(\.entry.kind)
            kind = [.transfer, .refund].first(where: kinds.contains) ?? kind
        }
        var isProvisional = first.way == .bill || first.hints.contains(.hold)
        for report in heard.dropFirst() {
            let isFinal = !report.hints.contains(.hold)
            take(
                moneyOf: report.entry, overrules: report.way == .statement || (isProvisional && isFinal),
                keepsCurrency: isOwnWord)
            isProvisional = isProvisional && !isFinal
        }
        let reported = heard.reversed().compactMap { accounts[$0.entry.accountID] }
        accountID = (reported.first { !$0.isWallet } ?? reported.first)?.id
    }

    private mutating func take(moneyOf report: Entry, overrules: Bool, keepsCurrency: Bool) {
        if report.amount.currency == amount.currency {
            guard overrules else {
                charged = charged ?? report.charged
                return
            }
            charged = report.charged ?? (report.amount == amount ? charged : nil)
            amount = report.amount
        } else if let cost = report.charged, cost.currency == amount.currency {
            let final = overrules ? cost : amount
            amount = keepsCurrency ? final : report.amount
            charged = keepsCurrency ? nil : final
        } else {
            charged = overrules ? report.cost : charged ?? report.cost
        }
    }
}

extension Sighting {
    /// The row of the bank behind a wallet comes last, and so has the last word.
    fileprivate var rank: (Int, Int, Int) {
        (Way.allCases.firstIndex(of: way) ?? 0, hints.contains(.viaWallet) ? 1 : 0, id)
    }
}
