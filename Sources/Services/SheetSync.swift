import Assets
import Core
import Entries
import Intake
import Store
import Wording

/// Keeps a Google Sheet in step, through the Apps Script that the user deployed.
package struct SheetSync {
    private let address: String
    private let secret: String
    private let network: Network

    /// New rows are written in one go. Scattered ones cost a call each, so after a failure it sends fewer.
    private static let usualBatch = 500
    private static let smallBatch = 50

    package init(address: String, secrets: Secrets, network: Network) throws {
        guard !address.isEmpty else { throw Problem("No sheet is connected. Give its web app's address first.") }
        guard let secret = try secrets.value(of: .sheetSecret) else {
            throw ServiceFailure(
                "This Outlay has no secret for the sheet. Copy the script again, and deploy it as a new version.")
        }
        self.address = address
        self.secret = secret
        self.network = network
    }

    /// The script to paste. It holds only a hash of the secret, which is made on first use.
    package static func script(secrets: Secrets) throws -> String {
        if try secrets.origin(of: .sheetSecret) == nil {
            try secrets.set(.sheetSecret, to: .value(text: Secret.token()))
        }
        let hash = Secret.sha256(try secrets.value(of: .sheetSecret) ?? "")
        return Asset.named("sheet/apps-script.js")?.text.replacing(
            #"SECRET_SHA256 = """#, with: #"SECRET_SHA256 = "\#(hash)""#) ?? ""
    }

    /// - Returns: The spreadsheet's name.
    package func test() throws -> String {
        try ServiceFailure.asProblem { try call("test")["name"].scalar?.oneLine.shortened(to: 80) ?? "" }
    }

    /// One round: the sheet's edits come in first, so that none is overwritten unread. It comes due again while there is more.
    static func run(_ job: Job, in pool: LedgerPool, network: Network) throws {
        let address = try pool.read { $0.settings[.sheetURL] }
        guard !address.isEmpty else { return try pool.write { try $0.jobs.finish(job) } }
        let size = job.attempts == 0 ? usualBatch : smallBatch
        do {
            let sheet = try SheetSync(address: address, secrets: Secrets(of: pool), network: network)
            let hasMoreEdits = try sheet.takeEdits(into: pool)
            let hasMoreEntries = try (0..<4).allSatisfy { _ in try sheet.send(size, from: pool) }
            try pool.write {
                try hasMoreEdits || hasMoreEntries ? $0.jobs.postpone(job, by: 0, error: nil) : $0.jobs.finish(job)
            }
        } catch {
            try pool.write {
                try $0.sheet.recordFailure("\(error)", sending: $0.sheet.nextBatch(limit: usualBatch).entries)
            }
            throw error
        }
    }

    private func takeEdits(into pool: LedgerPool) throws -> Bool {
        let reply = try call("pull")
        let answers = try (reply["rows"].items ?? []).map { row -> JSON in
            do { return try pool.write { try $0.sheet.take(sheetRow: row) } } catch let problem as Problem
                where !problem.isOfStorage
            {
                return ["id": row["id"], "problem": JSON(problem.message), "seen": row["mark"]]
            }
        }
        var isHeld = false
        for start in stride(from: 0, to: answers.count, by: Self.smallBatch) {
            let held = try call("push", rows: Array(answers[start...].prefix(Self.smallBatch)))["held"]
            isHeld = isHeld || held.items?.isEmpty == false
        }
        if !isHeld { try pool.write { try $0.sheet.forgetTakenEdits() } }
        return reply["more"] == .bool(true) && !answers.isEmpty && !isHeld
    }

    /// - Returns: Whether there may be more.
    private func send(_ count: Int, from pool: LedgerPool) throws -> Bool {
        let (batch, rows) = try pool.read { ledger in
            let batch = try ledger.sheet.nextBatch(limit: count)
            return (batch, ledger.settings[.sheetURL] == address ? batch.entries.map { ledger.sheet.row($0) } : nil)
        }
        guard let rows else { return false }
        let held = rows.isEmpty ? [] : try call("push", rows: rows)["held"].items ?? []
        try pool.write {
            try $0.sheet.recordSent(
                batch, held: held.compactMap(\.scalar), because: "Its row there has an edit that has not come in.")
        }
        return batch.isFull
    }

    /// Google runs the script, then redirects to its answer. Its own errors come as pages with status 200.
    @discardableResult
    private func call(_ action: String, rows: [JSON] = []) throws -> JSON {
        var reply = try network.send(
            address, body: ["secret": JSON(secret), "action": JSON(action), "rows": .array(rows)])
        if [302, 303].contains(reply.status), let next = reply.location { reply = try network.send(next) }
        guard reply.status == 200, let json = try? JSON(parsing: reply.body), json["ok"] != .null else {
            throw ServiceFailure(
                """
                \(reply.host) sent a page (status \(reply.status)) in place of the script's answer. \
                If that lasts, check that the address ends in /exec and that Anyone has access.
                """,
                retryAfter: reply.retryAfter)
        }
        guard json["ok"] == .bool(true) else {
            throw ServiceFailure(
                json["error"].scalar?.replacing(secret, with: "…").oneLine.shortened(to: 300) ?? "The script refused.")
        }
        return json
    }
}
