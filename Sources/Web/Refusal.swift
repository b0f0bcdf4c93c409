import Core
import HTML
import HTTP
import Store
import Wording

/// A failure with its HTTP status. Programs get it as `application/problem+json`, and browsers as a page.
struct Refusal: Error {
    let status: Int
    let message: String
    var headers: [String: String] = [:]
    /// Set where the status alone does not tell the code.
    var reason: Problem.Reason?

    static var noSuchPage: Refusal {
        Refusal(
            status: 404, message: tr("There is nothing at this address. Check it, or start from Home."))
    }
    static var crossSite: Refusal {
        Refusal(
            status: 403, message: tr("That request came from another site. Make it from Outlay itself."))
    }
    static var notSignedIn: Refusal {
        Refusal(
            status: 401,
            message: tr("A valid token is needed. Make one with `outlay tokens create` and send it as a Bearer token."),
            headers: ["WWW-Authenticate": "Bearer realm=\"Outlay\""])
    }

    static var wideTokenInAddress: Refusal {
        Refusal(
            status: 403, message: tr("Only a capture token works in an address. Send this one as a Bearer token."))
    }

    static func wrongScope(_ scope: Scope, needed: Scope) -> Refusal {
        Refusal(status: 403, message: tr("This token's scope is \(scope). Use one whose scope is \(needed)."))
    }

    static func wrongMethod(allowed: [Method]) -> Refusal {
        let names = allowed.map(\.rawValue).uniqued()
        return Refusal(
            status: 405, message: tr("This address takes \(names.listed(with: "or"))."),
            headers: ["Allow": names.joined(separator: ", ")])
    }

    func response(to request: Request) -> Response {
        var members: [String: JSON] = [
            "type": "about:blank", "status": JSON(status), "title": JSON(title), "detail": JSON(message),
            "message": JSON(message), "code": JSON(code),
        ]
        // Shortcuts that people have built take any `status` for success, and then delete their backlog.
        if request.headers["user-agent"]?.contains("Shortcut") == true { members["status"] = nil }
        var response =
            if request.wantsJSON {
                Response.json(.object(members), status: status, type: "application/problem+json")
            } else if status == 401 {
                PairScreen.page(problem: nil, typed: "", status: status)
            } else {
                Page.plain(title: title, status: status) {
                    h1 { title }
                    p(.class("muted")) { message }
                    a(.class("button"), .href("/")) { tr("Go to Home") }
                }
            }
        response.headers.merge(headers) { $1 }
        return response
    }

    /// For programs, so it never changes.
    private var code: String {
        switch status {
        case 400: "bad-request"
        case 401: "not-signed-in"
        case 403: "not-allowed"
        case 404: "not-found"
        case 405: "wrong-method"
        case 409: "conflict"
        case 410: "deleted"
        case 413: "too-large"
        case 422: reason == .ambiguous ? "ambiguous" : "invalid"
        case 429: "too-many"
        case 503: reason == .damaged ? "damaged" : "unavailable"
        default: "failed"
        }
    }

    private var title: String {
        switch status {
        case 400: tr("Bad request")
        case 401: tr("Not signed in")
        case 403: tr("Not allowed")
        case 404: tr("Not found")
        case 405: tr("Method not allowed")
        case 409: tr("Conflict")
        case 410: tr("Deleted")
        case 413: tr("Too large")
        case 422: tr("That cannot be done")
        case 429: tr("Too many tries")
        case 503: tr("The ledger is unavailable")
        default: tr("Something went wrong")
        }
    }
}

extension Refusal {
    init(_ error: any Error) {
        switch error {
        case let refusal as Refusal: self = refusal
        case let problem as Problem: self.init(status: problem.status, message: problem.message, reason: problem.reason)
        default:
            self.init(
                status: 500, message: tr("Outlay failed, and nothing was changed. The server's log has the cause."))
        }
    }
}

extension Problem {
    var status: Int {
        switch reason {
        case .invalid, .ambiguous: 422
        case .notFound: 404
        case .deleted: 410
        case .conflict: 409
        case .tooLarge: 413
        case .tooMany: 429
        case .unavailable, .damaged: 503
        }
    }
}

extension Request {
    /// Whether the query has that switch on.
    func isAsked(for name: String) -> Bool { query[name].map { $0 != "false" } ?? false }

    var wantsJSON: Bool { path.hasPrefix("/api/") || headers["accept"]?.hasPrefix("application/json") == true }
}

extension Response {
    static func json(_ value: JSON, status: Int = 200, type: String = "application/json") -> Response {
        Response(status: status, type: type, body: (value.text + "\n").utf8)
    }
}
