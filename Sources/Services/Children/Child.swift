import Core
import Foundation
import Mail

/// Work on a stranger's bytes. It runs in a process of its own with a cap on time and memory, so that a crash costs one file.
package enum Child: String {
    case mail = "--unpack-mail"
    case workbook = "--unpack-workbook"
    case picture = "--read-picture"
    /// Becomes the program that its first word names.
    case program = "--run-capped"
    /// The same with no caps, and cut off from the user's terminal.
    case detached = "--run-detached"

    private static let mostMemory = 1 << 30
    static let mostOutput = 64 << 20

    /// Nil if it crashed or ran out of time.
    func answer(to input: Data, _ words: [String] = [], seconds: TimeInterval = 20) throws -> JSON? {
        guard let done = try run(words, input: .bytes(input), seconds: seconds), done.status == 0,
            let reply = try? JSON(parsing: done.bytes)
        else { return nil }
        guard let refusal = reply["problem"].scalar else { return reply }
        throw Problem(refusal, reason: reply["unavailable"] == .bool(true) ? .unavailable : .invalid)
    }

    func run(_ words: [String], input: Subprocess.Input, seconds: TimeInterval) throws -> Subprocess? {
        try Bundle.main.executablePath.flatMap {
            try Subprocess($0, [rawValue] + words, input: input, seconds: seconds)
        }
    }

    /// The child's side: the bytes are on standard input, and it returns the JSON to print.
    package func work(with words: [String]) throws -> JSON {
        if self == .detached {
            _ = ioctl(open("/dev/tty", O_RDWR | O_CLOEXEC), UInt(TIOCNOTTY))
        } else {
            Self.cap(RLIMIT_DATA, at: Self.mostMemory)
            Self.cap(RLIMIT_FSIZE, at: Self.mostOutput)
        }
        func input() throws -> [UInt8] { try Array(FileHandle.standardInput.readToEnd() ?? Data()) }
        do {
            switch self {
            case .mail: return try Letter(unpacking: input()).stored
            case .workbook: return try OldWorkbook.sheetsOnStandardInput()
            case .picture: return try ReceiptReader.text(in: input(), with: words)
            case .program, .detached:
                execvp(words.first ?? "", words.map { strdup($0) } + [nil])
                exit(Tool.statusIfMissing)
            }
        } catch let problem as Problem {
            return ["problem": JSON(problem.message), "unavailable": .bool(problem.isOfStorage)]
        }
    }

    #if os(Linux)
        private static func cap(_ resource: __rlimit_resource, at most: Int) {
            var limit = rlimit(rlim_cur: rlim_t(most), rlim_max: rlim_t(most))
            setrlimit(Int32(resource.rawValue), &limit)
        }
    #else
        private static func cap(_ resource: Int32, at most: Int) {
            var limit = rlimit(rlim_cur: rlim_t(most), rlim_max: rlim_t(most))
            setrlimit(resource, &limit)
        }
    #endif
}
