import Core
import Entries
import HTML
import HTTP
import Store
import Wording

/// The categories to choose from. There is a set for each kind, and the styles show the one that applies.
struct CategoryChips {
    let categories: Categories<Ledger>
    let likeliest: [Category]
    let values: Fields

    var html: HTML {
        HTML {
            chips(name: "category", isIncome: false)
            chips(name: "income-category", isIncome: true)
            div(.class("chips for-transfer"), .role("radiogroup"), .label(tr("Direction"))) {
                for (direction, title) in [("out", tr("Money out")), ("in", tr("Money in"))] {
                    choice(
                        name: "direction", value: direction, isChosen: direction == values["direction"] ?? "out",
                        class: "chip"
                    ) {
                        title
                    }
                }
            }
        }
    }

    private func chips(name: String, isIncome: Bool) -> HTML {
        let chosen = try? categories.find(values[name] ?? "")
        let offered = ([chosen].compactMap(\.self) + likeliest.filter { $0.isIncome == isIncome }).uniqued()
        return div(.class("chips", isIncome ? "for-income" : "for-spending"), .role("group"), .label(tr("Category"))) {
            if offered.count > 4 {
                label(.class("chip more")) {
                    input(.type("checkbox"))
                    span { tr("More") }
                }
            }
            for category in offered {
                let reference = EntryEdit.reference(toCategory: category.id)
                choice(name: name, value: reference, isChosen: category == chosen, class: "chip") {
                    span(.decorative) { category.emoji + " " }
                    category.title
                }
            }
            choice(name: name, value: "", isChosen: chosen == nil, class: "chip") { tr("None") }
        }
    }
}
