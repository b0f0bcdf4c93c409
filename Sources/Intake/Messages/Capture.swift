import Core

/// What became of an arrival.
package struct Capture: Sendable {
    package enum Status: String, CaseIterable, Sendable {
        case added, duplicate, review, ignored
    }

    package let status: Status
    /// Set when it was added or is a duplicate.
    package var entry: Entry?
    /// One line, fit for a phone's banner.
    package let message: String

    package init(_ status: Status, entry: Entry? = nil, message: String) {
        self.status = status
        self.entry = entry
        self.message = message
    }
}
