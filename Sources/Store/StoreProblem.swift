import Core

/// Why the ledger, a setting or a device could not be used.
package enum StoreProblem: Sendable {
    case longOperationID
    case stopped
    case unreadableRecord
    case badDeviceName
    case noSuchSource(String)
    case tooManyWrongCodes
    case wrongCode(minutesValid: Int)
    case emptied(file: String)
    case fullDisk(path: String)
    case alreadyRunning(LongWork)
    case unwritableFolder(path: String, cause: String)
    case unwritableFile(path: String, cause: String)
    case unreadableFile(path: String)
    case noRoomBeside(file: String, cause: String)
    case damaged(file: String, cause: String)
    case unknownValue(type: String)
    case pictureTooLarge(bytes: Int)
    case notAPicture
    case notALocale(String)
    case notATimeZone(String)
    case notADayOfTheMonth(String)
    case notANumberOfDays(String)
    case notABackupPlace(String)
    case addressLacksDate(example: String)
    case noTopic(String)
    case neitherOnNorOff(String)
    case addressHasPath(String)
    case notAWebAddress(String)
    case notAMoment(String)
    case newerLedger(file: String, format: Int)
    case notALedger(file: String)
    case locked(file: String)
}

extension Problem {
    init(_ cause: StoreProblem, reason: Reason = .invalid) { self.init(cause: cause, reason: reason) }
}

extension Problem {
    /// Whether it was only that another writer had the ledger.
    package var isOfLock: Bool { if case StoreProblem.locked? = cause as? StoreProblem { true } else { false } }
}
