import Core
import Foundation
import HTTP
import Services
import Synchronization

@testable import Safekeeping
@testable import Store

/// An outside service, played by a real server on loopback.
final class ServiceDouble {
    private final class Handler: Server.Application {
        let requests = Mutex<[Request]>([])
        let answer: Mutex<@Sendable (Request) -> Response>

        init(_ answer: @escaping @Sendable (Request) -> Response) { self.answer = Mutex(answer) }

        func bodyLimit(for request: Request) -> Int { 1 << 20 }

        func respond(to request: Request) -> Response {
            requests.withLock { $0.append(request) }
            return answer.withLock { $0 }(request)
        }
    }

    private let handler: Handler
    private let server: Server

    init(_ answer: @escaping @Sendable (Request) -> Response) throws {
        handler = Handler(answer)
        server = try Server(options: Server.Options(port: 0), application: handler)
    }

    deinit { server.stop() }

    var address: String { "http://127.0.0.1:\(server.port)" }
    var requests: [Request] { handler.requests.withLock { $0 } }

    func answer(_ answer: @escaping @Sendable (Request) -> Response) { handler.answer.withLock { $0 = answer } }

    /// Stays silent for longer than an impatient runner waits.
    @Sendable
    static func hang(_ request: Request) -> Response {
        Thread.sleep(forTimeInterval: 1)
        return Response(status: 500)
    }
}

func reply(_ body: String, status: Int = 200) -> Response {
    Response(status: status, type: "application/json", body: body.utf8)
}

extension Sandbox {
    @discardableResult
    func runJobs(timeLimit: TimeInterval = 10) throws -> JobRunner.Tally {
        let pool = try LedgerPool(folder: folder, surroundings: surroundings)
        return try JobRunner(pool: pool, network: Network(variables: surroundings.variables, timeLimit: timeLimit))
            .runDue()
    }

    /// Whether the text is anywhere in the ledger's files.
    func stores(_ text: String) throws -> Bool {
        try FileManager.default.contentsOfDirectory(atPath: folder.path).filter { $0.hasPrefix("ledger") }.contains {
            FileManager.default.contents(atPath: "\(folder.path)/\($0)")?.range(of: Data(text.utf8)) != nil
        }
    }
}
