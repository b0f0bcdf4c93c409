import BankMessages
import Core
import Reports
import Safekeeping
import Statements
import Store

/// An enum whose cases people pick by name.
package protocol Choice {
    /// What follows "is not".
    static var noun: String { get }
}

extension Accent: Choice { package static let noun = "an accent colour" }

extension Core.Category.Colour: Choice { package static let noun = "a colour" }

extension Entry.Direction: Choice { package static let noun = "a direction" }

extension Entry.Kind: Choice { package static let noun = "a kind of entry" }

extension ExportFormat: Choice { package static let noun = "a format" }

extension Grouping: Choice { package static let noun = "a way to group" }

extension ModelProvider: Choice { package static let noun = "a kind of model" }

extension Pattern.Outcome: Choice { package static let noun = "an outcome" }

extension PeriodUnit: Choice { package static let noun = "a period" }

extension Picture: Choice { package static let noun = "a picture" }

extension Role: Choice { package static let noun = "a sort of column" }

extension Theme: Choice { package static let noun = "a theme" }

extension Weekday: Choice { package static let noun = "a day of the week" }
