import Core
import HTTP
import Testing

@testable import Store
@testable import TestSupport
@testable import Web

struct AccessTests {
    static let open = [
        "/healthz", "/favicon.ico", "/assets/{version}/{name}", "/api/v1/openapi.json", "/pair",
        "/manifest.webmanifest", "/sw.js", "/icons/{name}", "/logos/{accent}",
    ]
    static let narrow: [Scope: [String]] = [.totals: ["/api/v1/summary"], .capture: ["/api/v1/capture"]]

    @Test(arguments: [nil, .capture, .totals] as [Scope?])
    func everyRouteNeedsItsScope(scope: Scope?) throws {
        let box = try Sandbox()
        let client = try Client(box, scope: scope)
        for route in Route.all where !Self.open.contains(route.pattern) {
            let status = client.send(route.method, route.pattern).status
            let isAllowed = scope.flatMap { Self.narrow[$0] }?.contains(route.pattern) ?? false
            #expect(
                isAllowed ? status != 401 && status != 403 : status == (scope == nil ? 401 : 403), "\(route.pattern)")
        }
    }

    @Test func aCodePairsOnceAndTheDeviceCanBeRevoked() throws {
        let box = try Sandbox()
        var browser = try Client(box, scope: nil)
        let code = try #require(box.json("pair")["code"].scalar)
        let cookie = try #require(browser.post("/pair", ["code": code.lowercased()]).headers["Set-Cookie"])
        #expect(cookie.contains("HttpOnly") && cookie.contains("SameSite=Lax"))
        #expect(browser.get("/pair?code=\(code)").status == 401)
        browser.headers["cookie"] = String(cookie.prefix { $0 != ";" })
        #expect(browser.get("/").status == 200)
        try box.run("tokens", "revoke", "Browser")
        #expect(browser.get("/").status == 401)
    }

    @Test func codesExpireAndGuessingIsSlowed() throws {
        let box = try Sandbox()
        let browser = try Client(box, scope: nil)
        let stale = try box.ledger().pairing.createCode().text
        box.wait(seconds: 601)
        let fresh = try box.ledger().pairing.createCode().text
        #expect((1...10).allSatisfy { _ in browser.post("/pair", ["code": stale]).status == 401 })
        #expect(browser.post("/pair", ["code": fresh]).status == 429)
        box.wait(seconds: 61)
        #expect(browser.post("/pair", ["code": fresh]).status == 303)
    }

    @Test(arguments: [
        (["sec-fetch-site": "cross-site"], 403), (["sec-fetch-site": "same-site"], 403), (["origin": "null"], 403),
        (["origin": "http://outlay.test:81"], 403), (["origin": "http://outlay.test"], 303),
        (["sec-fetch-site": "same-origin"], 303),
    ])
    func crossSitePostsAreRefused(headers: [String: String], status: Int) throws {
        let box = try Sandbox()
        #expect(try Client(box).post("/entries", ["amount": "5"], headers: headers).status == status)
        #expect(try box.column("id").count == (status == 303 ? 1 : 0))
    }

    @Test(arguments: ["//elsewhere.test", "https://elsewhere.test", "/\\elsewhere.test", "/\r\nX: y"])
    func formsNeverLeadAway(back: String) throws {
        let box = try Sandbox()
        #expect(try Client(box).post("/entries", ["amount": "5", "back": back]).headers["Location"] == "/?done=1")
    }
}
