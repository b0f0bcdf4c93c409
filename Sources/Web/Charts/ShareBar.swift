import HTML

/// A bar that shows a share of the largest, or of a limit.
///
/// - Parameter mark: Where to draw a line across it, from 0 to 1.
func shareBar(_ value: Int, of most: Int, colour: String, height: Int = 5, mark: Double? = nil) -> HTML {
    let shape = Attribute.all(.set("height", height), .set("rx", "\(Double(height) / 2)"))
    return svg(.class("share", colour), .set("height", height), .decorative) {
        rect(.class("track"), .set("width", "100%"), shape)
        if value > 0 {
            let width = max(1.5, min(100, Double(value) / Double(max(most, 1)) * 100))
            rect(.set("width", percent(width)), shape)
        }
        if let x = mark.map({ percent($0 * 100) }) {
            line(.set("x1", x), .set("x2", x), .set("y1", -height / 3), .set("y2", height + height / 3))
        }
    }
}
