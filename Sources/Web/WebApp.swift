import Core
import Foundation
import HTTP
import Store
import Wording

/// How the server can be reached.
package struct Site: Sendable {
    /// What `--url` named.
    package var publicAddress: String?
    package var usesTLS = false

    package init() {}
}

/// Answers requests: finds the route, checks who is asking, and runs the handler with a ledger.
package struct WebApp: Server.Application {
    private let pool: LedgerPool
    private let site: Site
    private let log: @Sendable (String) -> Void
    private let languages: Languages
    private var router = Router<Route>()

    /// - Parameter log: Takes a line about each failure that was not the client's doing.
    package init(pool: LedgerPool, site: Site, log: @escaping @Sendable (String) -> Void) {
        self.pool = pool
        self.site = site
        self.log = log
        languages = Languages(in: pool.folder)
        for route in Route.all { router.add(route.method, route.pattern, route) }
    }

    package func bodyLimit(for request: Request) -> Int {
        guard case .found(let route, _) = router.match(request.method, request.path) else {
            return Route.usualBodyLimit
        }
        // Only a device that will be let in may make the server hold a large body.
        let gate = Gate(request: request, site: site)
        let limit = route.bodyLimit(for: request)
        let mayBeLarge = limit <= 1 << 20 || (try? pool.read { try gate.admit(to: route, in: $0) }) != nil
        return mayBeLarge ? limit : Route.usualBodyLimit
    }

    /// Programs get English, whatever their system asks for.
    package func respond(to request: Request) -> Response {
        let accepted = request.path.hasPrefix("/api/") ? nil : request.headers["accept-language"]
        return Language.$current.withValue(languages.language(accepting: accepted ?? "")) { response(to: request) }
    }

    private func response(to request: Request) -> Response {
        var response: Response
        do {
            response = try answer(request)
        } catch {
            if !(error is Problem || error is Refusal) { log("Could not answer a request: \(error)") }
            response = Refusal(error).response(to: request)
            try? note(Refusal(error), toPhoneBehind: request)
        }
        response.headers.merge(Self.usualHeaders) { own, _ in own }
        return response.compressed(for: request)
    }

    /// Nobody is looking when a phone's automation is refused, so Settings says it later.
    private func note(_ refusal: Refusal, toPhoneBehind request: Request) throws {
        guard request.path == CaptureAPI.address, let token = request.bearerToken ?? request.query["token"],
            let device = try pool.read({ try $0.devices.device(withSecret: token) })
        else { return }
        try pool.writeIfFree { try $0.devices.noteError(refusal.message, of: device.id) }
    }

    private static let usualHeaders = [
        "Cache-Control": "no-store",
        "Content-Security-Policy": """
        default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
        manifest-src 'self'; worker-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'
        """,
        // Tells the app that a reply is Outlay's own, and not a proxy's.
        "Outlay-Version": StaticFiles.version,
        "Referrer-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
    ]

    private func answer(_ request: Request) throws -> Response {
        let route: Route
        let parameters: [String: String]
        switch router.match(request.method, request.path) {
        case .found(let found, let values):
            route = found
            parameters = values
        case .wrongMethod(let allowed): throw Refusal.wrongMethod(allowed: allowed)
        case .notFound: throw Refusal.noSuchPage
        }
        guard !request.isTooLarge else {
            let bytes = route.bodyLimit(for: request)
            if bytes > 1 << 20 { _ = try pool.read { try Gate(request: request, site: site).admit(to: route, in: $0) } }
            let limit = bytes > 1 << 20 ? "\(bytes >> 20) MB" : "\(bytes >> 10) KB"
            throw Problem(
                tr("The request is larger than \(limit). Send less at a time, or use the command line."),
                reason: .tooLarge)
        }
        let handler: Route.Handler
        switch route.action {
        case .fixed(let respond): return try respond(request, parameters)
        case .withLedger(let found): handler = found
        }

        let gate = Gate(request: request, site: site)
        let admission = try pool.read { try gate.admit(to: route, in: $0) }
        if admission.isNews, let device = admission.device {
            // A ledger that is busy, or on a full disk, must still be readable. The next visit tries again.
            try? pool.writeIfFree {
                try $0.devices.recordVisit(by: device, zone: gate.timeZone(of: device), language: gate.language)
            }
        }
        func run(_ ledger: Ledger) throws -> Response {
            ledger.language = Language.current.code
            defer { ledger.language = nil }
            return try handler(
                Visit(request: request, parameters: parameters, ledger: ledger, device: admission.device, gate: gate))
        }
        var response =
            switch route.access {
            case .read: try pool.read(run)
            case .write: try pool.write(run)
            case .prompt: try pool.writePromptly(run)
            case .long: try pool.borrow(run)
            }
        if admission.isNews, let cookie = admission.renewedCookie {
            response.headers.merge(["Set-Cookie": cookie]) { own, _ in own }
        }
        return response
    }
}
