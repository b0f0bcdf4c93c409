import Core

extension Words {
    /// `Amex notification`, `Statement`, `Typed`.
    package func describe(_ sighting: Sighting) -> String {
        let bank = ledger.accounts[sighting.entry.accountID]?.bank.nonEmpty
        switch sighting.way {
        case .typed: return sighting.entry.source.title
        case .list: return tr("Imported list")
        case .bill: return tr("Posted by its bill")
        case .receipt: return tr("Receipt")
        case .tap: return tr("Wallet tap")
        case .message where sighting.app == Sighting.dictationApp: return tr("Dictated")
        case .message: return (bank ?? sighting.app.nonEmpty).map { tr("\($0) message") } ?? tr("Message")
        case .statement: return bank.map { tr("\($0) statement") } ?? tr("Statement")
        }
    }
}

extension Entry.Source {
    fileprivate var title: String {
        switch self {
        case .app, .cli, .api: tr("Typed")
        case .sheet: tr("Typed in the sheet")
        case .demo: tr("Made up for the demo")
        case .capture, .import, .bill: tr("From an export")
        }
    }
}
