import Core
import Entries
import Foundation
import Intake
import Safekeeping
import Store
import Synchronization

/// Does the ledger's background work. It holds no connection or lock while it waits for a service.
package struct JobRunner: Sendable {
    package struct Tally: Sendable {
        package var done = 0
        package var errors: [String] = []
        /// Why work was left that did not fail.
        package var notes: [String] = []

        mutating func note(_ error: any Error) {
            if (error as? ServiceFailure)?.isByChoice == true {
                notes.append("\(error)")
            } else {
                errors.append("\(error)")
            }
        }
    }

    let pool: LedgerPool
    let network: Network

    package init(pool: LedgerPool, network: Network) {
        self.pool = pool
        self.network = network
    }

    /// Runs each job that is due, once. After a failure, the rest of that kind wait.
    @discardableResult
    package func runDue(_ kinds: [Job.Kind] = Job.Kind.allCases) throws -> Tally {
        // One kind's work can call for the next kind's, as a backup does for its copy.
        var tally = Tally()
        for kind in kinds {
            try queueWanted([kind], isAsked: true)
            try runQueued([kind], counting: &tally)
        }
        return tally
    }

    private func queueWanted(_ kinds: [Job.Kind], isAsked: Bool) throws {
        let wanted = try pool.read { ledger in try kinds.filter { try $0.isWanted(in: ledger, isAsked: isAsked) } }
        if !wanted.isEmpty { try pool.write { try $0.jobs.queue(wanted) } }
    }

    private func runQueued(_ kinds: [Job.Kind], counting tally: inout Tally) throws {
        while try pool.read({ try $0.jobs.isAnyDue(among: kinds) }),
            let job = try pool.write({ try $0.jobs.claim(among: kinds) })
        {
            do {
                try run(job, counting: &tally)
                tally.done += 1
            } catch {
                let wait = max(job.backOff, (error as? ServiceFailure)?.retryAfter ?? 0)
                try pool.write { try $0.jobs.postpone(job, by: wait, error: "\(error)") }
                tally.note(error)
            }
        }
    }

    /// Looks for work each second. Each kind that has some gets a thread, so that a service that hangs holds up no other.
    package func runInBackground(log: @escaping @Sendable (String) -> Void) {
        let busy = BusyKinds()
        Self.startThread {
            var seen: [Int] = []
            while true {
                Thread.sleep(forTimeInterval: 1)
                do {
                    if try pool.borrow({ !$0.spool.isEmpty }) { try pool.writeIfFree { try $0.spool.emptyIfFree() } }
                    // What is wanted can change only with the ledger, the clock, work that has been done, or a source.
                    let state = try pool.read {
                        [try $0.changes.latest(), $0.now.milliseconds / 60_000, busy.rounds, try $0.sources.countDue()]
                    }
                    if state != seen { try queueWanted(Job.Kind.allCases, isAsked: false) }
                    seen = state
                    for kind in try pool.read({ try $0.jobs.dueKinds() }) where busy.claim(kind) {
                        Self.startThread {
                            defer { busy.release(kind) }
                            work(on: kind, log: log)
                        }
                    }
                } catch {
                    Self.pause(after: error, log: log)
                }
            }
        }
    }

    private func work(on kind: Job.Kind, log: (String) -> Void) {
        var tally = Tally()
        do { try runQueued([kind], counting: &tally) } catch { Self.pause(after: error, log: log) }
    }

    private static func pause(after error: any Error, log: (String) -> Void) {
        log("Background work failed: \(error)")
        Thread.sleep(forTimeInterval: 60)
    }

    private static func startThread(_ body: @escaping @Sendable () -> Void) {
        let thread = Thread(block: body)
        thread.stackSize = 4 << 20
        thread.start()
    }

    /// Each kind finishes or postpones its job itself.
    private func run(_ job: Job, counting tally: inout Tally) throws {
        switch job.kind {
        case .categorise: try ModelJobs(pool: pool, network: network).categorise(job)
        case .secondOpinion: try ModelJobs(pool: pool, network: network).askSecondOpinion(job)
        case .rates: try RateFetcher(pool: pool, network: network).run(job)
        case .address: try Geocoder(pool: pool, network: network).run(job)
        case .remind: try Ntfy(pool: pool, network: network).run(job)
        case .push: try WebPush.run(job, in: pool, network: network)
        case .mail, .feed, .relay:
            // A connection of its own, since it keeps one for as long as its services take.
            let ledger = try Ledger(folder: pool.folder, surroundings: pool.surroundings)
            for failure in try Collecting(ledger, network: network).runDue(for: job.kind) { tally.note(failure) }
            try ledger.jobs.finish(job)
        case .copy: try BackupStore.run(job, in: pool)
        case .sheet: try SheetSync.run(job, in: pool, network: network)
        case .backup:
            _ = try pool.borrow { try $0.backups.make() }
            try pool.write { try $0.jobs.finish(job) }
        case .plan:
            try pool.write { ledger in
                try ledger.change(by: .outlay) { try $0.planned.postDueBills() }
                try ledger.reminders.make()
                try ledger.jobs.finish(job)
            }
        case .endUndo:
            try pool.write { ledger in
                try ledger.changes.endUndo(of: Int(job.subject) ?? 0)
                try ledger.jobs.finish(job)
            }
        }
    }

}

/// The kinds of job that have a thread working on them.
private final class BusyKinds: Sendable {
    private let state = Mutex((kinds: Set<Job.Kind>(), rounds: 0))

    /// How many threads have finished.
    var rounds: Int { state.withLock { $0.rounds } }

    func claim(_ kind: Job.Kind) -> Bool { state.withLock { $0.kinds.insert(kind).inserted } }

    func release(_ kind: Job.Kind) { state.withLock { $0 = ($0.kinds.subtracting([kind]), $0.rounds + 1) } }
}
