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

extension Accent: Choice { package static var noun: String { tr("an accent colour") } }

extension AppIcon: Choice { package static var noun: String { tr("an icon") } }
extension Core.Category.Colour: Choice { package static var noun: String { tr("a colour") } }

extension Entry.Direction: Choice { package static var noun: String { tr("a direction") } }

extension Entry.Kind: Choice { package static var noun: String { tr("a kind of entry") } }

extension ExportFormat: Choice { package static var noun: String { tr("a format") } }

extension Grouping: Choice { package static var noun: String { tr("a way to group") } }

extension ModelProvider: Choice { package static var noun: String { tr("a kind of model") } }

extension Pattern.Outcome: Choice { package static var noun: String { tr("an outcome") } }

extension PeriodUnit: Choice { package static var noun: String { tr("a period") } }

extension Picture: Choice { package static var noun: String { tr("a picture") } }

extension Role: Choice { package static var noun: String { tr("a sort of column") } }

extension Theme: Choice { package static var noun: String { tr("a theme") } }

extension Weekday: Choice { package static var noun: String { tr("a day of the week") } }
