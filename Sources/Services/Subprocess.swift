import Core
import Foundation
import Synchronization
import Wording

/// Runs another program to its end, with no shell in between.
package struct Subprocess {
    enum Input {
        case bytes(Data)
        case file(FileHandle)
    }

    /// Children belong to the whole process, as signals do.
    private static let running = Mutex<Set<Int32>>([])

    /// So that none outlives the server.
    package static func endAll() { for child in running.withLock({ $0 }) { kill(child, SIGKILL) } }

    /// Where a program is installed; nil if it is not.
    static func path(of program: String, variables: [String: String]) -> String? {
        let paths = (variables["PATH"] ?? "/usr/local/bin:/usr/bin").split(separator: ":").map { "\($0)/\(program)" }
        return paths.first(where: FileManager.default.isExecutableFile)
    }

    let status: Int32
    let bytes: Data
    let errors: String

    var output: String { String(decoding: bytes, as: UTF8.self) }

    /// Nil if it had not finished in time, and was killed.
    init?(
        _ path: String, _ arguments: [String], variables: [String: String]? = nil, input: Input = .bytes(Data()),
        seconds: TimeInterval
    ) throws {
        let process = Process()
        let ended = DispatchSemaphore(value: 0)
        // Files with no name take the output: a pipe would fill, or be held open by the program's own children.
        let files = try (0..<3).map { _ in
            var name = Array(FileManager.default.temporaryDirectory.appending(path: "outlay-XXXXXX").path.utf8CString)
            let descriptor = mkstemp(&name)
            guard descriptor >= 0 else {
                throw Problem("No temporary file could be made. Check TMPDIR.", reason: .unavailable)
            }
            unlink(name)
            return FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
        }
        process.executableURL = URL(filePath: path)
        process.arguments = arguments
        // Foundation enters the present folder by name, which after `sudo -u` may be closed to this user.
        if access(FileManager.default.currentDirectoryPath, X_OK) != 0 {
            process.currentDirectoryURL = URL(filePath: "/")
        }
        if let variables { process.environment = variables }
        switch input {
        case .file(let file): process.standardInput = file
        case .bytes(let bytes):
            guard (try? files[2].write(contentsOf: bytes)) != nil else {
                let cause = String(cString: strerror(errno))
                throw Problem("A temporary file could not be written: \(cause). Check TMPDIR.", reason: .unavailable)
            }
            try files[2].seek(toOffset: 0)
            process.standardInput = files[2]
        }
        process.standardOutput = files[0]
        process.standardError = files[1]
        process.terminationHandler = { _ in ended.signal() }
        try process.run()
        let child = process.processIdentifier
        Self.running.withLock { _ = $0.insert(child) }
        defer { Self.running.withLock { _ = $0.remove(child) } }
        guard ended.wait(timeout: .now() + seconds) == .success else {
            kill(child, SIGKILL)
            return nil
        }
        let texts = try files.prefix(2).map { file in
            try file.seek(toOffset: 0)
            return try file.read(upToCount: Child.mostOutput) ?? Data()
        }
        status = process.terminationStatus
        bytes = texts[0]
        errors = String(decoding: texts[1], as: UTF8.self)
    }
}
