import Core
import Foundation
import Phrases
import XML

/// One `Ntry` of a CAMT statement: what the bank booked, and the details of each payment in it.
struct CAMTBooking {
    /// By their paths.
    private typealias Values = [String: String]

    private var own = Values()
    private var details: [Values] = []
    private var detail = Values()

    /// Elements that only some versions have, or that say nothing.
    private static let wrappers: Set = ["NtryDtls", "TxDtls", "RltdPties", "Pty", "RmtInf", "AmtDtls"]

    mutating func note(_ element: XMLWalker.Element, within around: [String]) {
        guard element.name != "TxDtls" else {
            details.append(detail)
            detail = [:]
            return
        }
        let path = (around + [element.name]).filter { !Self.wrappers.contains($0) }.joined(separator: "/")
        func note(in values: inout Values) {
            values[path] = values[path] ?? element.text.trimmed.nonEmpty ?? (element.name == "RtrInf" ? "" : nil)
            values[path + "@Ccy"] = values[path + "@Ccy"] ?? element.attributes["Ccy"]
        }
        if around.contains("TxDtls") { note(in: &detail) } else { note(in: &own) }
    }

    func rows(on account: String, zone: TimeZone) -> [[String]] {
        func row(_ detail: Values, amount: String?, isPart: Bool) -> [String] {
            let isUndone = ["true", "1"].contains(own["RvslInd"]) || detail["RtrInf"] != nil
            // What is sent back keeps the roles that its parties first had.
            let party = isOut != isUndone ? "Cdtr" : "Dbtr"
            let foreign = own["InstdAmt/Amt"] == nil || isPart ? detail : own
            let name = detail["Ultmt\(party)/Nm"].flatMap { party == "Cdtr" ? $0 : nil } ?? detail["\(party)/Nm"] ?? ""
            return [
                day("BookgDt", in: zone), day("ValDt", in: zone), sign + WrittenAmount.unmistakable(amount ?? ""),
                own["Amt@Ccy"] ?? "",
                ["PDNG", "INFO", "FUTR"].contains(own["Sts"] ?? own["Sts/Cd"]) ? "pending" : "",
                name, purpose(of: detail), isUndone ? "reversal" : "", own["AcctSvcrRef"] ?? "", account,
                WrittenAmount.unmistakable(foreign["InstdAmt/Amt"] ?? ""), foreign["InstdAmt/Amt@Ccy"] ?? "",
                detail["\(party)Acct/Id/IBAN"] ?? "", isPart ? WrittenAmount.unmistakable(own["Amt"] ?? "") : "",
                isPart ? "" : formerName,
            ]
        }
        guard details.count > 1 else { return [row(details.first ?? [:], amount: own["Amt"], isPart: false)] }
        let amounts = details.compactMap(amount(of:))
        let sum = amounts.reduce(Decimal()) { $0 + (Decimal(string: $1) ?? 0) }
        guard amounts.count == details.count, sum == Decimal(string: own["Amt"] ?? "") else {
            return [row([:], amount: own["Amt"], isPart: false)]
        }
        return zip(details, amounts).map { row($0, amount: $1, isPart: true) }
    }

    private var isOut: Bool { own["CdtDbtInd"] == "DBIT" }

    private var sign: String { ["DBIT": "-", "CRDT": ""][own["CdtDbtInd"] ?? ""] ?? "neither debit nor credit: " }

    /// The first detail's party by the direction alone.
    private var formerName: String {
        guard let first = details.first else { return "" }
        return (isOut ? first["UltmtCdtr/Nm"] ?? first["Cdtr/Nm"] : first["Dbtr/Nm"]) ?? purpose(of: first)
    }

    private func purpose(of detail: Values) -> String {
        detail["Ustrd"] ?? detail["AddtlTxInf"] ?? own["AddtlNtryInf"] ?? ""
    }

    /// In the account's currency.
    private func amount(of detail: Values) -> String? {
        ["Amt", "TxAmt/Amt", "InstdAmt/Amt"].first { detail["\($0)@Ccy"] == own["Amt@Ccy"] }.flatMap { detail[$0] }
    }

    private func day(_ name: String, in zone: TimeZone) -> String {
        let written = own["\(name)/Dt"] ?? own["\(name)/DtTm"] ?? ""
        let local = WrittenDate(written)?.moment(.ymd, latest: .latest, in: zone)?.day
        return local?.description ?? String(written.prefix(10))
    }
}
