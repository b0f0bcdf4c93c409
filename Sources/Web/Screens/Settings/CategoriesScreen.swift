import Core
import Entries
import HTML
import HTTP
import Intake
import Store
import Wording

/// The list of categories, and a page for each.
struct CategoriesScreen {
    static let address = "/settings/categories"

    static let routes = [
        Route(.get, address) { try CategoriesScreen(visit: $0).list() },
        Route(.get, "\(address)/new") { try CategoriesScreen(visit: $0).editor(nil, problem: nil) },
        Route(.post, "\(address)/new") { try CategoriesScreen(visit: $0).add() },
        Route(.get, "\(address)/{id}") { try CategoriesScreen(visit: $0).editor($0.category(), problem: nil) },
        post("") { form, category, change in
            var category = category
            category.name = form["name"] ?? category.name
            category.emoji = form["emoji"] ?? category.emoji
            category.colour =
                try form["colour"].map { try Category.Colour(named: $0) } ?? category.colour
            try change.categories.save(category)
        },
        post("/retire") { form, category, change in
            var category = category
            category.isRetired = form["retired"] != "no"
            try change.categories.save(category)
        },
        post("/move") { form, category, change in
            try change.categories.move(category, to: form["place"].flatMap { Int($0) } ?? 1)
        },
        post("/merge") { form, category, change in
            try change.merging.merge(category, into: change.ledger.categories.find(form["into"] ?? ""))
        },
    ]

    private static func post(_ action: String, _ body: @escaping @Sendable (Fields, Category, Change) throws -> Void)
        -> Route
    {
        Route(.post, "\(address)/{id}\(action)") { visit in
            let category = try visit.category()
            return try visit.submit(thenGoTo: address) {
                try body(visit.form, category, $0)
            } again: {
                try CategoriesScreen(visit: visit).editor(category, problem: $0)
            }
        }
    }

    let visit: Visit
    private var categories: Categories<Ledger> { visit.ledger.categories }

    private func add() throws -> Response {
        let form = visit.form
        return try visit.submit(thenGoTo: Self.address) { change in
            let colour = try form["colour"].map { try Category.Colour(named: $0) }
            try change.categories.add(
                form["name"] ?? "", emoji: form["emoji"], colour: colour, isIncome: form["for"] == "income")
        } again: {
            try editor(nil, problem: $0)
        }
    }

    private func list() throws -> Response {
        let parts = [
            (tr("Spending"), categories.offered(forIncome: false)), (tr("Income"), categories.offered(forIncome: true)),
            (tr("Retired"), categories.all.filter(\.isRetired)),
        ]
        return try Page(title: tr("Categories"), tab: .settings, visit: visit).response {
            heading(tr("Categories"), back: "/settings") {
                Icon.plus.link(to: "\(Self.address)/new", label: tr("Add a category"))
            }
            linkRow(tr("Rules"), detail: tr("How categories are picked"), to: RulesScreen.address)
            for (title, members) in parts where !members.isEmpty {
                h2(.class("part")) { title }
                for (index, category) in members.enumerated() { row(category, place: index + 1, of: members.count) }
            }
        }
    }

    private func row(_ category: Category, place: Int, of count: Int) -> HTML {
        form(.class("ordered"), .post(to: "\(Self.address)/\(category.id)/move"), .flag("data-in-place")) {
            a(.class("row"), .href("\(Self.address)/\(category.id)")) {
                tile(category)
                lines(category.title, "")
            }
            if !category.isRetired { orderButtons(for: category.title, place: place, of: count) }
        }
    }

    private func editor(_ category: Category?, problem: Problem?) throws -> Response {
        let address = "\(Self.address)/\(category.map { String($0.id) } ?? "new")"
        let colour = visit.form["colour"] ?? category?.colour.rawValue
        return try SettingsScreen.subpage(
            category?.title ?? tr("New category"), visit, problem: problem, back: Self.address
        ) {
            form(.class("stack"), .post(to: address)) {
                div(.class("pair narrow-first")) {
                    textField(
                        tr("Emoji"), name: "emoji", value: visit.form["emoji"] ?? category?.emoji, .placeholder("🏷️"))
                    textField(tr("Name"), name: "name", value: visit.form["name"] ?? category?.name, .flag("required"))
                }
                swatches(Category.Colour.allCases.map(\.rawValue), name: "colour", chosen: colour)
                if category == nil {
                    Options([("spending", tr("Spending")), ("income", tr("Income"))]).field(
                        tr("For"), name: "for", chosen: visit.form["for"])
                }
                button(.class("button")) { tr("Save") }
            }
            if let category { endings(for: category, at: address) }
        }
    }

    @HTMLBuilder
    private func endings(for category: Category, at address: String) -> HTML {
        let others = categories.offered(forIncome: category.isIncome).filter { $0 != category }
        if !others.isEmpty {
            form(.class("stack apart"), .post(to: "\(address)/merge")) {
                Options(categories: others).field(
                    tr("Merge into"), name: "into", chosen: nil, hint: tr("Its entries move there too."))
                button(.class("button quiet")) { tr("Merge") }
            }
        }
        form(.class("stack apart"), .post(to: "\(address)/retire")) {
            p(.class("muted")) { tr("A retired category keeps its entries, but is no longer offered.") }
            button(.class("button quiet"), .name("retired"), .value(category.isRetired ? "no" : "yes")) {
                category.isRetired ? tr("Bring back") : tr("Retire")
            }
        }
    }
}

extension Visit {
    fileprivate func category() throws -> Category {
        guard let category = ledger.categories[Int(id)] else { throw Refusal.noSuchPage }
        return category
    }
}

extension Options {
    /// - Parameter none: What to call the choice of no category, if there is one.
    init(categories: [Category], none: String? = nil) {
        self.init(
            (none.map { [("", $0)] } ?? [])
                + categories.map { (EntryEdit.reference(toCategory: $0.id), "\($0.emoji) \($0.title)") })
    }
}
