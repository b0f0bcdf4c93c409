import CMicroHTTPD
import Foundation

let libmicrohttpd = load_microhttpd()

/// libmicrohttpd with a thread for each connection, so that a handler may block.
package final class Server {
    package struct Options: Sendable {
        /// 0 takes any free port.
        package var port: Int
        package var listensBeyondLoopback = false
        /// The certificate chain and its key, in PEM.
        package var tls: (certificate: String, key: String)?
        package var idleSeconds: UInt32 = 30
        package var maximumConnections: UInt32 = 256

        package init(port: Int) { self.port = port }
    }

    package enum StartError: Error, Equatable {
        case portTaken, portForbidden, badCertificate
        case other(String)
    }

    /// What the server asks of the application.
    package protocol Application: Sendable {
        /// The most bytes that this request's body may have, judged from its headers.
        func bodyLimit(for request: Request) -> Int
        func respond(to request: Request) -> Response
    }

    package let port: Int
    private let daemon: OpaquePointer
    private let context: Unmanaged<Context>
    private let pemTexts: [UnsafeMutablePointer<CChar>?]

    package init(options: Options, application: any Application) throws(StartError) {
        let (socket, port) = try Self.listen(options)
        self.port = port
        context = Unmanaged.passRetained(
            Context(application: application, crowd: Crowd(limit: Int(options.maximumConnections))))
        pemTexts = options.tls.map { [strdup($0.certificate), strdup($0.key)] } ?? []

        let completed: MHD_RequestCompletedCallback = { _, _, state, _ in
            if let exchange = state?.pointee { Unmanaged<Exchange>.fromOpaque(exchange).release() }
            state?.pointee = nil
        }
        let started = start_daemon(
            socket, options.idleSeconds, options.maximumConnections, pemTexts.first ?? nil, pemTexts.last ?? nil,
            handleAccess, context.toOpaque(), completed, noteConnection)
        guard let started else { throw options.tls == nil ? .other("libmicrohttpd did not start") : .badCertificate }
        daemon = started
    }

    /// Stops listening, and waits for the handlers that are running.
    package func stop() {
        libmicrohttpd.MHD_stop_daemon(daemon)
        context.release()
        for text in pemTexts { free(text) }
    }

    /// Opens the socket here, since libmicrohttpd does not say why it could not.
    private static func listen(_ options: Options) throws(StartError) -> (socket: Int32, port: Int) {
        #if os(Linux)
            let descriptor = socket(AF_INET, Int32(SOCK_STREAM.rawValue), 0)
        #else
            let descriptor = socket(AF_INET, SOCK_STREAM, 0)
        #endif
        var isOn: Int32 = 1
        setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &isOn, socklen_t(MemoryLayout<Int32>.size))
        _ = fcntl(descriptor, F_SETFD, FD_CLOEXEC)
        var address = sockaddr_in()
        address.sin_family = sa_family_t(AF_INET)
        address.sin_port = UInt16(options.port).bigEndian
        address.sin_addr.s_addr = inet_addr(options.listensBeyondLoopback ? "0.0.0.0" : "127.0.0.1")
        var size = socklen_t(MemoryLayout<sockaddr_in>.size)
        let isListening = withUnsafeMutablePointer(to: &address) { pointer in
            pointer.withMemoryRebound(to: sockaddr.self, capacity: 1) {
                bind(descriptor, $0, size) == 0 && CMicroHTTPD.listen(descriptor, 512) == 0
                    && getsockname(descriptor, $0, &size) == 0
            }
        }
        guard isListening else {
            let cause = errno
            close(descriptor)
            throw if cause == EADDRINUSE {
                .portTaken
            } else if cause == EACCES {
                .portForbidden
            } else {
                .other(String(cString: strerror(cause)))
            }
        }
        return (descriptor, Int(UInt16(bigEndian: address.sin_port)))
    }
}
