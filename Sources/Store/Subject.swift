import Core
import Foundation
import SQLite

/// What a subject is handed: a `Ledger` to read, or a `Change` to write as well.
package protocol Transaction: AnyObject {
    var ledger: Ledger { get }
}

/// A small type that owns some tables, or one piece of work across them. It holds nothing but its transaction.
///
/// What it can do only within a change stands in an extension such as `Bills<Change>`, so `ledger.bills` can read
/// and `change.bills` can write too.
package protocol Subject {
    associatedtype Access: Transaction

    var transaction: Access { get }
}

extension Subject {
    package var ledger: Ledger { transaction.ledger }
    package var database: Database { ledger.database }
    package var settings: Settings { ledger.settings }
    package var now: Date { ledger.now }
    package var today: Day { ledger.today }
    package var timeZone: TimeZone { ledger.timeZone }
}

extension Subject where Access == Change {
    package var change: Change { transaction }
}
