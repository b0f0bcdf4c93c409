import HTML

/// Line icons on a 24-point grid; the raw value is the path.
enum Icon: String {
    case home = "M4 11 12 4l8 7v9h-5.5v-5.5h-5V20H4z"
    case chart = "M6 20v-8m6 8V4m6 16v-5"
    case dash = "M8 12h8"
    case plus = "M12 5v14M5 12h14"
    case search = "M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14zm5 12 4.5 4.5"
    case sliders = "M4 8h9m5 0h2M4 16h2m5 0h9M15.5 5.5a2.5 2.5 0 1 0 .01 0zM8.5 13.5a2.5 2.5 0 1 0 .01 0z"
    case tray = "M4 13.5 6.5 5h11l2.5 8.5V19H4zm0 0h4.5l1 2.5h5l1-2.5H20"
    case list = "M9 7h11M9 12h11M9 17h11M4.5 7h.01M4.5 12h.01M4.5 17h.01"
    case microphone = "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zm-3 5a6 6 0 0 0 12 0m-6 6v4"
    case close = "m6 6 12 12M18 6 6 18"
    case left = "m14.5 6-6 6 6 6"
    case right = "m9.5 6 6 6-6 6"
    case up = "m6 14.5 6-6 6 6"
    case down = "m6 9.5 6 6 6-6"
    case bin = "M4 7h16M9.5 7V4h5v3M6 7l1 13h10l1-13m-8 4v5m4-5v5"
    case backspace = "M9 5.5h11v13H9L3 12zm2.5 4 5 5m0-5-5 5"
    case calendar = "M4.5 6h15v14h-15zm0 4.5h15M8.5 3.5V7m7-3.5V7"
    case split = "M12 20v-7L6 5m6 8 6-8M6 9.5V5h4.5M18 9.5V5h-4.5"
    case merge = "m6 20 6-8V4m6 16-6-8M8 8l4-4 4 4"
    case bell = "M6.5 16.5V11a5.5 5.5 0 0 1 11 0v5.5l1.5 1.5H5zM10.5 21h3"
    case paper = "M6 3.5h8l4 4v13H6zM9.5 12h5m-5 4h5"
    case pencil = "m4.5 19.5 1-4.5L16 4.5 19.5 8 9 18.5z"
    case bank = "M4 9.5 12 4l8 5.5zM4 20h16M7 12.5V17m5-4.5V17m5-4.5V17"
    case card = "M3.5 6h17v12h-17zm0 4h17"
    case envelope = "M3.5 6h17v12h-17zm0 .5 8.5 7 8.5-7"
    case tick = "m5 12.5 4.5 4.5L19 7.5"
    case person = "M12 4.5a3.5 3.5 0 1 0 .01 0zM5 20a7 6 0 0 1 14 0"
    case tag = "M4 4h8l8 8-8 8-8-8zm4.5 4.5h.01"
    case coins = "M12 4a8 8 0 1 0 .01 0zm2.5 5.5c-1-1.5-5-1.5-5 .7s5 1.4 5 3.6-4 2.2-5 .7M12 6.5v11"
    case globe = "M12 4a8 8 0 1 0 .01 0zM4 12h16m-8-8c-4 4-4 12 0 16 4-4 4-12 0-16"
    case pin = "M12 21c-4-4-6.5-7-6.5-10.5a6.5 6.5 0 0 1 13 0C18.5 14 16 17 12 21zm0-12.5a2 2 0 1 0 .01 0z"
    case shield = "M12 3.5 19 6v6c0 4-3 7-7 8.5C8 19 5 16 5 12V6z"
    case table = "M4 5h16v14H4zm0 5h16M10 5v14"
    case phone = "M7 3.5h10v17H7zm4 14h2"
    case brush = "M12 4a8 8 0 1 0 .01 0zm0 0v16m0-11.5 5.5-2M12 13l7.5-3M12 17.5l7.5-3"
    case question = "M12 4a8 8 0 1 0 .01 0zM9.7 10a2.3 2.3 0 1 1 2.3 2.3v1.200m0 3h.01"
    case camera = "M3.5 8h4L9 5.5h6L16.5 8h4v11h-17zM12 10a3.2 3.2 0 1 0 .01 0z"

    var html: HTML {
        svg(
            .class("icon", self == .left || self == .right ? "pointing" : nil), .set("viewBox", "0 0 24 24"),
            .decorative
        ) { path(.set("d", rawValue)) }
    }

    func link(to address: String, label: String) -> HTML { a(.class("tool"), .href(address), .label(label)) { html } }
}
