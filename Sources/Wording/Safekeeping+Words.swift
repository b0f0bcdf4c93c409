import Core
import Entries
import Safekeeping

extension Words {
    /// `Today, 14:05`.
    package func moment(of backup: BackupName) -> String { "\(formats.day(backup.day)), \(backup.time)" }

    /// The last good backup and where it went, in a line.
    package var lastBackup: String {
        guard let latest = ledger.backups.latest else { return tr("No automatic backup yet") }
        let status = ledger.folder.backupStatus
        guard let copy = BackupName(status.copied), status.copiedTo == settings[.backupTo] else {
            return tr("\(moment(of: latest)), on the server only")
        }
        return copy == latest
            ? tr("\(moment(of: latest)), copied to \(status.copiedTo)")
            : tr("\(moment(of: latest)); last copied to \(status.copiedTo): \(moment(of: copy))")
    }

    /// What a check found that only a person can mend, each with the way out.
    package func advice(on findings: Findings) throws -> [String] {
        try findings.unevenSplits.map {
            tr(
                "The parts of the split \(try ledger.entries.shortID($0.id)) do not add up to its payment. Split it again."
            )
        }
            + findings.refusedFiles.map {
                tr("The payment in \($0) could not be recorded. Add it, then remove the file.")
            }
            + findings.spoiltAttachments.map {
                tr(
                    "The attachment \($0) is missing or altered. Copy it back from a backup, or remove it from its entry."
                )
            }
    }
}

extension Restore {
    package var message: String {
        let aside =
            setAside.map { tr(" The \(wasDamaged ? tr("damaged ledger") : tr("ledger as it was")) is in \($0).") } ?? ""
        let warning = wasDamaged ? tr(" Check with `outlay tokens` that nothing you revoked is back.") : ""
        return
            tr(
                "Restored \(entries.counted("entry", "entries")) from the backup of \(made.prefix(10)).\(aside)\(warning)"
            )
    }
}

extension Findings {
    /// `2 daily totals`, for each that is stale.
    package var staleCounts: [String] {
        Derived.counts(of: Dictionary(uniqueKeysWithValues: stale.map { ($0.rawValue, $1) }))
    }
}

extension Derived {
    static func counts(of tally: [String: Int]) -> [String] {
        allCases.compactMap { tally[$0.rawValue]?.counted($0.noun) }
    }

    private var noun: String {
        switch self {
        case .convertedAmount: "converted amount"
        case .dailyTotal: "daily total"
        case .merchantTotal: "merchant's total"
        case .monthlyTotal: "monthly total"
        case .searchIndex: "search index"
        case .searchKey: "search key"
        case .subjectTotal: "tag, place or account total"
        case .tag: "tag"
        case .sighting: "sighting"
        case .transfer: "transfer"
        case .debt: "debt"
        }
    }
}

extension Restore {
    package var missingLine: String {
        tr(
            "\(missingAttachments.counted("attachment")) could not be found. Put the folder “attachments” beside the backup, and restore it again."
        )
    }
}
