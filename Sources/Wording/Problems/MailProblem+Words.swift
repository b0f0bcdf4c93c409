import Core
import Mail

extension MailProblem: Worded {
    var words: String {
        switch self {
        case .tooLarge(let bytes): tr("The mail is larger than \(bytes >> 20) MB. Forward it without its attachments.")
        case .noLibrary: tr("Reading mail needs GMime 3. Install libgmime-3.0-0, or gmime from Homebrew.")
        case .notAMail: tr("That is not a mail: it has no sender. Save the whole message as an .eml file.")
        }
    }
}
