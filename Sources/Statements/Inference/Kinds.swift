import Core
import Merchants

/// Tells transfers and refunds from plain spending and income.
enum Kinds {
    /// What a row's own words say.
    static func kind(going direction: Entry.Direction, texts: [Words], isCard: Bool) -> Entry.Kind {
        // On an account, "payment received from Ada" is income.
        let repays = texts.contains { $0.has(.repayment, covering: direction == .in && !isCard ? 60 : 0) }
        if repays || texts.contains(where: { $0.has(.ownAccount) }) { return .transfer }
        return if direction == .out {
            .expense
        } else if texts.contains(where: { $0.has(.refund) }) {
            .refund
        } else {
            .income
        }
    }

    /// Money to or from the account's own holder has only moved.
    static func markOwnMoves(in rows: inout Statement.Rows, headings: [String: Statement.Heading]) {
        func words(_ name: String) -> Set<Substring> { Set(name.folded.split { !$0.isLetter }) }
        let holders = headings.mapValues { words($0.holder) }.filter { $0.value.count > 1 }
        guard !holders.isEmpty else { return }
        for place in rows.indices
        where holders[rows[place].account] == words(rows[place].entry.descriptor) && rows[place].entry.kind != .refund {
            rows[place].entry.kind = .transfer
            rows[place].category = ""
        }
    }

    /// A credit and the row that takes it back are neither income nor spending.
    static func cancelReversedCredits(in rows: inout Statement.Rows) {
        struct Credit: Hashable {
            let amount: Money
            let account: String
            let name: String
        }
        guard rows.rarities.hasReversal else { return }
        let reversals = rows.indices.filter { rows[$0].takesBack }
        func credit(_ place: Int) -> Credit {
            Credit(amount: rows[place].entry.cost, account: rows[place].account, name: rows[place].entry.descriptor)
        }
        var credits = Dictionary(grouping: rows.indices.filter { rows[$0].entry.kind == .income }, by: credit)
        for reversal in reversals {
            guard let original = credits[credit(reversal)]?.popLast() else { continue }
            rows[reversal].entry.kind = .transfer
            rows[original].entry.kind = .transfer
        }
    }

    /// Money that comes from a shop, or into a category that is mostly spent from, is a refund.
    static func assign(to rows: inout Statement.Rows, isPersonal: Bool) {
        let incomes = rows.indices.filter { place in
            let row = rows[place]
            return row.entry.kind == .income && row.own == nil && !row.isEarned
        }
        guard !incomes.isEmpty else { return }
        var balances: [String: Int] = [:]
        for row in rows where isPersonal && !row.category.isEmpty {
            balances[row.category, default: 0] +=
                (row.entry.direction == .out ? 1 : -1) * min(row.entry.amount.minorUnits, 1 << 40)
        }
        let spent = rows.lazy.filter { $0.entry.kind == .expense }.prefix(2000).map(\.entry.amount.minorUnits).sorted()
        var isShop: [String: Bool] = [:]
        let paid = Set(rows.lazy.filter { $0.entry.kind == .expense }.prefix(2000).map(\.entry.descriptor))
        let paidOften = Set(
            Dictionary(grouping: incomes) { rows[$0].entry.descriptor }.filter { $0.value.count > 1 }.keys)
        // A school or a clinic is as likely to pay for work as to give money back, unless it was paid here too.
        func isLikelyShop(_ text: String) -> Bool {
            let merchant = Merchant(descriptor: text)
            let sellsGoods = ["Shopping", "Groceries", "Food", "Coffee", "Transport", "Travel"].contains(
                merchant.category)
            return merchant.category != nil && (merchant.isChain || sellsGoods || paid.contains(text))
        }
        for index in incomes {
            let row = rows[index]
            if let balance = balances[row.category] {
                if balance >= 0 { rows[index].entry.kind = .refund }
                continue
            }
            let text = row.entry.descriptor
            isShop[text] = isShop[text] ?? isLikelyShop(text)
            guard isShop[text] == true, !Words("\(text) \(row.entry.note)").has(.salary) else { continue }
            // A shop pays wages too, and those are far more than most things bought.
            let times = paidOften.contains(text) && !paid.contains(text) ? 5 : 20
            if spent.isEmpty || row.entry.amount.minorUnits / times <= spent[spent.count / 2] {
                rows[index].entry.kind = .refund
            }
        }
    }
}
