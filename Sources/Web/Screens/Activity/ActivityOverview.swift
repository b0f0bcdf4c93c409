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

/// The upper part of Activity: which period, its total, and how it compares.
struct ActivityOverview {
    let totals: Totals
    /// Nil for all time.
    let comparison: Comparison?
    private let visit: Visit
    private let view: ActivityView
    /// Nil for a whole month, which has its running total.
    private let chart: ActivityChart?
    /// The days of the period that the ledger reaches over; for a tag, those of its entries.
    private let covered: Period?

    private var ledger: Ledger { visit.ledger }
    private var formats: Formats { visit.formats }

    init(visit: Visit, view: ActivityView) throws {
        let ledger = visit.ledger
        let filter = view.filter
        let stored =
            if let tag = filter.tag {
                try ledger.reports.span(ofTag: tag, in: filter)
            } else {
                try ledger.reports.span().map { $0.lowerBound...max($0.upperBound, ledger.today) }
            }
        self.visit = visit
        self.view = view
        covered = stored.flatMap(filter.within)?.days
        comparison = view.span == .all ? nil : try ledger.comparisons.compare(filter, unit: view.unit)
        let days = view.span == .all ? covered ?? ledger.today...ledger.today : filter.days
        let isRunning = view.unit == .month && !view.isNarrowed
        chart = isRunning ? nil : try ActivityChart(visit: visit, view: view, comparison: comparison, days: days)
        totals =
            try comparison.map { $0.bars[$0.chosen].totals }
            ?? (chart?.bars ?? []).reduce(into: Totals()) { try $0.add($1.totals) }
    }

    /// What was spent, or what came in where only that is shown.
    var headline: Int { view.isOfIncome ? totals.income : totals.spent }

    /// An amount's share of a month, where the period covers at least two.
    func monthly(_ amount: Int) -> String? {
        guard let days = covered?.count, days >= 59, view.filter.tag == nil else { return nil }
        return tr("\(formats.roughly(ledger.money(amount / days * 365 / 12))) a month")
    }

    func html() throws -> HTML {
        let usual = view.isOfOneSubject ? try ledger.comparisons.usualMonth(view.filter) : nil
        return try HTML {
            PeriodPicker(visit: visit, view: view).html
            largeFigure(ledger.money(headline), formats)
            p(.class("remark")) { remark }
            if let chart {
                try chart.html(usual: usual)
            } else if comparison?.bars.contains(where: { $0.totals.count > 0 }) == true {
                try RunningChart(visit: visit, view: view).html
            }
            if view.isOfOneSubject, totals.count > 0 || usual ?? 0 > 0 { try facts(usual: usual) }
            missingRatesLine(totals)
        }
    }

    /// A tag that lasts under two months is read as a trip.
    private func facts(usual: Int?) throws -> HTML {
        let trip = view.filter.tag == nil ? nil : covered.flatMap { $0.count <= 62 ? $0 : nil }
        let mayBeAbroad = view.filter.tag != nil && ledger.entries.currencies.count > 1
        let paid = mayBeAbroad ? try ledger.reports.spentByCurrency(view.filter) : []
        return div(.class("facts")) {
            if let trip {
                fact(trip.count.counted("day"), formats.dates(trip))
                fact(tr("A day"), visit.money(totals.spent / trip.count))
            } else if let usual, usual > 0 {
                fact(tr("A usual month"), formats.roughly(ledger.money(usual)))
            }
            if paid.contains(where: { $0.currency != ledger.settings.currency }) {
                fact(tr("Paid as"), paid.map(formats.briefly).dotted)
            }
        }
    }

    private var remark: String {
        let pace = view.isNarrowed ? nil : monthly(totals.spent)
        let count = view.isNarrowed || (change.isEmpty && pace == nil) ? totals.count.counted("entry", "entries") : ""
        guard totals.income > 0, !view.isOfIncome else { return [count, pace ?? change].dotted }
        let kept = Int(clamping: Int128(totals.income - totals.spent) * 100 / Int128(totals.income))
        let income =
            pace != nil && kept > 0
            ? tr("you kept \(kept)% of your income") : tr("\(formats.roughly(ledger.money(totals.income))) in")
        return [count, pace ?? change, income].dotted
    }

    private var change: String {
        guard let comparison, let percent = comparison.percentChange, let previous = comparison.previous?.period else {
            return ""
        }
        let before =
            switch view.unit {
            case .month where previous.lowerBound.parts.day == 1: formats.month(of: previous.lowerBound)
            case .year where previous.lowerBound.parts.day == 1: String(previous.lowerBound.parts.year)
            case let unit?: unit.theOneBefore
            case nil: tr("the \(previous.count.counted("day")) before")
            }
        let whole =
            switch percent.signum() {
            case 0: tr("The same as \(before)")
            case -1: tr("\(-percent)% less than \(before)")
            default: tr("\(percent)% more than \(before)")
            }
        return comparison.isUnfinished ? tr("\(whole) by this day") : whole
    }
}
