import Core
import Services

extension Command {
    static let secrets = Command(
        name: "secrets", summary: "Keep the keys for outside services",
        usage: ["secrets", "secrets set NAME < key.txt", "secrets set NAME --command COMMAND", "secrets remove NAME"],
        options: [
            Option("command", "COMMAND", "A shell command that prints the secret, as from the system's keychain")
        ],
        details: """
            A secret is read from standard input, so that it stays out of the shell's history. NAME is \
            \(Secrets.Name.allCases.map(\.rawValue).listed(with: "or")).
            """
    ) { invocation in
        let action = try invocation.action(among: ["list", "set", "remove"])
        let secrets = Secrets(of: try invocation.openLedger())
        if action == "list" {
            try invocation.expect(afterAction: true)
        } else {
            let name = try Secrets.Name(named: invocation.expect("NAME", afterAction: true)[0])
            try secrets.set(name, to: action == "set" ? source(from: invocation) : nil)
        }
        let origins = try Secrets.Name.allCases.map { ($0.rawValue, try secrets.origin(of: $0)) }
        invocation.show(
            origins.map { [Cell($0), Cell($1.map { "from \($0)" } ?? "not set", .muted)] },
            json: .array(origins.map { ["name": JSON($0), "from": JSON($1)] }))
    }

    private static func source(from invocation: Invocation) throws -> Secrets.Origin {
        if let line = invocation["command"] { return .command(line: line) }
        return .value(text: try invocation.secret("secret").oneLine)
    }
}
