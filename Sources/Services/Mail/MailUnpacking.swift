import Core
import Foundation
import Mail
import Wording

package enum MailUnpacking {
    package static func letter(from bytes: Data) throws -> Letter {
        try Letter.checkSize(bytes.count)
        guard let reply = try Child.mail.answer(to: bytes) else {
            throw Problem("The mail is too tangled to be read. Forward just its text.")
        }
        return Letter(stored: reply)
    }
}
