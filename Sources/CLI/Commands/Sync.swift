import Core
import Services
import Store
import Wording

extension Command {
    static let sync = Command(
        name: "sync", summary: "Run the background work that is due, once", usage: ["sync [--retry]"],
        options: [Option("retry", nil, "Also try what is waiting after a failure")],
        details:
            "A running server does this by itself. It fails if a service does, and the work is kept for another try."
    ) { invocation in
        try invocation.expect()
        let pool = try invocation.openPool()
        if invocation.has("retry") {
            try pool.write { ledger in
                try ledger.jobs.hurry()
                try ledger.sources.hurry(ledger.sources.all().filter { $0.failures > 0 })
            }
        }
        try invocation.runJobs(Job.Kind.allCases, in: pool)
    }
}

extension Invocation {
    func runJobs(_ kinds: [Job.Kind], in pool: LedgerPool) throws {
        let tally = try JobRunner(pool: pool, network: network).runDue(kinds)
        let waiting = try pool.read { try $0.jobs.all(kinds).count }
        say(
            (["\(tally.done.counted("job")) done, \(waiting) waiting."] + tally.notes).joined(separator: " "),
            json: ["done": JSON(tally.done), "waiting": JSON(waiting), "errors": .array(tally.errors.map { JSON($0) })])
        guard tally.errors.isEmpty else {
            throw Problem(tally.errors.joined(separator: " ") + " It will be tried again.")
        }
    }
}
