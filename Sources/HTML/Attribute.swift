/// An attribute whose value is escaped. Escaping does not vet an address, so build those from routes.
package struct Attribute: Sendable {
    private enum Form {
        case absent
        case flag(StaticString)
        case valued(StaticString, String)
        case several([Attribute])
    }

    private let form: Form

    /// About how many bytes it takes.
    var room: Int { if case .valued(_, let value) = form { value.utf8.count * 5 / 4 + 24 } else { 24 } }

    func write(to markup: inout HTML) {
        switch form {
        case .absent:
            break
        case .flag(let name):
            markup.append(markup: " ")
            markup.append(markup: name)
        case .valued(let name, let value):
            markup.append(markup: " ")
            markup.append(markup: name)
            markup.append(markup: "=\"")
            markup.append(escaping: value)
            markup.append(markup: "\"")
        case .several(let attributes):
            for attribute in attributes { attribute.write(to: &markup) }
        }
    }

    /// A nil value leaves the attribute out.
    package static func set(_ name: StaticString, _ value: String?) -> Attribute {
        Attribute(form: value.map { .valued(name, $0) } ?? .absent)
    }

    package static func set(_ name: StaticString, _ value: Int) -> Attribute { set(name, String(value)) }

    /// One that is there or not, such as `checked`.
    package static func flag(_ name: StaticString, _ isOn: Bool = true) -> Attribute {
        Attribute(form: isOn ? .flag(name) : .absent)
    }

    package static func `class`(_ name: String?) -> Attribute { set("class", name) }

    package static func `class`(_ names: String?...) -> Attribute {
        let present = names.compactMap(\.self)
        return set("class", present.isEmpty ? nil : present.joined(separator: " "))
    }

    package static func id(_ value: String?) -> Attribute { set("id", value) }
    package static func href(_ value: String?) -> Attribute { set("href", value) }
    package static func name(_ value: String?) -> Attribute { set("name", value) }
    package static func value(_ value: String?) -> Attribute { set("value", value) }
    package static func type(_ value: String) -> Attribute { set("type", value) }
    package static func role(_ value: String?) -> Attribute { set("role", value) }
    package static func placeholder(_ value: String?) -> Attribute { set("placeholder", value) }

    /// What a screen reader says.
    package static func label(_ value: String?) -> Attribute { set("aria-label", value) }
    package static let decorative = set("aria-hidden", "true")
    package static func current(_ isCurrent: Bool) -> Attribute { set("aria-current", isCurrent ? "page" : nil) }

    package static func post(to address: String) -> Attribute { all(set("method", "post"), set("action", address)) }

    package static func all(_ attributes: Attribute...) -> Attribute {
        Attribute(form: .several(attributes))
    }
}
