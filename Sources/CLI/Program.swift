import Core
import Services
import Store
import Synchronization
import Wording

/// Runs one command line.
package struct Program {
    private let console: Console
    private let surroundings: Surroundings

    package init(console: Console, surroundings: Surroundings) {
        self.console = console
        self.surroundings = surroundings
    }

    /// - Returns: 0 done, 1 failed, 2 wrong usage, 3 ambiguous input.
    package func run(_ commandLine: [String]) -> Int32 {
        let failure = Mutex<(any Error)?>(nil)
        var watched = console
        watched.writeWhole = { [console] text in
            do {
                try console.writeWhole(text)
            } catch {
                failure.withLock { $0 = error }
                throw error
            }
        }
        let status = run(commandLine, on: watched)
        guard status == 0, let error = failure.withLock({ $0 }) else { return status }
        console.writeError("outlay: \(error)\n")
        return 1
    }

    private func run(_ commandLine: [String], on plain: Console) -> Int32 {
        var console = plain
        var command: Command?
        do {
            if let child = commandLine.first.flatMap(Child.init(rawValue:)) {
                console.write(try child.work(with: Array(commandLine.dropFirst())).text)
                return 0
            }
            var arguments = try Arguments(commandLine)
            let asksForHelp = arguments.options["help"] != nil || arguments.words.first == "help"
            if arguments.words.first == "help" { arguments.words.removeFirst() }
            if !arguments.words.isEmpty { command = try Self.command(named: arguments.words.removeFirst()) }
            if asksForHelp {
                console.write(command.map(Help.text(for:)) ?? Help.overview)
                return 0
            }
            try arguments.check(against: command?.options ?? [])
            if let doing = command?.doing { console = plain.showingProgress(of: doing) }
            defer { console.progress?.hide() }
            let invocation = try Invocation(arguments: arguments, console: console, surroundings: surroundings)
            if invocation.has("version") {
                invocation.say("outlay \(outlayVersion)", json: ["version": JSON(outlayVersion)])
            } else {
                try (command?.run ?? showOverview)(invocation)
            }
            return 0
        } catch let error as UsageError {
            console.writeError("outlay: \(error.message)\nSee `outlay \(command.map { $0.name + " " } ?? "")--help`.\n")
            return 2
        } catch {
            console.writeError("outlay: \(error)\n")
            return (error as? Problem)?.reason == .ambiguous ? 3 : 1
        }
    }

    private static func command(named name: String) throws -> Command {
        if let command = Command.all.first(where: { $0.name == name }) { return command }
        let meant = name.contains(where: \.isNumber) ? "add" : Command.all.map(\.name).closest(to: name)
        throw UsageError("There is no command \(name.quoted).\(meant.map { " Did you mean `outlay \($0)`?" } ?? "")")
    }
}
