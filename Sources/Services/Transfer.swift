import CCurl
import Core
import Foundation
import Safekeeping

/// One libcurl handle, set up as every call to another host must be.
final class Transfer {
    let curl: UnsafeMutableRawPointer
    let host: String

    private static let isCurlReady = start_curl() != 0

    /// - Parameter protocols: As libcurl names them, with commas.
    init(to address: String, over protocols: String, on network: Network) throws {
        guard let url = URL(string: address), let host = url.host() else {
            throw ServiceFailure("The service's address is not valid.")
        }
        guard network.allows(host: host) else {
            throw ServiceFailure("\(ServiceFailure.offline), so \(host) was not called.", isByChoice: true)
        }
        guard Self.isCurlReady, let curl = new_transfer() else {
            throw ServiceFailure("libcurl is missing or did not start. Install libcurl4.")
        }
        self.curl = curl
        self.host = host
        set_text(curl, CURLOPT_URL, url.absoluteString)
        set_text(curl, CURLOPT_PROTOCOLS_STR, protocols)
        set_number(curl, CURLOPT_TIMEOUT_MS, Int(network.seconds * 1000))
        set_number(curl, CURLOPT_NOSIGNAL, 1)
        if let authorities = network.authorities { set_text(curl, CURLOPT_CAINFO, authorities) }
        // A proxy from the environment would be another host.
        if network.isOffline { set_text(curl, CURLOPT_PROXY, "") }
    }

    deinit { free_transfer(curl) }

    func check(_ outcome: CURLcode) throws {
        switch outcome {
        case CURLE_OK: return
        case CURLE_OPERATION_TIMEDOUT: throw ServiceFailure("\(host) did not answer in time.")
        case CURLE_PEER_FAILED_VERIFICATION, CURLE_SSL_CACERT_BADFILE:
            throw ServiceFailure(
                """
                \(host) has a certificate that cannot be trusted, so nothing was sent. Check the name; for a server \
                of your own, name its certificate in SSL_CERT_FILE.
                """)
        case CURLE_USE_SSL_FAILED, CURLE_SSL_CONNECT_ERROR:
            throw ServiceFailure("\(host) offers no encryption on that port, so nothing was sent. Check the port.")
        default: throw ServiceFailure("\(host) could not be reached, or broke off its reply.")
        }
    }
}
