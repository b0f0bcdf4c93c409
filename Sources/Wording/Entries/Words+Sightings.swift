import Core

extension Words {
    /// `Amex notification`, `Statement`, `Typed`.
    package func describe(_ sighting: Sighting) -> String {
        let bank = ledger.accounts[sighting.entry.accountID]?.bank.nonEmpty
        switch sighting.way {
        case .typed: return sighting.entry.source.title
        case .list: return "Imported list"
        case .bill: return "Posted by its bill"
        case .receipt: return "Receipt"
        case .tap: return "Wallet tap"
        case .message where sighting.app == Sighting.dictationApp: return "Dictated"
        case .message: return (bank ?? sighting.app.nonEmpty).map { "\($0) message" } ?? "Message"
        case .statement: return bank.map { "\($0) statement" } ?? "Statement"
        }
    }
}

extension Entry.Source {
    fileprivate var title: String {
        switch self {
        case .app, .cli, .api: "Typed"
        case .sheet: "Typed in the sheet"
        case .demo: "Made up for the demo"
        case .capture, .import, .bill: "From an export"
        }
    }
}
