import Core
import Entries
import HTML
import HTTP
import Intake
import Store
import Wording

/// The user's keyword rules, and what their corrections taught.
struct RulesScreen {
    static let address = "/settings/rules"

    static let routes = [
        Route(.get, address) { try RulesScreen(visit: $0).list() },
        Route(.get, "\(address)/{id}") { try RulesScreen(visit: $0).editor(problem: nil) },
        Route(.post, "\(address)/{id}") { try RulesScreen(visit: $0).save() },
        post("apply") { try $1.mending.apply($0) },
        post("remove") { try $1.rules.remove($0) },
    ]

    private static func post(_ action: String, _ body: @escaping @Sendable (Rule, Change) throws -> Void) -> Route {
        Route(.post, "\(address)/{id}/\(action)") { visit in
            guard let rule = try RulesScreen(visit: visit).stored() else { throw Refusal.noSuchPage }
            return try visit.submit(thenGoTo: visit.back ?? address) { try body(rule, $0) }
        }
    }

    let visit: Visit
    private var ledger: Ledger { visit.ledger }

    private func stored() throws -> Rule? { try Int(visit.id).flatMap(ledger.rules.rule(id:)) }

    private func list() throws -> Response {
        let rules = try ledger.rules.all(ofEverySort: true)
        let parts = [
            (tr("Your rules"), rules.filter { !$0.isLearnt }),
            (tr("Learnt from your corrections"), rules.filter(\.isLearnt)),
        ]
        return try Page(title: tr("Rules"), tab: .settings, visit: visit).response {
            heading(tr("Rules"), back: CategoriesScreen.address) {
                Icon.plus.link(to: "\(Self.address)/new", label: tr("Add a rule"))
            }
            if rules.isEmpty { emptyLine(tr("Correct an entry, and Outlay remembers it here.")) }
            for (title, members) in parts where !members.isEmpty {
                h2(.class("part")) { title }
                for rule in members {
                    a(.class("row"), .href("\(Self.address)/\(rule.id)")) {
                        tile(
                            rule.category,
                            otherwise: [.kind: "⇄", .name: "✎", .shape: "“", .noPayment: "×"][rule.sort] ?? "·")
                        lines(rule.subject, rule.outcome)
                    }
                }
            }
            h2(.class("part")) { tr("When nothing else knows") }
            linkRow(tr("Language model"), detail: ModelScreen.title(of: ledger.settings.model), to: ModelScreen.address)
        }
    }

    private func editor(problem: Problem?) throws -> Response {
        let rule = try stored()
        let address = "\(Self.address)/\(rule.map { String($0.id) } ?? "new")"
        let misfiled = try rule.map(ledger.mending.countMisfiled) ?? 0
        let offered = Options(categories: ledger.categories.all.filter { !$0.isRetired || $0 == rule?.category })
        return try SettingsScreen.subpage(
            rule == nil ? tr("New rule") : tr("Rule"), visit, problem: problem, back: Self.address
        ) {
            if let rule, rule.category == nil {
                p(.class("aside"), .set("dir", "auto")) { "\(rule.sentence)." }
            } else {
                form(.class("stack"), .post(to: address)) {
                    textField(
                        rule?.isLearnt == true ? tr("The merchant") : tr("When the merchant or note has"),
                        name: "keyword",
                        value: visit.form["keyword"] ?? rule?.keyword, .flag("required"))
                    offered.field(
                        tr("Goes to"), name: "category",
                        chosen: visit.form["category"] ?? rule.map { EntryEdit.reference(toCategory: $0.category?.id) })
                    button(.class("button")) { tr("Save") }
                }
            }
            div(.class("stack apart")) {
                if misfiled > 0 {
                    actionButton(
                        tr("Fix \(misfiled.counted("past entry", "past entries"))"), to: "\(address)/apply",
                        class: "button quiet")
                }
                if rule != nil { actionButton(tr("Remove"), to: "\(address)/remove", class: "button quiet") }
            }
        }
    }

    private func save() throws -> Response {
        try visit.submit(thenGoTo: Self.address) { change in
            let old = try stored()
            if let old { try change.rules.remove(old) }
            let category = try ledger.categories.find(visit.form["category"] ?? "")
            let rule = try change.rules.set(
                visit.form["keyword"] ?? "", category: category, isLearnt: old?.isLearnt ?? false)
            change.outcome = Outcome(rule.sentence)
        } again: {
            try editor(problem: $0)
        }
    }
}
