import Core
import Entries
import HTML
import HTTP
import Reports
import Wording

/// The upper part of Activity: which period, its total, and how it compares.
struct ActivityOverview {
    let totals: Totals
    private let visit: Visit
    private let view: ActivityView
    /// Nil for all time, whose chart is of years.
    private let comparison: Comparison?
    private let bars: [Comparison.Bar]
    private var differences: [Difference] = []

    init(visit: Visit, view: ActivityView) throws {
        self.visit = visit
        self.view = view
        if view.span == .all {
            comparison = nil
            bars = try visit.ledger.comparisons.everyYear(view.filter)
            totals = try bars.reduce(into: Totals()) { try $0.add($1.totals) }
        } else {
            let found = try visit.ledger.comparisons.compare(view.filter, unit: view.unit)
            comparison = found
            bars = found.bars
            totals = found.bars[found.chosen].totals
            if !view.isNarrowed, view.unit != .day { differences = try visit.ledger.comparisons.whatChanged(found) }
        }
    }

    /// What was spent, or what came in where only that is shown.
    var headline: Int { isIncome ? totals.income : totals.spent }

    private var isIncome: Bool { view.filter.kinds == [.income] }
    private var formats: Formats { visit.formats }

    var html: HTML {
        HTML {
            spans
            if view.span == .range { rangeForm } else { stepper }
            largeFigure(visit.ledger.money(headline), formats)
            p(.class("remark")) { remark }
            if bars.count > 1, bars.contains(where: { $0.totals.count > 0 }) { chart }
            if !differences.isEmpty {
                ul(.class("changes"), .label("What changed")) { for difference in differences { row(difference) } }
            }
            missingRatesLine(totals)
        }
    }

    private func row(_ difference: Difference) -> HTML {
        let days = difference.filter.days
        let id = difference.filter.categoryID ?? 0
        let query: Fields = [
            "from": days.lowerBound.description, "to": days.upperBound.description,
            "category": id == 0 ? "none" : EntryEdit.reference(toCategory: id),
        ]
        return li { a(.href(query.address("/activity"))) { visit.formats.sentence(difference) } }
    }

    private var spans: HTML {
        // Changing the unit stays near the days being looked at.
        let days = view.filter.days
        let near = view.span == .all || days.contains(visit.ledger.today) ? nil : days
        return nav(.class("segments"), .label("Period")) {
            for unit in PeriodUnit.allCases {
                a(.href(view.address(of: .unit(unit), near)), .current(view.unit == unit)) {
                    span { unit.rawValue.capitalisedFirst }
                }
            }
            a(.href(view.address(of: .all)), .current(view.span == .all)) { span { "All" } }
        }
    }

    private var stepper: HTML {
        div(.class("stepper")) {
            if let unit = view.unit {
                let days = view.filter.days
                if days.lowerBound > .earliest { step(to: days.lowerBound - 1, .left, "Previous \(unit)") }
                h2 { formats.title(of: days, unit) }
                if days.upperBound < .latest { step(to: days.upperBound + 1, .right, "Next \(unit)") }
            } else {
                h2 { "All time" }
            }
        }
    }

    private func step(to day: Day, _ icon: Icon, _ label: String) -> HTML {
        icon.link(to: view.address(of: view.span, day...day), label: label)
    }

    private var rangeForm: HTML {
        form(.class("range"), .set("action", "/activity")) {
            h2(.class("unseen")) { formats.dates(view.filter.days) }
            for (name, value) in view.query.pairs where name != "from" && name != "to" { hidden(name, value) }
            input(.type("date"), .name("from"), .value(view.filter.days.lowerBound.description), .label("From"))
            input(.type("date"), .name("to"), .value(view.filter.days.upperBound.description), .label("To"))
            button(.class("link")) { "Show" }
        }
    }

    private var remark: String {
        let income = totals.income > 0 && !isIncome ? "\(formats.roughly(visit.ledger.money(totals.income))) in" : ""
        let count = view.isNarrowed || change.isEmpty ? totals.count.counted("entry", "entries") : ""
        return [count, change, income].dotted
    }

    private var change: String {
        guard let comparison, let percent = comparison.percentChange, let previous = comparison.previous?.period else {
            return ""
        }
        let before =
            switch view.unit {
            case .month where previous.lowerBound.parts.day == 1: formats.month(of: previous.lowerBound)
            case .year where previous.lowerBound.parts.day == 1: String(previous.lowerBound.parts.year)
            case let unit?: "the \(unit) before"
            case nil: "the \(previous.count.counted("day")) before"
            }
        let amount = percent == 0 ? "The same as" : "\(abs(percent))% \(percent < 0 ? "less" : "more") than"
        return "\(amount) \(before)\(comparison.isUnfinished ? " by this day" : "")"
    }

    private var chart: HTML {
        let unit = view.span == .all ? .year : view.unit
        let drawn = bars.map { bar in
            let value = isIncome ? bar.totals.income : bar.totals.spent
            let name = unit.map { formats.title(of: bar.period, $0) } ?? formats.dates(bar.period)
            return BarChart.Bar(
                value: value, likeForLike: isIncome ? value : bar.likeForLike, isChosen: bar.period == view.filter.days,
                description: "\(name): \(visit.money(value))",
                address: view.address(of: unit.map(ActivityView.Span.unit) ?? .range, bar.period))
        }
        func label(_ bar: Comparison.Bar?) -> String {
            guard let start = bar?.period.lowerBound else { return "" }
            return if unit == .year {
                String(start.parts.year)
            } else if unit == .month {
                formats.month(of: start, short: true)
            } else {
                formats.date(start)
            }
        }
        return BarChart(
            title: "Compared with other periods", bars: drawn, usual: comparison?.average,
            firstLabel: label(bars.first),
            lastLabel: label(bars.last)
        ).html
    }
}
