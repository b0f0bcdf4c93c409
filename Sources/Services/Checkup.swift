import Core
import Foundation
import Safekeeping
import Store
import Wording

/// What works on this machine and what does not, a line for each thing.
package struct Checkup {
    package enum State: String, Sendable {
        case works, broken
        /// Not set up or not installed, which is no fault.
        case off
    }

    package struct Line: Sendable {
        /// The same in every language.
        package let key: String
        package let title: String
        package let state: State
        package let detail: String

        /// The same line, unless there is an error to tell in its place.
        fileprivate func broken(by error: String?) -> Line {
            error.map { Line(key: key, title: title, state: .broken, detail: $0) } ?? self
        }

        package var json: JSON {
            ["key": JSON(key), "title": JSON(title), "state": JSON(state.rawValue), "detail": JSON(detail)]
        }
    }

    private let ledger: Ledger

    package init(_ ledger: Ledger) { self.ledger = ledger }

    /// - Parameter address: Where a browser has just reached the server. Without it, the last known address is tried.
    package func lines(reachedAt address: String? = nil) throws -> [Line] {
        let known = address ?? ledger.config.address
        let server =
            address.map { Line(key: "address", title: tr("Address"), state: .works, detail: $0) } ?? call(known)
        return try [server, https(at: known)] + sources() + [backups(), copies()] + otherJobs() + programs()
    }

    private func call(_ address: String?) -> Line {
        func line(_ state: State, _ detail: String) -> Line {
            Line(key: "address", title: tr("Address"), state: state, detail: detail)
        }
        guard let address else { return line(.off, tr("Not served yet. Run `outlay serve`.")) }
        do {
            _ = try Network(variables: ledger.surroundings.variables, timeLimit: 5).send(address + "/pair")
            return line(.works, address)
        } catch let failure as ServiceFailure where failure.isByChoice {
            return line(.off, "\(failure)")
        } catch {
            return line(.broken, tr("\("\(error)") Is `outlay serve` running at \(address)?"))
        }
    }

    private func https(at address: String?) -> Line {
        let isOn = address?.hasPrefix("https:") == true
        let detail = isOn ? tr("On") : tr("A phone needs it to work offline, and for places and reminders.")
        return Line(key: "https", title: "HTTPS", state: isOn ? .works : .off, detail: detail)
    }

    private func sources() throws -> [Line] {
        let all = try ledger.words.deliverers()
        guard !all.isEmpty else {
            return [
                Line(
                    key: "source", title: tr("Sources"), state: .off,
                    detail: tr("No phone, mailbox or bank is connected."))
            ]
        }
        return all.map { source in
            Line(
                key: "source", title: source.name, state: source.deliveredAt == nil ? .off : .works,
                detail: ledger.words.delivery(at: source.deliveredAt)
            ).broken(by: source.error)
        }
    }

    private func backups() throws -> Line {
        let state: State = ledger.backups.latest == nil ? .off : .works
        let line = Line(key: "backups", title: tr("Backups"), state: state, detail: ledger.words.lastBackup)
        return try line.broken(by: ledger.jobs.errors(of: [.backup]).first)
    }

    private func copies() throws -> Line {
        let place = ledger.settings[.backupTo]
        let state: State = !place.isEmpty && ledger.folder.backupStatus.copiedTo == place ? .works : .off
        let detail = place.isEmpty ? tr("Backups stay on this machine, and would be lost with it.") : place
        let line = Line(key: "copies", title: tr("Copies of backups"), state: state, detail: detail)
        return try line.broken(by: ledger.jobs.errors(of: [.copy]).first)
    }

    private func otherJobs() throws -> [Line] {
        let told: [Job.Kind] = [.backup, .copy, .mail, .feed, .relay]
        return try ledger.jobs.errors(of: Job.Kind.allCases.filter { !told.contains($0) }).map {
            Line(
                key: "job", title: tr("Background work"), state: $0.contains(ServiceFailure.offline) ? .off : .broken,
                detail: $0)
        }
    }

    private func programs() -> [Line] {
        func line(_ name: String, _ title: String, package: String? = nil, isThere: Bool? = nil) -> Line {
            let isThere = isThere ?? (Subprocess.path(of: name, variables: ledger.surroundings.variables) != nil)
            return Line(
                key: name, title: title, state: isThere ? .works : .off,
                detail: isThere ? name : tr("Install \(package ?? name) on the server."))
        }
        let reads = ReceiptReader(for: ledger).isOn
        return [
            line("pdftotext", tr("PDFs"), package: "poppler-utils"),
            line("qpdf", tr("Locked PDFs")),
            line("vips", tr("Photos"), package: "libvips-tools"),
            Line(
                key: "reader", title: tr("Reading receipts"), state: reads ? .works : .off,
                detail: reads ? tr("On") : tr("It is offered with your first photo of a receipt.")),
            line("freexl", tr("Old Excel files"), package: "libfreexl1", isThere: OldWorkbook.canBeRead),
            line("rclone", tr("Copies to a cloud")),
            line("age", tr("Encrypted backups")),
        ]
    }
}
