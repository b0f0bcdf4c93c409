import Core
import Foundation

@testable import Intake
@testable import Store
@testable import Wording

/// What a household's phones and banks send. Days are of November 2026 unless they say otherwise.
extension Sandbox {
    /// - Parameter at: The day of the month and the time, as in `14 08:02:10`.
    @discardableResult
    func tell(_ text: String, app: String = "Lloyds Bank", at: String? = nil, phone: Int = 1) throws -> String {
        try send(["text": text, "app": app], at: at, phone: phone)
    }

    @discardableResult
    func send(_ given: [String: String], at: String?, phone: Int) throws -> String {
        var fields = given
        fields["at"] = at.map { "2026-11-\($0.replacing(" ", with: "T"))Z" }
        let ledger = try ledger()
        let arrival = try Arrival(fields: fields, in: .gmt)
        return try ledger.change(by: Author(deviceID: phone)) { try $0.captures.take(arrival) }.status.rawValue
    }

    /// Imports rows that start with their day of the month, and returns the counts that are not zero.
    @discardableResult
    func bring(_ rows: String..., heading: String = "Date,Description,Amount", options: [String] = []) throws -> String
    {
        try bring(file: ([heading] + rows.map { "2026-11-\($0)" }).joined(separator: "\n"), options: options)
    }

    @discardableResult
    func bring(file text: String, named name: String = "statement", options: [String] = []) throws -> String {
        _ = try ledger()
        let path = "\(folder.path)/\(name)"
        try text.write(toFile: path, atomically: false, encoding: .utf8)
        let outcome = attempt(["import", path, "--json"] + options)
        guard outcome.status == 0 else { throw Problem(outcome.errors) }
        let result = try JSON(parsing: Data(outcome.output.utf8))
        return ["added", "matched", "review", "skipped"].filter { result[$0] != .integer(0) }
            .map { "\(result[$0].scalar ?? "") \($0)" }.joined(separator: ", ")
    }

    /// What was spent and what came in, over all time.
    func totals() throws -> [String?] {
        let report = try json("report")
        return [report["spent"].scalar, report["income"].scalar]
    }

    func questions() throws -> [String?] { try json("inbox").column("sort") }

    func answer(_ reply: String) throws {
        try run("inbox", reply, json("inbox").column("id").first.flatMap(\.self) ?? "")
    }

    func id(of search: String) throws -> String { try column("id", "--search", search).first.flatMap(\.self) ?? "" }
}

/// An OFX statement of November, with each row's tags written out.
func ofx(_ accounts: KeyValuePairs<String, [String]>) -> String {
    let statements = accounts.map { number, rows in
        """
        <STMTRS><CURDEF>GBP<BANKACCTFROM><ACCTID>\(number)</BANKACCTFROM>
        <BANKTRANLIST><DTSTART>20261101<DTEND>20261130
        \(rows.map { "<STMTTRN>\($0)</STMTTRN>" }.joined(separator: "\n"))</BANKTRANLIST></STMTRS>
        """
    }
    return "<OFX>\(statements.joined())</OFX>"
}

func ofxRow(_ day: Int, _ amount: String, _ name: String, id: String, _ more: String = "") -> String {
    "<DTPOSTED>202611\(day.padded(to: 2))<TRNAMT>\(amount)<FITID>\(id)<NAME>\(name)\(more)"
}
