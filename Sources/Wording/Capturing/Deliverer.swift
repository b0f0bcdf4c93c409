import Core
import Foundation
import Store

/// A source, or a phone that posts for itself, as the user is shown it.
package struct Deliverer {
    package let name: String
    package let deliveredAt: Date?
    /// Its last error, or what it wants of the user.
    package let error: String?
    /// Nil for a phone.
    package let source: Source?

    package var json: JSON {
        [
            "id": JSON(source?.id), "sort": JSON(source?.sort.rawValue ?? "phone"), "name": JSON(name),
            "delivered": JSON(deliveredAt?.formatted(.iso8601)), "error": JSON(error),
            "needs": JSON(source?.need?.rawValue),
            "consent_ends": JSON(source?.endsOn?.description),
        ]
    }
}

extension Words {
    package func deliverers() throws -> [Deliverer] {
        let phones = try ledger.devices.all().filter { $0.scope == .capture }.map {
            Deliverer(name: $0.name, deliveredAt: $0.deliveredAt, error: $0.lastError, source: nil)
        }
        return try phones + ledger.sources.all().map(deliverer)
    }

    package func deliverer(_ source: Source) -> Deliverer {
        Deliverer(
            name: source.name, deliveredAt: source.deliveredAt,
            error: source.lastError ?? attention(for: source).map { "\($0.line)." }, source: source)
    }
}
