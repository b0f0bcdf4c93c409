import Core
import Matching

/// A cause that has a sentence.
protocol Worded {
    /// Names the cause and the way out.
    var words: String { get }
}

extension Problem: CustomStringConvertible {
    /// For the services and the faces, which stand above `Wording` and word their own.
    package init(_ message: String, reason: Reason = .invalid) { self.init(cause: message, reason: reason) }

    package var message: String { (cause as? any Worded)?.words ?? "\(cause)" }

    package var description: String { message }
}
