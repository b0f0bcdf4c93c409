import Core
import Foundation

/// Who is making a change.
package struct Author: Sendable {
    package var deviceID: Int
    /// So that sending the same change again does nothing.
    package var operation: Operation?
    /// When the person made it, if that was before it arrived.
    package var at: Date?

    package static let commandLine = Author(deviceID: 0)
    /// Outlay's own background work, which nobody's Undo takes back.
    package static let outlay = Author(deviceID: -1)

    package init(deviceID: Int, operation: Operation? = nil, at: Date? = nil) {
        self.deviceID = deviceID
        self.operation = operation
        self.at = at
    }
}

package enum Operation: Sendable {
    /// Chosen by a client, and so that device's own.
    case key(String)
    /// Made from the change itself, and so the same from a phone that was paired again.
    case hash(String)
}

extension Author {
    package var storedOperation: String? {
        switch operation {
        case .key(let key): "key:\(deviceID):\(key)"
        case .hash(let hash): hash
        case nil: nil
        }
    }

    package var key: String? { if case .key(let key) = operation { key } else { nil } }
}
