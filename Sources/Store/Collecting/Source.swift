import Core
import Foundation

/// Somewhere that Outlay goes to collect payments: a mailbox, a bank's feed or a relay.
package struct Source: Sendable {
    /// The names are stored.
    package enum Sort: String, CaseIterable, Sendable {
        case mailbox, simplefin, relay
        case enableBanking = "enable-banking"

        package var job: Job.Kind {
            switch self {
            case .mailbox: .mail
            case .simplefin, .enableBanking: .feed
            case .relay: .relay
            }
        }
    }

    /// What only the user can give it. The names are stored.
    package enum Need: String, Sendable {
        case password, login, consent, choice
    }

    package let id: Int
    /// What its secrets are kept under. Unlike the id, no other ledger has it.
    package let key: String
    package let sort: Sort
    package var name: String
    /// What its collector must remember between rounds, by names that are a file format. It holds no secret.
    package var state: [String: JSON]
    /// Nil while it waits for the user.
    package var due: Date?
    /// The service has asked to be left alone until then.
    package var restsUntil: Date?
    package var deliveredAt: Date?
    /// How many rounds in a row have failed.
    package var failures: Int
    /// With no failures, it tells of something that a round passed over.
    package var lastError: String?
    package var need: Need?
    /// The last day of the user's consent.
    package var endsOn: Day?
    /// The state as it was read.
    let storedState: String

    package static let daysOfWarning = 7

    /// It counts as a phone of its own, below the numbers of real ones.
    package var author: Author { Author(deviceID: -100 - id) }

    package func wantsAttention(on today: Day) -> Bool {
        need != nil || endsOn.map { $0 <= today + Self.daysOfWarning } == true
    }

    package subscript(day name: String) -> Day? {
        get { state[name]?.int.map(Day.init(number:)) }
        set { state[name] = newValue.map { JSON($0.number) } }
    }
}
