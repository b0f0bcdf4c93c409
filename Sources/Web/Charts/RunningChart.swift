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

/// A month's running total against the month before, and where it is heading.
struct RunningChart {
    private let visit: Visit
    private let view: ActivityView
    private let before: Period
    /// The total at the end of each day so far.
    private let totals: [Int]
    private let totalsBefore: [Int]
    private let forecast: Int?
    private let frame: ChartFrame

    private var month: Period { view.filter.days }

    init(visit: Visit, view: ActivityView) throws {
        let ledger = visit.ledger
        let month = view.filter.days
        let isUnderWay = month.contains(ledger.today) && ledger.today < month.upperBound
        self.visit = visit
        self.view = view
        before = ledger.settings.periods.period(.month, containing: month.lowerBound, offset: -1)
        totals = try ledger.reports.runningTotals(in: month.lowerBound...(isUnderWay ? ledger.today : month.upperBound))
        totalsBefore = try ledger.reports.runningTotals(in: before)
        forecast = isUnderWay ? try ledger.plans.forecast() : nil
        frame = ChartFrame(visit: visit, top: (totals + totalsBefore + [forecast ?? 0, 1]).max() ?? 1)
    }

    var html: HTML {
        let hasBefore = totalsBefore.contains { $0 != 0 }
        let end = "\(pixels(x(totals.count))) \(pixels(frame.y(totals.last ?? 0)))"
        return frame.html(title: tr("The month's running total")) {
            svg(
                .class("lines-of-chart"), .set("viewBox", "0 0 100 \(frame.floor)"), .set("height", frame.floor),
                .set("preserveAspectRatio", "none"), .decorative
            ) {
                path(.class("area"), .set("d", "\(outline(totals, days: month.count))V\(frame.floor)z"))
                if hasBefore { path(.class("before"), .set("d", outline(totalsBefore, days: before.count))) }
                path(.class("now"), .set("d", outline(totals, days: month.count)))
                if let forecast { path(.class("now ahead"), .set("d", "M\(end) 100 \(pixels(frame.y(forecast)))")) }
            }
            legend(hasBefore: hasBefore)
            for (index, day) in month.enumerated() where index % 7 == 0 {
                frame.tick(String(day.parts.day), x: (x(index) + x(index + 1)) / 2)
            }
            for (index, total) in totals.enumerated() { point(index, total: total) }
            if totals.count < month.count { dot(totals.count, at: totals.last ?? 0, class: "today") }
        }
    }

    /// Each name stands on the side of its line where the other is not.
    @HTMLBuilder
    private func legend(hasBefore: Bool) -> HTML {
        let earlier = totalsBefore.last ?? 0
        let isAbove = earlier >= forecast ?? totals.last ?? 0
        let nearEnd = totalsBefore[totalsBefore.count * 3 / 4]
        if hasBefore {
            let name =
                before.lowerBound.parts.day == 1 ? visit.formats.month(of: before.lowerBound) : tr("The month before")
            frame.text(name, x: 100, y: isAbove ? frame.y(earlier) - 7 : frame.y(nearEnd) + 16, class: "legend")
        }
        if let forecast {
            let height = hasBefore && isAbove ? frame.y(totals.last ?? 0) + 20 : frame.y(forecast) - 7
            frame.text(
                tr("about \(visit.formats.roughly(visit.ledger.money(forecast)))"), x: 100, y: height,
                class: "legend ahead")
        }
    }

    private func point(_ index: Int, total: Int) -> HTML {
        let day = month.lowerBound + index
        let description = tr("\(visit.formats.date(day)): \(visit.money(total)) so far")
        return frame.point(
            description, span: x(index)...x(index + 1), to: view.address(of: .unit(.day), day...day), isChosen: false
        ) {
            dot(index + 1, at: total, class: "spot")
        }
    }

    private func dot(_ days: Int, at total: Int, class style: String) -> HTML {
        circle(.class(style), .set("cx", percent(x(days))), .set("cy", pixels(frame.y(total))), .set("r", 4))
    }

    private func x(_ days: Int) -> Double { Double(days) / Double(month.count) * 100 }

    private func outline(_ totals: [Int], days: Int) -> String {
        "M0 \(frame.floor)"
            + totals.enumerated().map { " \(pixels(Double($0 + 1) / Double(days) * 100)) \(pixels(frame.y($1)))" }
            .joined()
    }
}
