import Core
import Foundation
import HTTP
import Safekeeping
import Services
import Store
import Web
import Wording

extension Command {
    static let usualPort = 8417

    static let serve = Command(
        name: "serve", summary: "Serve the app and the API", usage: ["serve [--port N] [--lan] [--url ADDRESS]"],
        options: serverOptions, details: "It prints a link that signs a browser in, and runs until Ctrl-C or SIGTERM."
    ) { invocation in
        try invocation.expect()
        try invocation.serve(invocation.folder, usualPort: usualPort)
    }

    static let serverOptions = [
        Option("port", "N", "The port; 0 takes any that is free"),
        Option("lan", nil, "Listen on the local network, not only on this machine"),
        Option("url", "ADDRESS", "The public address, behind a proxy"),
        Option("tls-cert", "FILE", "Serve HTTPS with this PEM certificate"),
        Option("tls-key", "FILE", "The certificate's PEM key"),
    ]
}

extension Invocation {
    /// Serves a ledger until the process is told to stop.
    func serve(_ folder: DataFolder, usualPort: Int) throws {
        var options = Server.Options(port: try number("port", in: 0...65535) ?? usualPort)
        options.listensBeyondLoopback = has("lan")
        options.tls = try certificate()
        var site = Site()
        site.usesTLS = options.tls != nil
        site.publicAddress = try self["url"].map(Setting.url.validated)?.nonEmpty

        let pool = try LedgerPool(folder: folder, surroundings: surroundings)
        let stop = StopSignal()
        let log: @Sendable (String) -> Void = { [console] in console.writeError("outlay: \($0)\n") }
        let server = try start(options, WebApp(pool: pool, site: site, log: log))
        defer {
            server.stop()
            Subprocess.endAll()
        }
        JobRunner(pool: pool, network: network).runInBackground(log: log)
        try pool.write { ledger in
            let host = (has("lan") ? localNetworkAddress() : nil) ?? "127.0.0.1"
            let own = "\(site.usesTLS ? "https" : "http")://\(host):\(server.port)"
            let address = site.publicAddress ?? ledger.settings[.url].nonEmpty ?? own
            do {
                try ledger.config.recordServing(at: address)
                try invite(to: address, in: ledger, withPicture: has("lan") || address != own, port: server.port)
            } catch let problem as Problem where problem.reason == .unavailable {
                // On a full disk no code can be stored, but the devices that are paired can still read.
                log(problem.message)
                say(
                    "Outlay is serving \(address).",
                    json: [
                        "address": JSON(address), "port": JSON(server.port), "data": JSON(folder.path), "url": .null,
                    ])
            }
        }
        stop.wait()
    }

    private func start(_ options: Server.Options, _ application: WebApp) throws -> Server {
        do {
            return try Server(options: options, application: application)
        } catch {
            let message =
                switch error {
                case .portTaken:
                    """
                    Port \(options.port) is already in use, perhaps by another Outlay. Stop that, or choose another \
                    with --port.
                    """
                case .portForbidden: "Port \(options.port) needs special rights. Choose one above 1023 with --port."
                case .badCertificate:
                    "The certificate and key cannot be used. Check that both are PEM files and belong together."
                case .other(let cause): "The server could not start: \(cause)."
                }
            throw Problem(message, reason: .unavailable)
        }
    }

    private func certificate() throws -> (certificate: String, key: String)? {
        guard has("tls-cert") || has("tls-key") else { return nil }
        func contents(_ option: String) throws -> String {
            guard let path = self[option] else { throw UsageError("--tls-cert and --tls-key go together.") }
            guard let text = try? String(contentsOfFile: path, encoding: .utf8) else {
                throw Problem("\(path) cannot be read as a PEM file. Check the path given to --\(option).")
            }
            return text
        }
        return (try contents("tls-cert"), try contents("tls-key"))
    }
}

/// Catches the signals that ask the process to end, from the moment it is made.
private struct StopSignal {
    private let received = DispatchSemaphore(value: 0)
    private var sources: [any DispatchSourceSignal] = []

    init() {
        signal(SIGPIPE, SIG_IGN)
        for number in [SIGINT, SIGTERM] {
            signal(number, SIG_IGN)
            let source = DispatchSource.makeSignalSource(signal: number, queue: .global())
            source.setEventHandler { [received] in received.signal() }
            source.resume()
            sources.append(source)
        }
    }

    func wait() { withExtendedLifetime(sources) { received.wait() } }
}
