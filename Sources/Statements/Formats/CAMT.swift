import Core
import Foundation

/// ISO 20022 bank statements. A batch becomes its payments where they add up to it, and otherwise counts once.
enum CAMT {
    private static let roles: [Role] = [
        .booked, .valueDate, .amount, .currency, .status, .merchant, .description, .type, .id, .account, .foreignAmount,
        .foreignCurrency,
    ]

    static func table(_ text: [UInt8], zone: TimeZone) throws -> Table {
        var table = Table(
            headings: roles.map(\.rawValue) + [Table.otherParty, Table.batch, Table.formerName],
            roles: roles + [.other, .other, .other], hasSureSigns: true)
        var booking = CAMTBooking()
        var account = ""
        var balance: [String: String] = [:]
        try walkXML(Data(text)) { element, around in
            if element.name == "Ntry" {
                table.lines += booking.rows(on: account, zone: zone).map { Line(number: element.line, cells: $0) }
                try Table.checkLength(table.lines.count)
                booking = CAMTBooking()
            } else if let entry = around.firstIndex(where: { $0.name == "Ntry" }) {
                booking.note(element, within: around[(entry + 1)...].map(\.name))
            } else if element.name == "IBAN" || (element.name == "Id" && around.last?.name == "Othr") {
                if around.contains(where: { $0.name == "Acct" }) { account = element.text.trimmed }
            } else if element.name == "Bal" {
                note(balance, in: &table.stated[Statement.accountNumber(account), default: Table.Stated()])
                balance = [:]
            } else if around.contains(where: { $0.name == "Bal" }) {
                balance[element.name] = balance[element.name] ?? element.text.trimmed
            } else if element.name == "Nm", around.last?.name == "Ownr" {
                table.stated[Statement.accountNumber(account), default: Table.Stated()].holder = element.text.trimmed
            }
        }
        return table
    }

    /// Of several statements in one file, the first opens and the last closes.
    private static func note(_ balance: [String: String], in stated: inout Table.Stated) {
        let figure = (balance["CdtDbtInd"] == "DBIT" ? "-" : "") + WrittenAmount.unmistakable(balance["Amt"] ?? "")
        switch balance["Cd"] {
        case "OPBD", "PRCD": stated.opening = stated.opening ?? figure
        case "CLBD":
            stated.closing = figure
            stated.last = balance["Dt"] ?? ""
        default: break
        }
    }

}
