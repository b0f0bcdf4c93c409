import Foundation
import Synchronization

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

/// Gathers the replies of one session, each up to a limit. On Linux a task cannot have a delegate of its own.
final class Receiver: NSObject, URLSessionDataDelegate, Sendable {
    private struct Transfer {
        let ended = DispatchSemaphore(value: 0)
        var body = Data()
        var error: (any Error)?
    }

    private static let maximumBytes = 8 << 20

    private let transfers = Mutex<[Int: Transfer]>([:])

    /// Starts the task, and waits for the whole of its reply.
    func body(of task: URLSessionTask, within seconds: TimeInterval, from host: String) throws -> Data {
        let started = Transfer()
        transfers.withLock { $0[task.taskIdentifier] = started }
        task.resume()
        let isInTime = started.ended.wait(timeout: .now() + seconds) == .success
        if !isInTime { task.cancel() }
        let transfer = transfers.withLock { $0.removeValue(forKey: task.taskIdentifier) }
        guard isInTime, (transfer?.error as? URLError)?.code != .timedOut else {
            throw ServiceFailure("\(host) did not answer in time.")
        }
        guard let transfer, transfer.error == nil else {
            throw ServiceFailure("\(host) could not be reached, or broke off its reply.")
        }
        return transfer.body
    }

    func urlSession(_ session: URLSession, dataTask: URLSessionDataTask, didReceive data: Data) {
        let size = transfers.withLock { transfers in
            transfers[dataTask.taskIdentifier]?.body.append(data)
            return transfers[dataTask.taskIdentifier]?.body.count ?? 0
        }
        if size > Self.maximumBytes { dataTask.cancel() }
    }

    func urlSession(_ session: URLSession, task: URLSessionTask, didCompleteWithError error: (any Error)?) {
        transfers.withLock { transfers in
            transfers[task.taskIdentifier]?.error = error
            transfers[task.taskIdentifier]?.ended.signal()
        }
    }

    func urlSession(
        _ session: URLSession, task: URLSessionTask, willPerformHTTPRedirection response: HTTPURLResponse,
        newRequest: URLRequest,
        completionHandler: @escaping @Sendable (URLRequest?) -> Void
    ) {
        completionHandler(nil)
    }
}
