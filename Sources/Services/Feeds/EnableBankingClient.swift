import Core
import Signing
import Store
import Wording

/// Calls Enable Banking as the application that the user registered there.
struct EnableBankingClient {
    /// An error that the service named.
    struct Refusal: Error {
        let code: String
    }

    private let address: String
    private let token: String
    private let network: Network

    /// - Parameter application: Its `id`, and its `key` as PEM.
    init(application: JSON, ledger: Ledger, network: Network) throws {
        address = ledger.settings[.enableBankingURL]
        self.network = network
        guard Network.isPrivate(address) else { throw Problem("enable-banking-url must be an https address.") }
        guard let key = try? PrivateKey(pem: application["key"].scalar ?? ""), key.isRSA else {
            throw Problem("That is not an application's key. Choose the .pem file that Enable Banking gave you.")
        }
        let now = Int(ledger.now.timeIntervalSince1970)
        let header: JSON = ["typ": "JWT", "alg": "RS256", "kid": application["id"]]
        let claims: JSON = [
            "iss": "enablebanking.com", "aud": "api.enablebanking.com", "iat": JSON(now), "exp": JSON(now + 3600),
        ]
        token = try key.webToken(header: header.text, claims: claims.text)
    }

    /// - Parameter expected: An error that the caller deals with, which is thrown as a `Refusal`.
    func call(_ path: String, query: [String: String] = [:], body: JSON? = nil, expecting expected: String? = nil)
        throws -> JSON
    {
        let pairs = query.sorted(by: <).map { name, value in
            "\(name)=\(value.addingPercentEncoding(withAllowedCharacters: .alphanumerics.union(["-"])) ?? "")"
        }
        let target = address + path + (pairs.isEmpty ? "" : "?" + pairs.joined(separator: "&"))
        let reply = try network.send(target, headers: ["Authorization": "Bearer \(token)"], body: body)
        let answer = (try? JSON(parsing: reply.body)) ?? .null
        let code = answer["error"].scalar ?? ""
        if code == expected { throw Refusal(code: code) }
        if code.hasSuffix("_SESSION") || code == "SESSION_DOES_NOT_EXIST" {
            throw ServiceFailure("The consent at the bank has ended. Renew it.", need: .consent)
        }
        if reply.status == 429 || code == "ASPSP_RATE_LIMIT_EXCEEDED" {
            throw ServiceFailure(
                "The bank allows only a few fetches a day. Outlay will try in six hours.", retryAfter: 6 * 3600)
        }
        if reply.status == 401 || reply.status == 403 {
            throw ServiceFailure(
                "Enable Banking refused the application. Check its id and key, and that it is active.", need: .password)
        }
        guard code.isEmpty else {
            throw ServiceFailure(
                "Enable Banking says: \((answer["message"].scalar ?? code).oneLine.shortened(to: 200))")
        }
        return try reply.json()
    }
}
