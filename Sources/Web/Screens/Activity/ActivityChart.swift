import Core
import Entries
import Foundation
import HTML
import HTTP
import Intake
import Plans
import Reports
import Store
import Wording

/// The bars for whatever Activity shows: a period's parts or, for a day or one subject's month, the periods before it.
struct ActivityChart {
    let bars: [Comparison.Bar]
    private let visit: Visit
    private let view: ActivityView
    private let unit: PeriodUnit

    private static let categoriesStacked = 4

    /// - Parameter days: Those that the entries lie in, as far as is known.
    init(visit: Visit, view: ActivityView, comparison: Comparison?, days: Period) throws {
        self.visit = visit
        self.view = view
        if let comparison, let own = view.unit, own == .day || own == .month {
            unit = own
            bars = comparison.bars
            return
        }
        let isShort = days.count <= 62 && (view.span != .all || view.filter.tag != nil)
        unit = if isShort { .day } else if days.count <= 731 { .month } else { .year }
        bars = try visit.ledger.comparisons.bars(view.filter, by: unit, over: days)
    }

    func html(usual: Int?) throws -> HTML {
        guard bars.contains(where: { $0.totals.count > 0 }), (2...100).contains(bars.count) else { return .empty }
        let formats = visit.formats
        let values = bars.map { view.isOfIncome ? $0.totals.income : $0.totals.spent }
        let layers = try layers()
        let chosen = bars.firstIndex { $0.period == view.filter.days } ?? values.indices.max { values[$0] < values[$1] }
        let drawn = bars.enumerated().map { index, bar in
            BarChart.Bar(
                value: values[index], parts: layers.map { $0[index] }, isChosen: index == chosen,
                tick: formats.tick(for: bar.period, unit, isOfWeek: view.unit == .week),
                description: "\(formats.title(of: bar.period, unit)): \(visit.money(values[index]))",
                address: view.address(of: .unit(unit), bar.period))
        }
        return BarChart(visit: visit, title: tr("Over time"), bars: drawn, usual: unit == .month ? usual : nil).html
    }

    /// For each of the largest categories, its part of each bar.
    private func layers() throws -> [[BarChart.Part]] {
        guard !view.isNarrowed, view.unit != .day else { return [] }
        let ledger = visit.ledger
        let largest = try ledger.reports.groups(view.filter, by: .category, limit: Self.categoriesStacked)
        return try largest.compactMap { group in
            try ledger.categories[group.filter.categoryID].map { category in
                try ledger.reports.totals(group.filter, in: bars.map(\.period)).map {
                    BarChart.Part(value: $0.spent, colour: category.colour.rawValue)
                }
            }
        }
    }
}
