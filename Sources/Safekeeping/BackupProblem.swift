import Core

/// Why a backup could not be made or used.
package enum BackupProblem: Sendable {
    case unreadableFile(path: String)
    case refused(Archive.Flaw)
    case newerBackup
    case damagedLedger(fault: String)
    case notABackup(path: String)
}

extension Problem {
    init(_ cause: BackupProblem, reason: Reason = .invalid) { self.init(cause: cause, reason: reason) }
}
