import Foundation
import Synchronization

/// One line on a terminal that says how long work is going. It appears after a second, and leaves no trace.
final class ProgressLine: Sendable {
    private struct State {
        var seconds = 0
        var percent: Int?
        var isPaused = false
    }

    private static let clearing = "\r\u{1B}[K"

    private let state = Mutex(State())
    private let doing: String
    private let write: @Sendable (String) -> Void

    init(doing: String, write: @escaping @Sendable (String) -> Void) {
        self.doing = doing
        self.write = write
        tickSoon()
    }

    func show(percent: Int) { state.withLock { $0.percent = percent } }

    /// Takes the line away, so that something else can have the terminal.
    func hide() {
        state.withLock { state in
            if state.seconds > 0 { write(Self.clearing) }
            state = State(isPaused: true)
        }
    }

    func resume() { state.withLock { $0.isPaused = false } }

    private func tickSoon() {
        DispatchQueue.global().asyncAfter(deadline: .now() + 1) { [weak self] in
            self?.tick()
            self?.tickSoon()
        }
    }

    private func tick() {
        state.withLock { state in
            guard !state.isPaused else { return }
            state.seconds += 1
            let extent = state.percent.map { "\($0)%" } ?? "\(state.seconds) s"
            write("\(Self.clearing)\(doing)… \(extent) (Ctrl-C stops it safely)")
        }
    }
}

extension Console {
    /// The same console, with a progress line that gives way to anything else that is said or asked.
    func showingProgress(of doing: String) -> Console {
        guard showsErrors else { return self }
        let line = ProgressLine(doing: doing, write: writeError)
        var console = self
        console.progress = line
        console.writeWhole = { text in
            if isTerminal { line.hide() }
            try writeWhole(text)
        }
        console.writeError = { text in
            line.hide()
            writeError(text)
        }
        if let askUnseen {
            console.askUnseen = { prompt in
                line.hide()
                defer { line.resume() }
                return askUnseen(prompt)
            }
        }
        return console
    }
}
