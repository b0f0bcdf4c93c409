import Core
import HTML
import Wording

/// What charts share: a scale, and points that show their value and lead to their entries.
///
/// Widths are in percent and heights in pixels, so that text and corners keep their shape at any width.
struct ChartFrame {
    let visit: Visit
    /// The value at the plot's top.
    let top: Int
    var height = 140
    var hasScale = true

    /// Room above the plot for a point's value, and below it for labels.
    static let headroom = 24
    private static let footroom = 20

    var floor: Int { Self.headroom + height }

    func y(_ value: Int) -> Double {
        Double(floor) - Double(max(0, min(value, top))) / Double(max(top, 1)) * Double(height)
    }

    func html(title: String, @HTMLBuilder content: () -> HTML) -> HTML {
        div(.class("chart", hasScale ? "scaled" : nil)) {
            svg(.set("height", floor + Self.footroom), .role("group"), .label(title)) {
                for value in hasScale ? gridValues : [] {
                    rule(at: value, class: "grid")
                    text(visit.formats.compact(visit.ledger.money(value)), x: 100, y: y(value) + 4, class: "scale")
                }
                content()
            }
        }
    }

    func rule(at value: Int, class style: String) -> HTML {
        line(
            .class(style), .set("x1", "0"), .set("x2", "100%"), .set("y1", pixels(y(value))),
            .set("y2", pixels(y(value))))
    }

    func text(_ words: String, x: Double, y: Double, class style: String) -> HTML {
        svgText(.class(style), .set("x", percent(x)), .set("y", pixels(y)), .decorative) { words }
    }

    func tick(_ words: String, x: Double) -> HTML { text(words, x: x, y: Double(floor + 16), class: "tick") }

    /// - Parameter span: The part of the width, in percent, that a finger or a pointer finds it in.
    func point(
        _ description: String, span: ClosedRange<Double>, to address: String, isChosen: Bool,
        @HTMLBuilder content: () -> HTML
    ) -> HTML {
        let middle = (span.lowerBound + span.upperBound) / 2
        let side = middle < 30 ? "from-left" : "from-right"
        let isNearEdge = abs(middle - 50) > 20
        let x = middle < 30 ? span.lowerBound : span.upperBound
        return a(.href(address), .class("point", isChosen ? "chosen" : nil), .label(description)) {
            rect(
                .class("target"), .set("x", percent(span.lowerBound)),
                .set("width", percent(span.upperBound - span.lowerBound)), .set("height", "100%"))
            content()
            text(description, x: isNearEdge ? x : middle, y: 12, class: isNearEdge ? "value \(side)" : "value")
        }
    }

    /// Zero, and at most three round values above it.
    private var gridValues: [Int] {
        let steps = sequence(first: visit.ledger.settings.currency.unit) { $0 * 10 }.lazy.flatMap {
            [$0, 2 * $0, 5 * $0]
        }
        let step = steps.first { top / $0 <= 3 } ?? 1
        return Array(stride(from: 0, through: top, by: step))
    }
}

func percent(_ value: Double) -> String { ((value * 100).rounded() / 100).description + "%" }
func pixels(_ value: Double) -> String { ((value * 10).rounded() / 10).description }
