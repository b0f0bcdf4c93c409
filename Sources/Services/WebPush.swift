import Core
import Foundation
import Intake
import Signing
import Store
import Wording

/// Sends reminders and the Inbox's news to the installed app. Only its browser can read them.
package struct WebPush {
    private let secrets: Secrets

    private static let keyName = "push-key"
    /// What a browser is sent when it subscribes.
    private static let greeting = "hello"

    package init(of ledger: Ledger) { secrets = Secrets(of: ledger) }

    /// What a browser subscribes with. The key is made on first use; a new one would void every subscription.
    package func publicKey() throws -> String { try key().publicPoint().base64URL }

    /// - Parameters:
    ///   - subscription: As the browser gives it.
    ///   - site: The app's address, which push services want as a contact.
    package func subscribe(_ device: Device, with subscription: JSON, at site: String, in ledger: Ledger) throws {
        let isUsable = (try? Self.encrypt([], for: subscription["keys"])) != nil
        guard isUsable, Network.isPrivate(subscription["endpoint"].scalar ?? "") else {
            throw Problem("That is not a browser's push subscription. Reload the page, and try again.")
        }
        // Apple refuses a contact on localhost.
        let contact = site.hasPrefix("https://") && !site.contains("//localhost") ? site : "mailto:outlay@example.com"
        try secrets.keep(
            ["endpoint": subscription["endpoint"], "keys": subscription["keys"], "contact": JSON(contact)],
            under: Self.name(for: device))
        try ledger.devices.setTakesPush(true, for: device)
        try ledger.write { try ledger.jobs.schedule(.push, subject: "\(device.id) \(Self.greeting)") }
    }

    package func unsubscribe(_ device: Device, in ledger: Ledger) throws {
        try secrets.keep(nil, under: Self.name(for: device))
        try ledger.devices.setTakesPush(false, for: device)
    }

    static func run(_ job: Job, in pool: LedgerPool, network: Network) throws {
        let subject = job.subject.split(separator: " ", maxSplits: 1).map(String.init)
        let push = try pool.read(WebPush.init)
        let device = try pool.read { try $0.devices.all().first { String($0.id) == subject[0] && $0.takesPush } }
        if let device, let news = try pool.read({ try news(subject[1], in: $0) }) {
            let isStillSubscribed = try push.send(news, to: device, at: pool.surroundings.now(), over: network)
            if !isStillSubscribed { try pool.write { try push.unsubscribe(device, in: $0) } }
        }
        try pool.write { try $0.jobs.finish(job) }
    }

    /// Nil once it no longer holds.
    private static func news(_ key: String, in ledger: Ledger) throws -> JSON? {
        func news(_ text: String, page: String) -> JSON { ["text": JSON(text), "page": JSON(page), "tag": JSON(key)] }
        switch key {
        case greeting: return news("Reminders will arrive like this", page: "/")
        case Reminder.inboxKey:
            let count = try ledger.inbox.count()
            return count == 0 ? nil : news(ledger.words.waiting(count), page: "/inbox")
        default: return try ledger.reminders.reminder(key).map { news(ledger.words.text(of: $0), page: "/plan") }
        }
    }

    /// - Returns: Whether the subscription still holds.
    private func send(_ news: JSON, to device: Device, at now: Date, over network: Network) throws -> Bool {
        let subscription = try secrets.json(under: Self.name(for: device))
        guard let endpoint = subscription["endpoint"].scalar else { return false }
        let origin = endpoint.split(separator: "/", omittingEmptySubsequences: false).prefix(3).joined(separator: "/")
        let claims: JSON = [
            "aud": JSON(origin), "exp": JSON(Int(now.timeIntervalSince1970) + 12 * 3600),
            "sub": subscription["contact"],
        ]
        let token = try key().webToken(header: #"{"typ":"JWT","alg":"ES256"}"#, claims: claims.text)
        let headers = [
            "TTL": "86400", "Content-Encoding": "aes128gcm", "Content-Type": "application/octet-stream",
            "Authorization": "vapid t=\(token), k=\(try publicKey())",
        ]
        let reply = try network.send(
            endpoint, headers: headers, bytes: Self.encrypt(Array(news.text.utf8), for: subscription["keys"]))
        if reply.status == 404 || reply.status == 410 { return false }
        try reply.check()
        return true
    }

    private func key() throws -> PrivateKey {
        if try secrets.json(under: Self.keyName) == .null {
            try secrets.keep(JSON(PrivateKey().pem()), under: Self.keyName)
        }
        return try PrivateKey(pem: secrets.json(under: Self.keyName).scalar ?? "")
    }

    private static func name(for device: Device) -> String { "push-\(device.key)" }

    /// One record of RFC 8291.
    private static func encrypt(_ text: [UInt8], for keys: JSON) throws -> [UInt8] {
        let browser = [UInt8](base64URL: keys["p256dh"].scalar ?? "") ?? []
        let auth = [UInt8](base64URL: keys["auth"].scalar ?? "") ?? []
        let own = try PrivateKey()
        let point = try own.publicPoint()
        let material = try Cipher.derive(
            32, from: own.sharedSecret(with: browser), salt: auth, info: Array("WebPush: info\0".utf8) + browser + point
        )
        let salt = (0..<16).map { _ in UInt8.random(in: .min ... .max) }
        let key = try Cipher.derive(16, from: material, salt: salt, info: Array("Content-Encoding: aes128gcm\0".utf8))
        let nonce = try Cipher.derive(12, from: material, salt: salt, info: Array("Content-Encoding: nonce\0".utf8))
        let recordSize: [UInt8] = [0, 0, 16, 0]
        return try salt + recordSize + [UInt8(point.count)] + point + Cipher.seal(text + [2], key: key, nonce: nonce)
    }
}
