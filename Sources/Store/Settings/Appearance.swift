import Core

package enum Accent: String, CaseIterable, Sendable {
    case blue, teal, purple, pink, orange, grey
}

package enum Theme: String, CaseIterable, Sendable {
    case automatic, light, dark
}

package enum AppIcon: String, CaseIterable, Sendable {
    case blue, night, paper, sunset
}
