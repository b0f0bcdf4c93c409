import Core
import Foundation
import Mail
import Wording

/// Unpacks a stranger's mail in a child process with a cap on time and memory, so that a crash costs one mail.
package enum MailUnpacking {
    /// The first argument with which the program is that child.
    package static let argument = "--unpack-mail"

    private static let seconds = 20.0
    private static let mostMemory = 1 << 30

    package static func letter(from bytes: Data) throws -> Letter {
        try Letter.checkSize(bytes.count)
        guard let program = Bundle.main.executablePath,
            let done = try Subprocess(program, [argument], input: bytes, seconds: seconds), done.status == 0,
            let reply = try? JSON(parsing: Data(done.output.utf8))
        else { throw Problem("The mail is too tangled to be read. Forward just its text.") }
        guard let refusal = reply["problem"].scalar else { return Letter(stored: reply) }
        throw Problem(refusal, reason: reply["unavailable"] == .bool(true) ? .unavailable : .invalid)
    }

    /// The child's side: a mail on standard input, and the JSON to print.
    package static func answer() throws -> JSON {
        var limit = rlimit(rlim_cur: rlim_t(mostMemory), rlim_max: rlim_t(mostMemory))
        #if os(Linux)
            setrlimit(Int32(RLIMIT_DATA.rawValue), &limit)
        #else
            setrlimit(RLIMIT_DATA, &limit)
        #endif
        do {
            return try Letter(unpacking: Array(FileHandle.standardInput.readToEnd() ?? Data())).stored
        } catch let problem as Problem {
            return ["problem": JSON(problem.message), "unavailable": .bool(problem.isOfStorage)]
        }
    }
}
