import Core
import Safekeeping

extension BackupProblem: Worded {
    var words: String {
        switch self {
        case .unreadableFile(let path):
            tr("\(path) cannot be read. Check its name.")
        case .refused(let flaw):
            tr("That file \(flaw.words). Nothing was changed. Choose another backup.")
        case .newerBackup:
            tr("That backup was made by a newer Outlay. Nothing was changed. Update Outlay to restore it.")
        case .damagedLedger(let fault):
            tr("The ledger is damaged (\(fault)), so no backup was made. Run `outlay check`.")
        case .notABackup(let path):
            tr("\(path) exists and is not a backup. Choose another name.")
        }
    }
}

extension Archive.Flaw {
    fileprivate var words: String {
        switch self {
        case .notAnArchive: tr("is damaged, or is no backup")
        case .foreign: tr("is not one of Outlay's backups")
        case .tooLarge: tr("unpacks to more than \(Archive.maximumUnpackedBytes >> 30) GB")
        case .noLedger: tr("holds no ledger")
        case .damagedLedger: tr("holds a damaged ledger")
        case .alteredLedger: tr("holds a ledger that has been altered")
        }
    }
}
