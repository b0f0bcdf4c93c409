import Statements

extension Role {
    package var title: String {
        switch self {
        case .date: tr("Date")
        case .anyDate: tr("A date")
        case .booked: tr("Booked")
        case .valueDate: tr("Value date")
        case .otherDate: tr("Other date")
        case .time: tr("Time")
        case .amount: tr("Amount")
        case .net: tr("Net")
        case .debit: tr("Debit")
        case .credit: tr("Credit")
        case .balance: tr("Balance")
        case .fee: tr("Fee")
        case .currency: tr("Currency")
        case .charged: tr("Charged")
        case .chargedCurrency: tr("Charged currency")
        case .foreignAmount: tr("Foreign amount")
        case .foreignCurrency: tr("Foreign currency")
        case .direction: tr("Direction")
        case .type: tr("Type")
        case .status: tr("Status")
        case .merchant: tr("Merchant")
        case .payer: tr("Payer")
        case .description: tr("Description")
        case .note: tr("Note")
        case .category: tr("Category")
        case .subcategory: tr("Subcategory")
        case .tags: tr("Tags")
        case .id: tr("Id")
        case .account: tr("Account")
        case .other: tr("Not used")
        }
    }
}
