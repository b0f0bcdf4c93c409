import CCurl
import Core
import Foundation

/// The one way out to other hosts. Calls block, so they belong in jobs.
package final class Network: Sendable {
    struct Reply {
        let host: String
        let status: Int
        let body: Data
        let retryAfter: TimeInterval?
        let location: String?

        func check() throws {
            guard (200..<300).contains(status) else {
                throw ServiceFailure("\(host) answered with status \(status).", retryAfter: retryAfter)
            }
        }

        /// The body of a good reply; anything else is a failure.
        func json() throws -> JSON {
            try check()
            guard let json = try? JSON(parsing: body) else { throw nonsense }
            return json
        }

        var nonsense: ServiceFailure { ServiceFailure("\(host) sent a reply that could not be read.") }
    }

    struct Receiver {
        var maximumBytes = 8 << 20
        /// Told how many bytes have come.
        var progress: (Int) -> Void = { _ in }
        var body = Data()
    }

    let isOffline: Bool
    let seconds: TimeInterval
    /// A file of the certificates to trust, in place of the system's.
    let authorities: String?

    /// With `OUTLAY_OFFLINE=1`, only loopback is called.
    package init(variables: [String: String], timeLimit seconds: TimeInterval = 60) {
        isOffline = !["", "0"].contains(variables["OUTLAY_OFFLINE"] ?? "")
        self.seconds = seconds
        authorities = variables["SSL_CERT_FILE"]?.nonEmpty
    }

    /// Whether a host may be called at all.
    func allows(host: String) -> Bool { !isOffline || Self.isLoopback(host) }

    /// Whether what is sent there cannot be read on the way.
    static func isPrivate(_ address: String) -> Bool {
        guard let url = URL(string: address), let host = url.host() else { return false }
        return url.scheme == "https" || (url.scheme == "http" && isLoopback(host))
    }

    private static func isLoopback(_ host: String) -> Bool {
        let parts = host.split(separator: ".", omittingEmptySubsequences: false)
        let isAddress = parts.count == 4 && parts.allSatisfy(\.isDigits)
        return host == "localhost" || host == "::1" || (isAddress && parts[0] == "127")
    }

    /// A GET, or a POST if there is a body.
    func send(_ address: String, headers: [String: String] = [:], body: JSON? = nil) throws -> Reply {
        let type = body == nil ? [:] : ["Content-Type": "application/json"]
        return try send(address, headers: headers.merging(type) { $1 }, bytes: body.map { Array($0.text.utf8) })
    }

    /// A public file, wherever its host sends for it.
    func download(_ address: String, atMost size: Int, progress: @escaping (Int) -> Void) throws -> Data {
        var address = address
        for _ in 0..<5 {
            let reply = try send(
                address, headers: [:], bytes: nil, into: Receiver(maximumBytes: max(size, 1 << 20), progress: progress))
            guard let next = reply.location.flatMap({ URL(string: $0, relativeTo: URL(string: address)) }) else {
                try reply.check()
                return reply.body
            }
            address = next.absoluteString
        }
        throw ServiceFailure("The download was sent on too often.")
    }

    /// Redirects are not followed, since headers may hold a key.
    func send(_ address: String, headers: [String: String], bytes: [UInt8]?, into receiver: Receiver = Receiver())
        throws -> Reply
    {
        let transfer = try Transfer(to: address, over: "http,https", on: self)
        defer { withExtendedLifetime(transfer) {} }
        let curl = transfer.curl
        if let bytes { set_body(curl, bytes + [0], bytes.count) }
        let lines: [String] = headers.map { "\($0): \($1.oneLine)" } + ["Expect:"]
        let list = lines.reduce(nil) { append_header($0, $1) }
        defer { free_headers(list) }
        set_headers(curl, list)
        set_text(curl, CURLOPT_USERAGENT, "Outlay/\(outlayVersion) (self-hosted expense tracker)")
        set_text(curl, CURLOPT_ACCEPT_ENCODING, "")
        var receiver = receiver
        let outcome = withUnsafeMutablePointer(to: &receiver) { received in
            set_receiver(curl, Self.receive, received)
            return perform_transfer(curl)
        }
        try transfer.check(outcome)
        func header(_ name: String) -> String? { header_of(curl, name).map { String(cString: $0) } }
        let wait = header("Retry-After").flatMap { Int($0) }.map { TimeInterval(max(0, min($0, 86400))) }
        return Reply(
            host: transfer.host, status: status_of(curl), body: receiver.body, retryAfter: wait,
            location: header("Location")
        )
    }

    /// Taking less than it is given ends the transfer.
    private static var receive: curl_write_callback {
        { bytes, _, count, context in
            guard let bytes, let receiver = context?.assumingMemoryBound(to: Receiver.self),
                receiver.pointee.body.count + count <= receiver.pointee.maximumBytes
            else { return 0 }
            receiver.pointee.body.append(Data(bytes: bytes, count: count))
            receiver.pointee.progress(receiver.pointee.body.count)
            return count
        }
    }
}
