/// The ledger file's format. A released migration is never edited: add another.
///
/// Days are integers such as 20261221, moments are milliseconds since 1970, and amounts are minor units.
package enum Schema {
    /// "Outl" in ASCII.
    package static let applicationID = 0x4F75_746C

    package static let migrations = [entries, capture, travel, phone, importing, plans, safekeeping, sightings, facts]
}
