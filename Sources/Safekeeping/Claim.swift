import Core
import Entries
import Foundation
import Plans
import Statements
import Store
import Zip

/// What someone owes, for handing to them: a zip with a spreadsheet of the open items, and their receipts.
package struct Claim {
    private let ledger: Ledger
    private let debts: [Debt]

    package init(against name: String, in ledger: Ledger) throws {
        self.ledger = ledger
        debts = try ledger.debts.all(of: name)
    }

    package func archive() throws -> Data {
        let work = try Workspace(in: ledger.folder)
        defer { withExtendedLifetime(work) {} }
        let style = CSVStyle(locale: ledger.settings.locale)
        let files = ledger.attachments.files
        var members = [(name: "claim.csv", path: "\(work.path)/claim.csv")]
        var table = style.heading(["Date", "Merchant", "Note", "Paid", "Paid in", "Owed", "Owed in", "Receipts"])
        for debt in debts {
            for item in debt.items {
                let entry = item.entry
                var receipts: [String] = []
                for attachment in try ledger.attachments.all(of: entry) where files.hashes.contains(attachment.hash) {
                    let name = "receipts/\(entry.day)-\(attachment.id).\(attachment.sort == .pdf ? "pdf" : "jpg")"
                    receipts.append(name)
                    if !members.contains(where: { $0.name == name }) {
                        members.append((name, "\(files.path)/\(attachment.hash)"))
                    }
                }
                table += style.line([
                    entry.day.description, OutlayCSV.cell(entry.merchant), OutlayCSV.cell(entry.note),
                    style.figure(entry.amount.decimalText), entry.amount.currency.code,
                    style.figure(item.open.decimalText), item.open.currency.code, receipts.joined(separator: " "),
                ])
            }
            table += style.line([
                "Total", "", "", "", "", style.figure(debt.amount.decimalText), debt.amount.currency.code, "",
            ])
        }
        try SafeFile.write(to: members[0].path) { try $0(Data(table.utf8)) }
        try ZipWriter.write(members, to: "\(work.path)/claim.zip")
        return try Data(contentsOf: URL(filePath: "\(work.path)/claim.zip"))
    }
}
