import Core
import Intake
import Services
import Store
import Wording

extension Command {
    static let sheet = Command(
        name: "sheet", summary: "Keep a Google Sheet in step with the ledger",
        usage: ["sheet", "sheet script", "sheet test"],
        details: """
            Paste what `sheet script` prints into the sheet's Apps Script, deploy it as a web app, and give its address to
            `outlay config set sheet-url`. The server then keeps it in step; without one, run `outlay sync`.
            """
    ) { invocation in
        let action = try invocation.action(among: ["status", "script", "test"])
        try invocation.expect(afterAction: true)
        let ledger = try invocation.openLedger()
        switch action {
        case "script":
            let script = try SheetSync.script(secrets: Secrets(of: ledger))
            invocation.say(script, json: ["script": JSON(script)])
        case "test":

            let name = try SheetSync(
                address: ledger.settings[.sheetURL], secrets: Secrets(of: ledger), network: invocation.network
            ).test()
            invocation.say("\(name.quoted) answered.", json: ["name": JSON(name)])
        default:
            try ledger.read { try showSheet(of: ledger, invocation) }
        }
    }

    private static func showSheet(of ledger: Ledger, _ invocation: Invocation) throws {
        let waiting = ledger.sheet.isConnected ? try ledger.sheet.countUnsent() : 0
        let error = try ledger.jobs.all([.sheet]).first?.lastError
        let failed = try ledger.sheet.entriesThatFailedToSend(limit: 500)
        let state =
            if !ledger.sheet.isConnected {
                "No sheet is connected."
            } else if waiting == 0 {
                "The sheet has every entry."
            } else {
                "\(waiting) to send."
            }
        try invocation.say(
            ([state] + (error.map { ["\($0) `outlay sync --retry` tries again now."] } ?? [])
                + failed.prefix(10).map(ledger.sentence)).joined(separator: "\n"),
            json: [
                "connected": .bool(ledger.sheet.isConnected), "waiting": JSON(waiting), "error": JSON(error),
                "failed": .array(
                    failed.map { ["id": JSON($0.id), "error": JSON(try ledger.sheet.failure(of: $0.id))] }),
            ])
    }
}
