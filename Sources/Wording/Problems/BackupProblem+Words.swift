import Core
import Safekeeping

extension BackupProblem: Worded {
    var words: String {
        switch self {
        case .unreadableFile(let path):
            "\(path) cannot be read. Check its name."
        case .refused(let flaw):
            "That file \(flaw.words). Nothing was changed. Choose another backup."
        case .newerBackup:
            "That backup was made by a newer Outlay. Nothing was changed. Update Outlay to restore it."
        case .damagedLedger(let fault):
            "The ledger is damaged (\(fault)), so no backup was made. Run `outlay check`."
        case .notABackup(let path):
            "\(path) exists and is not a backup. Choose another name."
        }
    }
}

extension Archive.Flaw {
    fileprivate var words: String {
        switch self {
        case .notAnArchive: "is damaged, or is no backup"
        case .foreign: "is not one of Outlay's backups"
        case .tooLarge: "unpacks to more than \(Archive.maximumUnpackedBytes >> 30) GB"
        case .noLedger: "holds no ledger"
        case .damagedLedger: "holds a damaged ledger"
        case .alteredLedger: "holds a ledger that has been altered"
        }
    }
}
