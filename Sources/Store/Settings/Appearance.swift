import Core

package enum Accent: String, CaseIterable, Sendable {
    case blue, teal, purple, pink, orange, grey
}

package enum Theme: String, CaseIterable, Sendable {
    case automatic, light, dark
}
