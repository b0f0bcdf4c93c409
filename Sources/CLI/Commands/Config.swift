import Core
import Intake
import Store

extension Command {
    static let config = Command(
        name: "config", summary: "Show and change settings",
        usage: ["config", "config get NAME", "config set NAME VALUE"],
        details: "Settings:\n"
            + Table(Setting.allCases.map { ["", Cell($0.rawValue), Cell($0.title)] }).text(inColour: false),
        doing: "Converting"
    ) { invocation in
        switch try invocation.action(among: ["list", "get", "set"]) {
        case "set":
            let words = try invocation.expect("NAME", "VALUE", afterAction: true)
            let setting = try setting(named: words[0])
            try invocation.change { change in
                try change.configuring.set(setting, to: words[1])
                return .object([setting.rawValue: JSON(change.ledger.settings[setting])])
            }
        case "get":
            let setting = try setting(named: invocation.expect("NAME", afterAction: true)[0])
            try invocation.read {
                invocation.say($0.settings[setting], json: .object([setting.rawValue: JSON($0.settings[setting])]))
            }
        default:
            try invocation.expect(afterAction: true)
            try invocation.read { ledger in
                let values = Setting.allCases.map { ($0.rawValue, ledger.settings[$0]) }
                invocation.show(
                    values.map { [Cell($0, .muted), Cell($1)] },
                    json: .object(Dictionary(values) { $1 }.mapValues { JSON($0) }))
            }
        }
    }

    private static func setting(named name: String) throws -> Setting {
        if let setting = Setting(rawValue: name) { return setting }
        let hint = Setting.allCases.map(\.rawValue).closest(to: name).map { " Did you mean \($0)?" } ?? ""
        throw UsageError("There is no setting \(name.quoted).\(hint)")
    }
}
