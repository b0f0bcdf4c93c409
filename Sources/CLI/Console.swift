import Core
import Foundation
import Ledger

/// Where a command reads and writes.
package struct Console: Sendable {
    var write: @Sendable (String) -> Void
    var writeError: @Sendable (String) -> Void
    var readLine: @Sendable () -> String?
    /// Whether the output is a terminal.
    var isTerminal: Bool

    package static let standard = Console(
        write: { try? FileHandle.standardOutput.write(contentsOf: Data($0.utf8)) },
        writeError: { try? FileHandle.standardError.write(contentsOf: Data($0.utf8)) },
        readLine: { Swift.readLine() }, isTerminal: isatty(STDOUT_FILENO) == 1)
}

extension Surroundings {
    package static var live: Surroundings {
        Surroundings(
            now: { Date() }, variables: ProcessInfo.processInfo.environment, timeZone: { .current },
            locale: { .current })
    }
}
