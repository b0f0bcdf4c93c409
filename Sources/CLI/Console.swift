import Core
import Foundation
import Store
import Wording

/// Where a command reads and writes.
package struct Console: Sendable {
    /// Fails if the text did not all get there, as on a full disk.
    var writeWhole: @Sendable (String) throws -> Void
    var writeError: @Sendable (String) -> Void
    var readLine: @Sendable () -> String?
    /// Whether the output is a terminal.
    var isTerminal: Bool
    /// Asks on the terminal, which does not show what is typed. Nil where the input is not one.
    var askUnseen: (@Sendable (String) -> String?)?
    /// Whether errors go to a terminal.
    var showsErrors = false
    var progress: ProgressLine?

    /// A failure does not stop the command, but makes the program fail at its end.
    func write(_ text: String) { try? writeWhole(text) }

    package static let standard = Console(
        writeWhole: { text in
            guard (try? FileHandle.standardOutput.write(contentsOf: Data(text.utf8))) == nil else { return }
            throw Problem("The output could not be written. Check that its disk has space.", reason: .unavailable)
        },
        writeError: { try? FileHandle.standardError.write(contentsOf: Data($0.utf8)) },
        readLine: { boundedLine() }, isTerminal: isatty(STDOUT_FILENO) == 1,
        askUnseen: isatty(STDIN_FILENO) == 1 ? unseenLine : nil, showsErrors: isatty(STDERR_FILENO) == 1)
}

@Sendable
private func unseenLine(after prompt: String) -> String? { getpass(prompt).map { String(cString: $0) } }

/// A line of standard input. What is past its first 4 MB is dropped; every reader refuses far less than that.
private func boundedLine() -> String? {
    var bytes = [UInt8]()
    var byte = getchar_unlocked()
    guard byte != EOF else { return nil }
    while byte != EOF, byte != 10 {
        if bytes.count < 4 << 20 { bytes.append(UInt8(byte)) }
        byte = getchar_unlocked()
    }
    return String(decoding: bytes.dropLast(bytes.last == 13 ? 1 : 0), as: UTF8.self)
}

extension Surroundings {
    package static var live: Surroundings {
        Surroundings(
            now: { Date() }, variables: ProcessInfo.processInfo.environment, timeZone: { .current },
            locale: { .current })
    }
}
