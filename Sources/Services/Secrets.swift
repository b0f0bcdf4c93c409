import Core
import Foundation
import Store
import Wording

/// Keys for outside services. They are never in the ledger, a log or a page.
package struct Secrets: Sendable {
    package enum Name: String, CaseIterable, Sendable {
        case modelKey = "model-key"
        case ntfyToken = "ntfy-token"
        case sheetSecret = "sheet-secret"

        /// `OUTLAY_MODEL_KEY`.
        package var variable: String { "OUTLAY_" + rawValue.uppercased().replacing("-", with: "_") }
    }

    /// A secret itself, or the shell command that prints it.
    package enum Origin: Codable, Sendable {
        case value(text: String)
        case command(line: String)
    }

    private let folder: DataFolder
    private let variables: [String: String]
    private var path: String { "\(folder.path)/secrets.json" }

    private static let commandSeconds = 20.0

    package init(of ledger: Ledger) { self.init(folder: ledger.folder, variables: ledger.surroundings.variables) }

    init(of pool: LedgerPool) { self.init(folder: pool.folder, variables: pool.surroundings.variables) }

    init(folder: DataFolder, variables: [String: String]) {
        self.folder = folder
        self.variables = variables
    }

    /// Where a secret comes from, in words; nil if it is not set.
    package func origin(of name: Name) throws -> String? {
        if variables[name.variable]?.isEmpty == false { return "$\(name.variable)" }
        return try stored()[name.rawValue].map { if case .value = $0 { "secrets.json" } else { "a command" } }
    }

    /// The environment outranks the file.
    func value(of name: Name) throws -> String? {
        if let value = variables[name.variable]?.nonEmpty { return value }
        switch try stored()[name.rawValue] {
        case nil: return nil
        case .value(let text): return text
        case .command(let line): return try run(line, for: name)
        }
    }

    /// Nil removes it.
    package func set(_ name: Name, to origin: Origin?) throws { try set(origin, under: name.rawValue) }

    /// What Outlay keeps for one source or browser; null if there is nothing.
    func json(under key: String) throws -> JSON {
        guard case .value(let text)? = try stored()[key] else { return .null }
        return try JSON(parsing: Data(text.utf8))
    }

    func keep(_ json: JSON?, under key: String) throws { try set(json.map { .value(text: $0.text) }, under: key) }

    /// A backup holds a source and not its secrets.
    func json(of source: Source) throws -> JSON {
        let kept = try json(under: source.key)
        guard kept == .null else { return kept }
        throw ServiceFailure("Its password or key is not on this machine. Connect it again.", need: .password)
    }

    /// Writers take turns, so that neither loses the other's secret.
    private func set(_ origin: Origin?, under key: String) throws {
        let turn = open(folder.path, O_RDONLY | O_CLOEXEC)
        defer { close(turn) }
        flock(turn, LOCK_EX)
        var all = try stored()
        all[key] = origin
        try SafeFile.write(to: path) { try $0(JSONEncoder().encode(all)) }
    }

    private func stored() throws -> [String: Origin] {
        guard let bytes = FileManager.default.contents(atPath: path) else { return [:] }
        guard let all = try? JSONDecoder().decode([String: Origin].self, from: bytes) else {
            throw Problem("\(path) is damaged. Remove it, and set the secrets again.", reason: .unavailable)
        }
        return all
    }

    private func run(_ line: String, for name: Name) throws -> String {
        guard let done = try Subprocess("/bin/sh", ["-c", line], seconds: Self.commandSeconds) else {
            throw Problem("The command for \(name.rawValue) did not finish. Is the keychain locked?")
        }
        let text = done.status == 0 ? done.output : ""
        guard let secret = text.split(whereSeparator: \.isNewline).first?.trimmed.nonEmpty else {
            throw Problem("The command for \(name.rawValue) failed or printed nothing. Try it in a terminal.")
        }
        return secret
    }
}

extension Secrets.Name: Choice { package static let noun = "a secret" }
