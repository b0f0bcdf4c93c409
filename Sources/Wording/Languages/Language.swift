import Core
import Foundation
import Synchronization

/// A language that the app speaks, read from a gettext catalogue.
package final class Language: Sendable {
    package static let english = Language(code: "en", catalogue: "")

    /// The reader's. The server sets it around each page that it makes; everywhere else it is English.
    @TaskLocal package static var current = english

    /// Which form a count takes, by the `plural=` of the catalogue's header without spaces or brackets.
    private static let pluralRules: [String: @Sendable (Int) -> Int] = [
        "0": { _ in 0 }, "n>1": { $0 > 1 ? 1 : 0 }, "n!=1": { $0 != 1 ? 1 : 0 },
    ]

    package let code: String
    package let locale: Locale
    /// By context, then by the English.
    private let translations: [String: [String: [String]]]
    private let pluralRule: (@Sendable (Int) -> Int)?

    /// - Parameter catalogue: The text of a `.po` file.
    init(code: String, catalogue: String) {
        self.code = code
        locale = Locale(identifier: code)
        translations = catalogue.isEmpty ? [:] : Self.translations(in: catalogue)
        let header = translations[""]?[""]?.first ?? ""
        let rule = header.components(separatedBy: " plural=").dropFirst().first?.prefix { $0 != ";" }.filter {
            !" ()".contains($0)
        }
        pluralRule = Self.pluralRules[rule ?? ""]
    }

    package var isEnglish: Bool { self === Self.english }
    package var isRightToLeft: Bool { !isEnglish && locale.language.characterDirection == .rightToLeft }

    /// What the app's scripts say, by the English.
    package var scriptWords: JSON { .object((translations["script"] ?? [:]).mapValues { JSON($0[0]) }) }

    func forms(of text: String, in context: String) -> [String]? { translations[context]?[text] }

    func form(of text: String, for count: Int) -> String? {
        forms(of: text, in: "").flatMap { $0.dropFirst(pluralRule?(count) ?? (count == 1 ? 0 : 1)).first }
    }

    /// An entry that is marked fuzzy, or is not filled in, is left out.
    private static func translations(in catalogue: String) -> [String: [String: [String]]] {
        var translations: [String: [String: [String]]] = [:]
        for entry in catalogue.replacing("\r", with: "").components(separatedBy: "\n\n")
        where !entry.contains("#, fuzzy") {
            var fields: [(name: Substring, text: String)] = []
            for line in entry.split(separator: "\n") where !line.hasPrefix("#") {
                let name = line.prefix { $0 != " " && $0 != "\"" }
                let text = (try? JSON(parsing: Data(line.dropFirst(name.count).utf8)))?.scalar ?? ""
                if name.isEmpty, !fields.isEmpty {
                    fields[fields.count - 1].text += text
                } else {
                    fields.append((name, text))
                }
            }
            let forms = fields.filter { $0.name.hasPrefix("msgstr") }.map(\.text)
            guard let english = fields.first(where: { $0.name == "msgid" }), !forms.isEmpty, !forms.contains("") else {
                continue
            }
            translations[fields.first { $0.name == "msgctxt" }?.text ?? "", default: [:]][english.text] = forms
        }
        return translations
    }
}

/// A value that is slow to make, kept for each language.
package final class PerLanguage<Value: Sendable>: Sendable {
    private let make: @Sendable () -> Value
    private let made = Mutex<[String: Value]>([:])

    package init(_ make: @escaping @Sendable () -> Value) { self.make = make }

    package var value: Value {
        made.withLock { made in
            let value = made[Language.current.code] ?? make()
            made[Language.current.code] = value
            return value
        }
    }
}
