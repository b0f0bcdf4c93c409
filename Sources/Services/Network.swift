import CCurl
import Core
import Foundation

/// Why a service could not be used this time.
struct ServiceFailure: Error, CustomStringConvertible {
    let description: String
    /// How long the service asked to be left alone.
    var retryAfter: TimeInterval?

    /// Whether it was only that the user has Outlay stay offline.
    var isByChoice: Bool

    init(_ description: String, retryAfter: TimeInterval? = nil, isByChoice: Bool = false) {
        self.isByChoice = isByChoice
        self.description = description
        self.retryAfter = retryAfter
    }
}

/// The one way out to other hosts. Calls block, so they belong in jobs.
package final class Network: Sendable {
    struct Reply {
        let host: String
        let status: Int
        let body: Data
        let retryAfter: TimeInterval?
        let location: String?

        /// The body of a good reply; anything else is a failure.
        func json() throws -> JSON {
            guard status == 200 else {
                throw ServiceFailure("\(host) answered with status \(status).", retryAfter: retryAfter)
            }
            guard let json = try? JSON(parsing: body) else { throw nonsense }
            return json
        }

        var nonsense: ServiceFailure { ServiceFailure("\(host) sent a reply that could not be read.") }
    }

    let isOffline: Bool
    private let seconds: TimeInterval

    /// With `OUTLAY_OFFLINE=1`, only loopback is called.
    package init(variables: [String: String], timeLimit seconds: TimeInterval = 60) {
        isOffline = !["", "0"].contains(variables["OUTLAY_OFFLINE"] ?? "")
        self.seconds = seconds
    }

    /// Whether a host may be called at all.
    func allows(host: String) -> Bool {
        let parts = host.split(separator: ".", omittingEmptySubsequences: false)
        let isAddress = parts.count == 4 && parts.allSatisfy(\.isDigits)
        let isLoopback = host == "localhost" || host == "::1" || (isAddress && parts[0] == "127")
        return !isOffline || isLoopback
    }

    /// A GET, or a POST if there is a body. Redirects are not followed, since headers may hold a key.
    func send(_ address: String, headers: [String: String] = [:], body: JSON? = nil) throws -> Reply {
        guard let url = URL(string: address), let host = url.host() else {
            throw ServiceFailure("The service's address is not valid.")
        }
        guard allows(host: host) else {
            throw ServiceFailure("OUTLAY_OFFLINE is set, so \(host) was not called.", isByChoice: true)
        }
        guard Self.isCurlReady, let curl = curl_easy_init() else { throw ServiceFailure("libcurl did not start.") }
        defer { curl_easy_cleanup(curl) }
        var lines = headers.map { "\($0): \($1.oneLine)" }
        if let body {
            lines += ["Content-Type: application/json", "Expect:"]
            set_text(curl, CURLOPT_COPYPOSTFIELDS, body.text)
        }
        let list = lines.reduce(nil) { curl_slist_append($0, $1) }
        defer { curl_slist_free_all(list) }
        set_headers(curl, list)
        set_text(curl, CURLOPT_URL, url.absoluteString)
        set_text(curl, CURLOPT_PROTOCOLS_STR, "http,https")
        set_text(curl, CURLOPT_USERAGENT, "Outlay/\(outlayVersion) (self-hosted expense tracker)")
        set_text(curl, CURLOPT_ACCEPT_ENCODING, "")
        set_number(curl, CURLOPT_TIMEOUT_MS, Int(seconds * 1000))
        set_number(curl, CURLOPT_NOSIGNAL, 1)
        // A proxy from the environment would be another host.
        if isOffline { set_text(curl, CURLOPT_PROXY, "") }

        var received = Data()
        let outcome = withUnsafeMutablePointer(to: &received) { received in
            set_receiver(curl, Self.receive, received)
            return curl_easy_perform(curl)
        }
        guard outcome != CURLE_OPERATION_TIMEDOUT else { throw ServiceFailure("\(host) did not answer in time.") }
        guard outcome == CURLE_OK else { throw ServiceFailure("\(host) could not be reached, or broke off its reply.") }
        func header(_ name: String) -> String? { header_of(curl, name).map { String(cString: $0) } }
        let wait = header("Retry-After").flatMap { Int($0) }.map { TimeInterval(max(0, min($0, 86400))) }
        return Reply(
            host: host, status: status_of(curl), body: received, retryAfter: wait, location: header("Location"))
    }

    private static let isCurlReady = curl_global_init(Int(CURL_GLOBAL_SSL)) == CURLE_OK

    /// Taking less than it is given ends the transfer.
    private static var receive: curl_write_callback {
        { bytes, _, count, context in
            let maximumBytes = 8 << 20
            guard let bytes, let received = context?.assumingMemoryBound(to: Data.self),
                received.pointee.count + count <= maximumBytes
            else { return 0 }
            received.pointee.append(Data(bytes: bytes, count: count))
            return count
        }
    }
}
