import Core
import Phrases

/// Another tracker's export, or Outlay's own, known by its headings. Columns that it does not name are inferred.
struct Tracker: Sendable {
    enum Sort {
        case transfer
        /// An opening balance, a correction of one, or something planned.
        case noPayment
    }

    /// Takes a row's cell by its heading, and the names of the user's accounts.
    typealias Rule = @Sendable (_ cell: (String) -> String, _ accounts: Set<String>) -> Sort?

    let name: String
    private let marks: Set<String>
    /// By folded heading.
    var roles: [String: Role] = [:]
    var dateOrder: DateOrder?
    /// Where a transfer's amount is, if not with the others.
    var transferAmount: String?
    var sort: Rule = { _, _ in nil }

    static let outlay = "Outlay"

    private static let all = [
        Tracker(
            name: outlay, marks: ["id", "kind", "descriptor", "main currency"],
            roles: [
                "converted": .other, "main currency": .other, "charged": .other, "charged currency": .other,
                "kind": .other,
                "descriptor": .other, "place": .other, "source": .other, "split": .other, "group": .other, "id": .other,
                "latitude": .other, "longitude": .other, "merchant": .merchant, "note": .note, "category": .category,
                "amount": .amount, "currency": .currency, "time": .time, "date": .date,
            ]),
        Tracker(
            name: "YNAB", marks: ["payee", "outflow", "inflow", "cleared"],
            roles: [
                "category group/category": .other, "category group": .other, "master category": .other, "flag": .other,
            ]
        ) { cell, _ in
            cell("payee").hasPrefix("Transfer : ") ? .transfer : nil
        },
        Tracker(
            name: "Actual", marks: ["account", "payee", "notes", "split_amount"],
            roles: ["split_amount": .other, "category_group": .other]
        ) { cell, accounts in
            // An export of one account does not list the others.
            let namesAccount = accounts.contains(cell("payee")) || Words(cell("payee")).has(.accountName)
            return cell("category").isEmpty && namesAccount ? .transfer : nil
        },
        Tracker(
            name: "Firefly III", marks: ["journal_id", "source_name", "destination_name"],
            roles: [
                "date": .date, "description": .note, "destination_name": .merchant, "source_name": .payer,
                "type": .type,
                "source_type": .other, "destination_type": .other, "source_iban": .other, "destination_iban": .other,
                "reconciled": .other,
                "group_title": .other, "budget": .other, "bill": .other,
            ]
        ) { cell, _ in ["Reconciliation", "Opening balance"].contains(cell("type")) ? .noPayment : nil },
        Tracker(
            name: "Mint", marks: ["original description", "transaction type", "account name", "labels"],
            roles: ["description": .merchant, "original description": .description, "transaction type": .direction],
            dateOrder: .mdy),
        Tracker(
            name: "Monefy", marks: ["account", "category", "converted amount", "description"],
            roles: ["converted amount": .charged, "description": .note]
        ) { cell, _ in
            let category = cell("category")
            let isMove = ["To '", "From '", "ExpenseTransfer", "IncomeTransfer"].contains(where: category.hasPrefix)
            return if category.hasPrefix("Initial") {
                .noPayment
            } else if isMove {
                .transfer
            } else {
                nil
            }
        },
        Tracker(
            name: "Cashew", marks: ["title", "income", "category name", "subcategory name"],
            roles: [
                "title": .merchant, "income": .other, "type": .other, "amount unpaid": .other,
                "category name": .category,
            ]
        ) { cell, _ in
            // It translates that category's name, but not its icon, and the note always names the account.
            let isTranslated = cell("icon") == "charts.png" && cell("note").contains(cell("account"))
            guard cell("category name") == "Balance Correction" || isTranslated else {
                return cell("amount").isEmpty ? .noPayment : nil
            }
            return cell("note").contains("→") ? .transfer : .noPayment
        },
        Tracker(
            name: "Ivy", marks: ["title", "transfer amount", "due date"],
            roles: [
                "title": .merchant, "description": .note, "type": .direction, "transfer amount": .other,
                "transfer currency": .other, "receive amount": .other, "receive currency": .other, "due date": .other,
            ], transferAmount: "transfer amount"
        ) { cell, _ in cell("date").isEmpty || cell("title") == "Adjust balance" ? .noPayment : nil },
        Tracker(name: "Monarch", marks: ["merchant", "category", "account", "original statement"]),
        Tracker(name: "Money Forward", marks: ["計算対象", "振替", "大項目"], roles: ["計算対象": .other, "振替": .other]) { cell, _ in
            cell("振替") == "1" ? .transfer : nil
        },
        Tracker(name: "Spendee", marks: ["wallet", "category name", "labels"], roles: ["category name": .category]),
        Tracker(
            name: "Money Manager", marks: ["category", "subcategory", "note", "income/expense"],
            roles: ["note": .merchant, "description": .note, "income/expense": .direction, "period": .date]
        ) { cell, _ in cell("income/expense").hasSuffix("Balance") ? .noPayment : nil },
    ]

    /// Dime's five headings are common ones, so it must have just those.
    private static let dime = Tracker(
        name: "Dime", marks: ["date", "note", "amount", "category", "type"], roles: ["type": .direction])

    static func writing(_ headings: [String]) -> Tracker? {
        let names = Set(headings.map(\.folded)).subtracting([""])
        return names == dime.marks ? dime : all.first { $0.marks.isSubset(of: names) }
    }
}
