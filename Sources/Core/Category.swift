package struct Category: Hashable, Identifiable, Sendable {
    /// A name from the palette, so that each theme can give it its own shade.
    package enum Colour: String, CaseIterable, Sendable {
        case green, orange, brown, blue, teal, pink, red, yellow, purple, indigo, lime, grey
    }

    package let id: Int
    package var name: String
    package var emoji: String
    package var colour: Colour
    package var isIncome: Bool
    /// A retired category keeps its entries but is no longer offered.
    package var isRetired: Bool

    package init(id: Int, name: String, emoji: String, colour: Colour, isIncome: Bool, isRetired: Bool) {
        self.id = id
        self.name = name
        self.emoji = emoji
        self.colour = colour
        self.isIncome = isIncome
        self.isRetired = isRetired
    }
}
