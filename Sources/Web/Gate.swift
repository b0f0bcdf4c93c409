import Core
import Foundation
import HTTP
import Store

/// Decides who a request is from, and whether they may make it. Coming from loopback counts for nothing.
struct Gate {
    struct Admission {
        var device: Device?
        /// Whether the visit should be recorded.
        var isNews = false
        /// Browsers drop a cookie after 400 days, so it is set afresh now and then.
        var renewedCookie: String?
    }

    let request: Request
    let site: Site

    func admit(to route: Route, in ledger: Ledger) throws -> Admission {
        if request.method != .get, isCrossSite(ledger) { throw Refusal.crossSite }
        let cookie = cookieSecret(for: ledger)
        let device =
            try (request.bearerToken ?? cookie).flatMap(ledger.devices.device(withSecret:))
            ?? deviceInAddress(of: route, in: ledger)
        if let needed = route.scope {
            guard let device else { throw Refusal.notSignedIn }
            guard device.scope == .full || device.scope == needed else {
                throw Refusal.wrongScope(device.scope, needed: needed)
            }
        }
        guard let device else { return Admission() }
        return Admission(
            device: device, isNews: ledger.devices.isNews(visitBy: device, zone: timeZone(of: device)),
            renewedCookie: cookie.map { self.cookie(holding: $0, for: ledger) })
    }

    /// Proxies log addresses, so only a token that can do nothing but capture may stand in one.
    private func deviceInAddress(of route: Route, in ledger: Ledger) throws -> Device? {
        guard route.scope == .capture,
            let device = try request.query["token"].flatMap(ledger.devices.device(withSecret:))
        else { return nil }
        guard device.scope == .capture else { throw Refusal.wideTokenInAddress }
        return device
    }

    /// Nil for a program with a token.
    func cookieSecret(for ledger: Ledger) -> String? {
        request.bearerToken == nil ? request.cookie(cookieName(ledger)) : nil
    }

    /// Whether that address is one that only this machine can reach.
    func isOutOfPhonesReach(_ ledger: Ledger) -> Bool {
        ["//localhost", "//127."].contains(where: publicAddress(ledger).contains)
    }

    /// Whether it is one of a home network.
    func isOnlyAtHome(_ ledger: Ledger) -> Bool {
        let host = URL(string: publicAddress(ledger))?.host() ?? ""
        let starts = ["10.", "192.168."] + (16...31).map { "172.\($0)." }
        let isNumbered = starts.contains(where: host.hasPrefix) && !host.contains(where: \.isLetter)
        return isNumbered || [".local", ".lan", ".home.arpa"].contains(where: host.hasSuffix)
    }

    /// The `Set-Cookie` value that signs a browser in, or out if there is no secret.
    func cookie(holding secret: String?, for ledger: Ledger) -> String {
        let seconds = secret == nil ? 0 : 400 * 86400
        return "\(cookieName(ledger))=\(secret ?? ""); Path=/; Max-Age=\(seconds); HttpOnly; SameSite=Lax"
            + (isSecure ? "; Secure" : "")
    }

    var isSecure: Bool { site.usesTLS || request.headers["x-forwarded-proto"] == "https" }

    /// Whether browsers allow offline use, location and speech here.
    var isTrustedByBrowsers: Bool { isSecure || isLocal }

    private var isLocal: Bool {
        ["localhost", "127.", "[::1]"].contains(where: (request.headers["host"] ?? "localhost").hasPrefix)
    }

    /// The zone that the app's script reported.
    /// A narrow token has no say in the ledger's time zone.
    func timeZone(of device: Device) -> String? {
        guard device.scope == .full else { return nil }
        return request.cookie("outlay_zone").flatMap { TimeZone.named($0) == nil ? nil : $0 }
    }

    var language: String { String((request.headers["accept-language"] ?? "").prefix { $0 != "," && $0 != ";" }) }

    /// The address to give to another device.
    func publicAddress(_ ledger: Ledger) -> String {
        if let named = site.publicAddress ?? ledger.settings[.url].nonEmpty { return named }
        let host = request.headers["host"] ?? "localhost"
        let own = "\(isSecure ? "https" : "http")://\(host)"
        return isLocal ? ledger.config.address ?? own : own
    }

    /// Cookies are shared between the ports of a host, so each ledger has its own name.
    private func cookieName(_ ledger: Ledger) -> String { "outlay_device_\(ledger.settings.ledgerID)" }

    /// Browsers say where a request comes from, in one header over HTTPS and in another always. Programs send neither.
    private func isCrossSite(_ ledger: Ledger) -> Bool {
        if let from = request.headers["sec-fetch-site"] { return from != "same-origin" && from != "none" }
        guard let origin = request.headers["origin"] else { return false }
        let hosts = [request.headers["host"], request.headers["x-forwarded-host"]].compactMap(\.self)
        let own = hosts.flatMap { ["http://\($0)", "https://\($0)"] }
        return !own.contains(origin) && origin != site.publicAddress ?? ledger.settings[.url].nonEmpty
    }
}
