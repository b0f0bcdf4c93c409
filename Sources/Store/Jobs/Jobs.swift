import Core
import Foundation
import SQLite

/// Work that nobody should wait for, kept in the ledger until it is done.
package struct Job: Sendable {
    package enum Kind: String, CaseIterable, Sendable {
        /// Ask the language model about the merchant that is the subject.
        case categorise
        /// Ask it about the waiting message whose id is the subject.
        case secondOpinion = "second-opinion"
        /// Fetch every rate that is wanted.
        case rates
        /// Find the address of the place whose id is the subject.
        case address
        /// Erase what Undo keeps of the change whose number is the subject.
        case endUndo = "end-undo"
        /// Post the bills that are due, and make reminders.
        case plan
        /// Send the reminder whose key is the subject to the phone.
        case remind
        /// Send news to a browser. The subject is its device's id, a space, and the news' key.
        case push
        /// Collect from each mailbox, feed or relay that is due.
        case mail, feed, relay
        /// Bring the sheet and the ledger into step.
        case sheet
        /// Make the day's backup.
        case backup
        /// Copy the latest backup to the chosen folder or remote.
        case copy
    }

    package let id: Int
    package let kind: Kind
    package let subject: String
    package let attempts: Int
    package let lastError: String?
    package let due: Date

    /// Half a minute, doubling to six hours.
    package var backOff: TimeInterval { min(30 * pow(2, Double(min(attempts, 20))), 6 * 3600) }
}

/// How long a runner has a job to itself. If it dies, another takes the job after this.
private let leaseSeconds = 300

/// The queue of jobs.
package struct Jobs: Subject {
    package let transaction: Ledger

    /// The last error of each waiting job of those kinds, each said once.
    package func errors(of kinds: [Job.Kind]) throws -> [String] { try all(kinds).compactMap(\.lastError).uniqued() }

    package func all(_ kinds: [Job.Kind] = Job.Kind.allCases) throws -> [Job] {
        try all(where: "kind IN \(list: kinds.map(\.rawValue)) ORDER BY id")
    }

    package func isAnyDue(among kinds: [Job.Kind]) throws -> Bool { try nextDue(among: kinds) != nil }

    package func dueKinds() throws -> [Job.Kind] {
        try database.rows("SELECT DISTINCT kind FROM job WHERE due_at <= \(now.milliseconds)") { try $0.choice(0) }
    }

    /// Takes the job that has been due longest, so that the server and `outlay sync` never run the same one.
    package func claim(among kinds: [Job.Kind]) throws -> Job? {
        try ledger.write {
            guard let job = try nextDue(among: kinds) else { return nil }
            try database.execute(
                "UPDATE job SET due_at = \(now.milliseconds + leaseSeconds * 1000) WHERE id = \(job.id)")
            return job
        }
    }

    package func finish(_ job: Job) throws {
        _ = try ledger.write { try database.execute("DELETE FROM job WHERE id = \(job.id)") }
    }

    /// Keeps a job for another try, and holds back the others of its kind until then: they use the same service.
    package func postpone(_ job: Job, by seconds: TimeInterval, error: String?) throws {
        let due = now.milliseconds + Int(seconds * 1000)
        try ledger.write {
            try database.execute(
                """
                UPDATE job SET due_at = \(due), attempts = \(error == nil ? 0 : job.attempts + 1),
                    last_error = \(error),
                    failing_since = iif(\(error == nil), NULL, coalesce(failing_since, \(today)))
                WHERE id = \(job.id)
                """)
            guard error != nil else { return }
            // They come due just before it, so that one bad job cannot block the rest for ever.
            try database.execute("UPDATE job SET due_at = max(due_at, \(due - 1)) WHERE kind = \(job.kind.rawValue)")
        }
    }

    /// Makes the jobs that a failure held back due now.
    package func hurry(_ kinds: [Job.Kind] = Job.Kind.allCases) throws {
        _ = try ledger.write {
            try database.execute(
                """
                UPDATE job SET due_at = \(now.milliseconds)
                WHERE kind IN \(list: kinds.map(\.rawValue)) AND kind IN (SELECT kind FROM job WHERE attempts > 0)
                """)
        }
    }

    package func queue(_ kinds: [Job.Kind]) throws { try ledger.write { for kind in kinds { try schedule(kind) } } }

    /// Does nothing if the same job is waiting already.
    package func schedule(_ kind: Job.Kind, subject: String = "", inSeconds delay: Int = 0) throws {
        try database.execute(
            """
            INSERT OR IGNORE INTO job (kind, subject, due_at)
            VALUES (\(kind.rawValue), \(subject), \(now.milliseconds + delay * 1000))
            """)
    }

    private func nextDue(among kinds: [Job.Kind]) throws -> Job? {
        try all(
            where:
                "due_at <= \(now.milliseconds) AND kind IN \(list: kinds.map(\.rawValue)) ORDER BY due_at, id LIMIT 1"
        ).first
    }

    private func all(where condition: SQL) throws -> [Job] {
        try database.rows("SELECT id, kind, subject, attempts, last_error, due_at FROM job WHERE \(condition)") { row in
            Job(
                id: row.int(0), kind: try row.choice(1), subject: row.text(2), attempts: row.int(3),
                lastError: row.optionalText(4),
                due: Date(milliseconds: row.int(5)))
        }
    }

    /// Drops every job of a kind.
    package func cancel(_ kind: Job.Kind) throws {
        try database.execute("DELETE FROM job WHERE kind = \(kind.rawValue)")
    }

    /// Makes the jobs of a kind due now, but leaves one that failed to its back-off.
    package func wake(_ kind: Job.Kind) throws {
        try database.execute(
            "UPDATE job SET due_at = \(now.milliseconds) WHERE kind = \(kind.rawValue) AND last_error IS NULL")
    }
}

extension Ledger {
    package var jobs: Jobs { Jobs(transaction: self) }
}
