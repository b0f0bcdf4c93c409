import Core
import Services

extension Command {
    static let doctor = Command(
        name: "doctor", summary: "Say what works and what does not", usage: ["doctor"],
        details: """
            It covers the server's address, HTTPS, each source, backups and the optional programs. It exits with 1 if
            something is broken, and not for what is only off.
            """
    ) { invocation in
        try invocation.expect()
        try invocation.read { ledger in
            let lines = try Checkup(ledger).lines()
            invocation.show(
                lines.map { [cell(for: $0.state), Cell($0.title), Cell($0.detail, .muted)] },
                json: .array(lines.map(\.json)))
            let broken = lines.filter { $0.state == .broken }.map(\.title).uniqued()
            guard broken.isEmpty else { throw Problem("Look at: \(broken.listed()).") }
        }
    }

    private static func cell(for state: Checkup.State) -> Cell {
        switch state {
        case .works: Cell(state.rawValue)
        case .off: Cell(state.rawValue, .muted)
        case .broken: Cell(state.rawValue, .red)
        }
    }
}
