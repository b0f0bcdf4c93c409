import BankMessages
import Core
import Entries
import HTML
import HTTP
import Wording

/// The user's own patterns, and those that fixes taught.
struct PatternsScreen {
    static let address = "/settings/patterns"

    static let routes = [
        Route(.get, address) { try PatternsScreen(visit: $0).list() },
        Route(.get, "\(address)/{id}") { visit in
            let screen = PatternsScreen(visit: visit)
            return try screen.editor(screen.stored())
        },
        Route(.post, "\(address)/{id}") { try PatternsScreen(visit: $0).save() },
        Route(.post, "\(address)/{id}/try") { try PatternsScreen(visit: $0).tryOut() },
        Route(.post, "\(address)/{id}/move") { visit in
            try visit.submit(thenGoTo: address) {
                try $0.patterns.move(
                    visit.ledger.patterns.pattern(named: visit.id), to: visit.form["place"].flatMap { Int($0) } ?? 1)
            }
        },
        Route(.post, "\(address)/{id}/remove") { visit in
            try visit.submit(thenGoTo: address) {
                try $0.patterns.remove(visit.ledger.patterns.pattern(named: visit.id))
            }
        },
    ]

    private static var outcomes: Options {
        Options(
            Pattern.Outcome.allCases.map { ($0.rawValue, $0.title) })
    }

    let visit: Visit

    private func stored() throws -> Pattern {
        visit.id == "new" ? Pattern(name: "", source: "") : try visit.ledger.patterns.pattern(named: visit.id)
    }

    private func posted() throws -> Pattern {
        var pattern = try stored()
        let form = visit.form
        pattern.name = form["name"] ?? ""
        pattern.source = form["source"]?.trimmed ?? ""
        pattern.apps = form["apps"] ?? ""
        pattern.groups = form["groups"] ?? ""
        pattern.isOn = form["state"] != "off"
        pattern.outcome = try Pattern.Outcome(named: form["outcome"] ?? "expense")
        return pattern
    }

    private func save() throws -> Response {
        try visit.submit(thenGoTo: Self.address) {
            try $0.patterns.save(posted())
        } again: {
            try editor(posted(), problem: $0)
        }
    }

    private func tryOut() throws -> Response {
        let pattern = try posted()
        do {
            return try editor(pattern, trial: visit.ledger.words.trial(of: pattern, on: visit.form["sample"] ?? ""))
        } catch let problem as Problem {
            return try editor(pattern, problem: problem)
        }
    }

    private func list() throws -> Response {
        let patterns = try visit.ledger.patterns.all()
        return try Page(title: tr("Patterns"), tab: .settings, visit: visit).response {
            heading(tr("Patterns"), back: SourcesScreen.address) {
                Icon.plus.link(to: "\(Self.address)/new", label: tr("Add a pattern"))
            }
            if patterns.isEmpty { emptyLine(tr("Fix a message in the Inbox, and Outlay writes its pattern for you.")) }
            for (index, pattern) in patterns.enumerated() {
                form(.class("ordered"), .post(to: "\(Self.address)/\(pattern.id)/move"), .flag("data-in-place")) {
                    a(.class("row"), .href("\(Self.address)/\(pattern.id)")) {
                        lines(
                            pattern.name,
                            [
                                pattern.isOn ? "" : tr("Off"), pattern.isLearnt ? tr("Learnt") : "",
                                pattern.outcome.title, pattern.apps,
                            ].dotted)
                    }
                    orderButtons(for: pattern.name, place: index + 1, of: patterns.count)
                }
            }
        }
    }

    private func editor(_ pattern: Pattern, problem: Problem? = nil, trial: String? = nil) throws -> Response {
        let address = "\(Self.address)/\(pattern.id == 0 ? "new" : String(pattern.id))"
        return try SettingsScreen.subpage(
            pattern.id == 0 ? tr("New pattern") : tr("Pattern"), visit, problem: problem, back: Self.address
        ) {
            form(.class("stack"), .post(to: address), .flag("data-once", visit.request.method == .post)) {
                textField(tr("Name"), name: "name", value: pattern.name)
                textArea(
                    tr("Pattern"), name: "source", value: pattern.source,
                    hint: tr("PCRE2, with the named groups amount, currency and merchant."),
                    .all(
                        .class("source"), .set("autocapitalize", "off"), .set("spellcheck", "false"), .flag("required"))
                )
                textArea(tr("Sample message"), name: "sample", value: visit.form["sample"])
                if let trial { p(.role("status")) { trial } }
                button(.class("button quiet"), .set("formaction", "\(address)/try")) { tr("Try it") }
                div(.class("pair")) {
                    Self.outcomes.field(tr("A match is"), name: "outcome", chosen: pattern.outcome.rawValue)
                    Options([("on", tr("On")), ("off", tr("Off"))]).field(
                        tr("State"), name: "state", chosen: pattern.isOn ? "on" : "off")
                }
                textField(tr("Only for these apps"), name: "apps", value: pattern.apps, .placeholder(tr("Every app")))
                textField(
                    tr("Other names for the groups"), name: "groups", value: pattern.groups,
                    .placeholder("amount=sum, merchant=shop"))
                button(.class("button")) { tr("Save") }
            }
            if pattern.id != 0 { actionButton(tr("Remove"), to: "\(address)/remove", class: "button quiet") }
        }
    }
}
