import Core
import HTML
import Wording

/// Spending over time, a bar to a period.
struct BarChart {
    struct Part {
        let value: Int
        /// A style's class.
        let colour: String
    }

    struct Bar {
        var value: Int
        /// From the bottom up; what they leave of the value is grey. With none it has the chart's own colour.
        var parts: [Part] = []
        var isChosen = false
        var hasIncome = false
        var tick = ""
        /// What a screen reader says and a finger shows.
        var description: String
        var address: String
    }

    let visit: Visit
    var title: String
    var bars: [Bar]
    /// Where the dashed line goes.
    var usual: Int?
    /// Bars above this are cut short, so that one large payment does not flatten the rest.
    var ceiling: Int?
    /// Makes it low, with a value over each bar in place of a scale.
    var isSmall = false

    private static let mostTicks = 14

    var html: HTML {
        let top = max(1, min(bars.map(\.value).max() ?? 0, ceiling ?? .max), usual ?? 0)
        let frame = ChartFrame(
            visit: visit, top: isSmall ? top + top / 5 : top, height: isSmall ? 76 : 140, hasScale: !isSmall)
        let step = 100 / Double(max(bars.count, 1))
        let ticksApart =
            bars.first?.tick.count == 4 ? (bars.count + 5) / 6 : (bars.count + Self.mostTicks - 1) / Self.mostTicks
        return frame.html(title: title) {
            if let usual, usual > 0 { frame.rule(at: usual, class: "usual") }
            for (index, bar) in bars.enumerated() {
                let span = Double(index) * step...Double(index + 1) * step
                frame.point(bar.description, span: span, to: bar.address, isChosen: bar.isChosen) {
                    column(bar, middle: span.lowerBound + step / 2, width: min(step * 0.8, 11), top: top, in: frame)
                    if (bars.count - 1 - index) % ticksApart == 0 {
                        frame.tick(bar.tick, x: span.lowerBound + step / 2)
                    }
                }
            }
        }
    }

    private func column(_ bar: Bar, middle: Double, width: Double, top: Int, in frame: ChartFrame) -> HTML {
        func box(_ style: String, from upper: Double, height: Double) -> HTML {
            rect(
                .class(style), .set("x", percent(middle - width / 2)), .set("width", percent(width)),
                .set("y", pixels(upper)), .set("height", pixels(height)), .set("rx", isSmall ? 5 : 3))
        }
        let summit = min(frame.y(min(bar.value, top)), Double(frame.floor - 3))
        let rest = bar.value - bar.parts.reduce(0) { $0 + max(0, $1.value) }
        let parts = bar.parts.isEmpty ? [] : (bar.parts + [Part(value: rest, colour: "grey")]).filter { $0.value > 0 }
        return HTML {
            if parts.isEmpty {
                box(bar.value > 0 ? "bar" : "bar nothing", from: summit, height: Double(frame.floor) - summit)
            }
            for (index, part) in parts.enumerated() {
                let below = parts[..<index].reduce(0) { $0 + $1.value }
                let upper = frame.y(below + part.value)
                box(
                    "layer \(part.colour)", from: upper,
                    height: max(0.5, frame.y(below) - upper - (index == 0 ? 0 : 1.5)))
            }
            if bar.value > top { box("cut", from: summit + 9, height: 3) }
            if isSmall, bar.value > 0 {
                frame.text(
                    (bar.value > top ? "↑" : "") + visit.formats.bare(visit.ledger.money(bar.value)), x: middle,
                    y: summit - 4, class: "amount")
            }
            if bar.hasIncome {
                circle(.class("income"), .set("cx", percent(middle)), .set("cy", frame.floor - 6), .set("r", "3.5"))
            }
        }
    }
}
