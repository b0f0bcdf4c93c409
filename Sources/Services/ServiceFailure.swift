import Core
import Foundation
import Store

/// Why a service could not be used this time.
struct ServiceFailure: Error, CustomStringConvertible {
    let description: String
    /// How long the service asked to be left alone.
    var retryAfter: TimeInterval?
    /// Whether it was only that the user has Outlay stay offline.
    var isByChoice: Bool
    /// How the reason starts where a call was left out because the user wants none.
    static let offline = "OUTLAY_OFFLINE is set"
    var need: Source.Need?

    init(_ description: String, retryAfter: TimeInterval? = nil, isByChoice: Bool = false, need: Source.Need? = nil) {
        self.description = description
        self.retryAfter = retryAfter
        self.isByChoice = isByChoice
        self.need = need
    }

    /// For a call that a person waits for, whose failure is theirs to see.
    static func asProblem<Value>(_ call: () throws -> Value) throws -> Value {
        do {
            return try call()
        } catch let failure as ServiceFailure {
            throw Problem(failure.description, reason: failure.need == nil ? .unavailable : .invalid)
        }
    }
}
