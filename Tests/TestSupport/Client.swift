import Core
import Foundation
import HTTP
import Testing
import Web

@testable import Safekeeping
@testable import Store

/// Sends requests straight to the app, with a token of its own.
struct Client {
    let app: WebApp
    var headers: [String: String] = ["host": "outlay.test"]

    /// - Parameter scope: Nil for a client with no token.
    init(_ sandbox: Sandbox, scope: Scope? = .full) throws {
        let pool = try LedgerPool(folder: sandbox.folder, surroundings: sandbox.surroundings)
        app = WebApp(pool: pool, site: Site()) { Issue.record("\($0)") }
        headers["authorization"] = try scope.map {
            "Bearer \(try sandbox.ledger().devices.createToken(name: "test", scope: $0))"
        }
    }

    @discardableResult
    func send(_ method: HTTP.Method, _ address: String, _ body: String = "", headers more: [String: String] = [:])
        -> Response
    {
        let parts = address.split(separator: "?", maxSplits: 1)
        var request = Request(
            method: method, path: String(parts[0]), query: Fields(urlEncoded: Data(parts.dropFirst().joined().utf8)),
            headers: headers.merging(more) { $1 })
        request.body = Data(body.utf8)
        return app.respond(to: request)
    }

    func get(_ address: String) -> Response { send(.get, address) }

    @discardableResult
    func post(_ address: String, _ form: Fields = Fields(), headers: [String: String] = [:]) -> Response {
        send(
            .post, address, form.urlEncoded,
            headers: headers.merging(["content-type": "application/x-www-form-urlencoded"]) { $1 })
    }

    /// Opens an entry's form, changes some of its controls, and saves.
    @discardableResult
    func fillIn(_ address: String, _ changes: Fields) throws -> Response {
        let page = get(address).text
        var form = Fields()
        for control in page.matches(of: /<input ([^>]*)>/).map(\.1)
        where !control.contains("radio") || control.contains("checked") {
            guard let name = control.firstMatch(of: /name="([^"]*)"/)?.1 else { continue }
            form[String(name)] = String(control.firstMatch(of: /value="([^"]*)"/)?.1 ?? "")
        }
        form["currency"] = page.firstMatch(of: /<option value="([A-Z]{3})" selected/).map { String($0.1) }
        for (name, value) in changes.pairs { form[name] = value }
        return post(String(try #require(page.firstMatch(of: /action="([^"]*)"/)).1), form)
    }
}

extension Response {
    var text: String { String(decoding: body, as: UTF8.self) }
    var json: JSON { (try? JSON(parsing: Data(body))) ?? .null }

    /// The page's text, without its markup.
    var words: String { text.split(separator: "<").map { $0.drop { $0 != ">" }.dropFirst() }.joined() }
}
