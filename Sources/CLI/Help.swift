enum Help {
    static var overview: String {
        """
        Outlay records what you spend and shows where it went.

        Usage: outlay [COMMAND] [OPTIONS]      With no command, it shows today and this month.

        Commands:
        \(columns(Command.all.map { ($0.name, $0.summary) }))

        Options for every command:
        \(describe(Option.global))

        Exit status: 0 done, 1 failed, 2 wrong usage, 3 ambiguous input.
        `outlay COMMAND --help` tells more.

        """
    }

    static func text(for command: Command) -> String {
        let parts = [
            command.summary + ".",
            "Usage:\n" + command.usage.map { "  outlay \($0)" }.joined(separator: "\n"),
            command.details,
            "Options:\n" + describe(command.options + Option.global.prefix(3)),
        ]
        return parts.filter { !$0.isEmpty }.joined(separator: "\n\n") + "\n"
    }

    private static func describe(_ options: [Option]) -> String {
        columns(options.map { (["--\($0.name)", $0.value].compactMap(\.self).joined(separator: " "), $0.help) })
    }

    private static func columns(_ rows: [(String, String)]) -> String {
        Table(rows.map { ["", Cell($0.0), Cell($0.1)] }).text(inColour: false)
    }
}
