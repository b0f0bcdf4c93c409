import Core
import Foundation

/// ISO 20022 bank statements. An entry that books a batch counts once, as it does on the account.
enum CAMT {
    private static let roles: [Role] = [
        .booked, .valueDate, .amount, .currency, .status, .merchant, .description, .type, .id, .account, .foreignAmount,
        .foreignCurrency,
    ]

    static func table(_ text: [UInt8]) throws -> Table {
        var table = Table(
            headings: roles.map(\.rawValue) + [Table.otherParty], roles: roles + [.other], hasSureSigns: true)
        var values = [String: String]()
        var account = ""
        var balance: [String: String] = [:]
        try walkXML(Data(text)) { element, around in
            if element.name == "Ntry" {
                table.lines.append(Line(number: element.line, cells: cells(of: values, account: account)))
                try Table.checkLength(table.lines.count)
                values = [:]
            } else if let entry = around.firstIndex(where: { $0.name == "Ntry" }) {
                let path = (around[(entry + 1)...].map(\.name) + [element.name]).filter { !wrappers.contains($0) }
                    .joined(separator: "/")
                values[path] = values[path] ?? element.text.trimmed.nonEmpty
                values[path + "@Ccy"] = values[path + "@Ccy"] ?? element.attributes["Ccy"]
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

    /// Elements that only some versions have, or that say nothing.
    private static let wrappers: Set = ["NtryDtls", "RltdPties", "Pty", "RmtInf", "AmtDtls"]

    private static func cells(of values: [String: String], account: String) -> [String] {
        func first(_ paths: String...) -> String { paths.lazy.compactMap { values[$0] }.first ?? "" }
        let isOut = values["CdtDbtInd"] == "DBIT"
        let sign =
            if isOut {
                "-"
            } else if values["CdtDbtInd"] == "CRDT" {
                ""
            } else {
                "neither debit nor credit: "
            }
        return [
            String(first("BookgDt/Dt", "BookgDt/DtTm").prefix(10)), String(first("ValDt/Dt", "ValDt/DtTm").prefix(10)),
            sign + WrittenAmount.unmistakable(first("Amt")), first("Amt@Ccy"),
            ["PDNG", "INFO", "FUTR"].contains(first("Sts", "Sts/Cd")) ? "pending" : "",
            isOut ? first("TxDtls/UltmtCdtr/Nm", "TxDtls/Cdtr/Nm") : first("TxDtls/Dbtr/Nm"),
            first("TxDtls/Ustrd", "TxDtls/AddtlTxInf", "AddtlNtryInf"), values["RvslInd"] == "true" ? "reversal" : "",
            first("AcctSvcrRef"), account, WrittenAmount.unmistakable(first("InstdAmt/Amt", "TxDtls/InstdAmt/Amt")),
            first("InstdAmt/Amt@Ccy", "TxDtls/InstdAmt/Amt@Ccy"),
            first(isOut ? "TxDtls/CdtrAcct/Id/IBAN" : "TxDtls/DbtrAcct/Id/IBAN"),
        ]
    }
}
