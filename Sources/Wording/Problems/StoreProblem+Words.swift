import Core
import Safekeeping
import Store

extension StoreProblem: Worded {
    var words: String {
        switch self {
        case .stopped: tr("Stopped. Nothing was changed.")
        case .longOperationID:
            tr("The operation id is longer than 200 characters. Use a UUID.")
        case .unreadableRecord:
            tr("The ledger holds a record that this Outlay cannot read. Update Outlay, or restore a backup.")
        case .noSuchSource(let id): tr("There is no source \(id.quoted). `outlay sources` lists them.")
        case .badDeviceName:
            tr("A name needs 1 to 60 characters. Try one such as “Kitchen tablet”.")
        case .tooManyWrongCodes:
            tr("There were too many wrong codes. Wait a minute and try again.")
        case .wrongCode(let minutesValid):
            tr("That code is wrong, used or more than \(minutesValid) minutes old. Get a new one.")
        case .emptied(let file):
            tr("\(file) has been emptied. Bring back a backup with `outlay restore`.")
        case .fullDisk(let path):
            tr("The disk that holds \(path) is full. Free some space and try again.")
        case .alreadyRunning(let work):
            tr("A \(work) is running already. Wait for it to end.")
        case .unwritableFolder(let path, let cause):
            tr("Outlay cannot write in \(path) (\(cause)). Make that folder writable, or choose another with --data.")
        case .unwritableFile(let path, let cause):
            tr("\(path) could not be written (\(cause)). Check that its folder exists and has space.")
        case .unreadableFile(let path):
            tr("\(path) cannot be read. Check its name.")
        case .noRoomBeside(let file, let cause):
            tr("\(file) could not be written (\(cause)). Choose another place.")
        case .damaged(let file, let cause):
            tr("\(file) is damaged or is no ledger (\(cause)). Bring back a backup with `outlay restore`.")
        case .unknownValue(let type):
            tr("The ledger holds an unknown \(type). Restore a copy of it.")
        case .pictureTooLarge(let bytes):
            tr("The picture is larger than \(bytes >> 20) MB. Choose a smaller one.")
        case .notAPicture:
            tr("That file is not a picture. Choose a JPEG, PNG or WebP.")
        case .notALocale(let text):
            tr("\(text.quoted) is not a locale. Use a language and a country, such as en_GB or de_DE.")
        case .notATimeZone(let text):
            tr("\(text.quoted) is not a time zone. Use a name such as Europe/London.")
        case .notADayOfTheMonth(let text):
            tr(
                "\(text.quoted) is not a day of the month. Use a number from 1 to 31, last-working-day, or one such as last-friday."
            )
        case .notANumberOfDays(let text):
            tr("\(text.quoted) is not a number of days. Use one from 0 to 90.")
        case .notABackupPlace(let text):
            tr("\(text.quoted) is neither a folder's whole path nor an rclone remote, such as dropbox:Outlay.")
        case .addressLacksDate(let example):
            tr("The address needs {date} in it, as in \(example).")
        case .noTopic(let text):
            tr("\(text.quoted) names no topic. Write it like https://ntfy.sh/a-name-nobody-can-guess.")
        case .neitherOnNorOff(let text):
            tr("\(text.quoted) is neither on nor off. Use one of those.")
        case .addressHasPath(let text):
            tr("Outlay must be at the root of its address. Leave out the path in \(text.quoted).")
        case .notAWebAddress(let text):
            tr("\(text.quoted) is not a web address. Write it like https://money.example.com.")
        case .notAMoment(let text):
            tr("\(text.quoted) is not a time. Write it like 2026-12-21T14:05:00+01:00.")
        case .newerLedger(let file, let format):
            tr(
                """
                \(file) was written by a newer Outlay (format \(format); this one reads up to \
                \(Schema.migrations.count)). Update Outlay to open it. Nothing was changed.
                """)
        case .notALedger(let file):
            tr("\(file) is not an Outlay ledger. Choose another folder with --data.")
        case .locked(let file):
            tr("Another program is keeping \(file) locked. Try again in a moment.")
        }
    }
}
