import Core

/// A command line, sorted into words and options. Options may stand anywhere.
struct Arguments {
    var words: [String] = []
    /// A flag's value is empty.
    private(set) var options: [String: String] = [:]

    init(_ arguments: [String]) throws {
        let valued = Set((Option.global + Command.all.flatMap(\.options)).filter { $0.value != nil }.map(\.name))
        var rest = arguments[...]
        while let argument = rest.popFirst() {
            if argument == "--" {
                words += rest
                break
            } else if argument == "-h" {
                options["help"] = ""
            } else if argument.hasPrefix("--") {
                let parts = argument.dropFirst(2).split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
                let name = String(parts[0])
                guard valued.contains(name) else {
                    options[name] = parts.count == 2 ? String(parts[1]) : ""
                    continue
                }
                guard let value = parts.count == 2 ? String(parts[1]) : rest.popFirst() else {
                    throw UsageError("--\(name) needs a value after it.")
                }
                options[name] = value
            } else {
                words.append(argument)
            }
        }
    }

    /// Refuses an option that the command does not have, or a value for a flag.
    func check(against own: [Option]) throws {
        let known = own + Option.global
        for (name, value) in options.sorted(by: <) {
            guard let option = known.first(where: { $0.name == name }) else {
                let hint = known.map(\.name).closest(to: name).map { " Did you mean --\($0)?" } ?? ""
                throw UsageError("There is no option \("--\(name)".quoted) here.\(hint)")
            }
            guard option.value != nil || value.isEmpty else { throw UsageError("--\(name) takes no value.") }
        }
    }
}
