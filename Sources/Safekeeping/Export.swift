import Core
import Entries
import Foundation
import Reports
import SQLite
import Statements
import Store

package enum ExportFormat: String, CaseIterable, Sendable {
    case csv, json, ledger

    package var mediaType: String {
        self == .json ? "application/json" : "text/\(self == .csv ? "csv" : "plain"); charset=utf-8"
    }
    package var fileExtension: String { self == .ledger ? "journal" : rawValue }
}

/// Writes entries out for other programs.
package struct Export: Subject {
    package let transaction: Ledger

    /// Writes the entries oldest first, in pieces, so that memory does not grow with their number.
    package func write(_ filter: Filter, as format: ExportFormat, to write: (String) throws -> Void) throws {
        let splits = Set(try database.rows("SELECT id FROM entry_group WHERE is_split") { $0.text(0) })
        let table = CSVExport(ledger: ledger, splits: splits)
        let journal = JournalExport(categories: ledger.categories.list, accounts: ledger.accounts.list)
        if format == .csv { try write(table.heading) }
        if format == .json { try write("[") }
        var last: Entry?
        while true {
            let newer: SQL = last.map { "day >= \($0.day) AND (day > \($0.day) OR number > \($0.number))" } ?? "TRUE"
            let page = try ledger.entries.all(
                where:
                    "\(filter.condition(in: ledger)) AND \(newer) ORDER BY day, number LIMIT 2000"
            )
            guard !page.isEmpty else { break }
            switch format {
            case .csv: try write(page.map(table.row).joined())
            case .ledger: try write(page.map(journal.transaction).joined())
            case .json:
                try write(
                    (last == nil ? "\n" : ",\n")
                        + page.map { exported($0, splits: splits).text }.joined(separator: ",\n"))
            }
            last = page.last
        }
        if format == .json { try write("\n]\n") }
    }

    private func exported(_ entry: Entry, splits: Set<String>) -> JSON {
        var members = ledger.entries.json(entry).members ?? [:]
        if entry.converted != entry.amount { members["main_currency"] = JSON(settings.currency.code) }
        if entry.groupID.map(splits.contains) == true { members["split"] = .bool(true) }
        return .object(members)
    }
}

extension Ledger {
    package var export: Export { Export(transaction: self) }
}

/// Every field of each entry, with ISO dates.
private struct CSVExport {
    private let ledger: Ledger
    private let splits: Set<String>
    private let style: CSVStyle

    init(ledger: Ledger, splits: Set<String>) {
        self.ledger = ledger
        self.splits = splits
        style = CSVStyle(locale: ledger.settings.locale)
    }

    var heading: String { style.heading(OutlayCSV.headings) }

    func row(_ entry: Entry) -> String {
        func signed(_ money: Money?) -> String {
            money.map { style.figure((entry.direction == .out ? "-" : "") + $0.decimalText) } ?? ""
        }
        func degrees(_ millionths: Int?) -> String {
            millionths.map { style.figure("\(Decimal($0) / 1_000_000)") } ?? ""
        }
        let place = ledger.places.place(entry.placeID)
        return style.line([
            entry.day.description, entry.time?.description ?? "", signed(entry.amount), entry.amount.currency.code,
            signed(entry.converted), ledger.settings.currency.code,
            OutlayCSV.cell(ledger.categories[entry.categoryID]?.name ?? ""),
            OutlayCSV.cell(entry.merchant), OutlayCSV.cell(entry.note), entry.kind.rawValue, signed(entry.charged),
            entry.charged?.currency.code ?? "", OutlayCSV.cell(entry.descriptor), OutlayCSV.cell(place?.address ?? ""),
            degrees(place?.position?.latitude), degrees(place?.position?.longitude), entry.source.rawValue,
            entry.groupID ?? "",
            entry.groupID.map(splits.contains) == true ? "yes" : "", entry.id,
            OutlayCSV.cell(ledger.accounts[entry.accountID]?.name ?? ""), entry.pairID ?? "",
            OutlayCSV.cell((try? ledger.debtors.name(of: entry)) ?? ""),
        ])
    }

}

/// A journal for hledger and ledger. It posts the converted amount, so that their balances are Outlay's totals.
private struct JournalExport {
    let categories: CategoryList
    let accounts: AccountList

    func transaction(_ entry: Entry) -> String {
        let money = entry.converted ?? entry.amount
        let top = entry.kind == .income ? "Income" : "Expenses"
        let category = Self.plain(categories[entry.categoryID]?.name ?? CategoryList.noneName, replacing: ":;")
        let account = entry.kind == .transfer ? "Assets:Transfers" : "\(top):\(category)"
        let payee = Self.plain(entry.merchant.nonEmpty ?? category, replacing: ";|").drop { "*!( ".contains($0) }
        let remarks = [
            entry.note.isEmpty ? "" : "    ; note: \(Self.plain(entry.note, replacing: "[]:"))\n",
            money == entry.amount ? "" : "    ; paid: \(entry.amount.decimalText) \(entry.amount.currency)\n",
            accounts[entry.accountID].map { "    ; account: \(Self.plain($0.name, replacing: "[]:,"))\n" } ?? "",
        ]
        let sign = entry.direction == .in ? "-" : ""
        return """
            \(entry.day) \(payee)
            \(remarks.joined())    \(account)  \(sign)\(money.decimalText) \(money.currency)
                Assets:Outlay


            """
    }

    /// Takes out the characters that mean something in that place of a journal.
    private static func plain(_ text: String, replacing special: String) -> String {
        String(String.UnicodeScalarView(text.unicodeScalars.map { special.unicodeScalars.contains($0) ? " " : $0 }))
            .oneLine
    }
}
