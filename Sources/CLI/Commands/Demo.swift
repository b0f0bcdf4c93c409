import Core
import Foundation
import Safekeeping
import Store

extension Command {
    static let demo = Command(
        name: "demo", summary: "Serve a year of invented spending, to look around", usage: ["demo [--port N] [--lan]"],
        options: serverOptions + [Option("entries", "N", "Invent about this many entries, over twenty years")],
        details: "It uses a scratch folder, removed when it stops, and never touches your own ledger."
    ) { invocation in
        try invocation.expect()
        let count = try invocation.number("entries", in: 1...2_000_000)
        let scratch = FileManager.default.temporaryDirectory.appending(path: "outlay-demo-\(Entry.newID().prefix(8))")
        defer { try? FileManager.default.removeItem(at: scratch) }
        let folder = DataFolder(path: scratch.path)
        try DemoHistory.fill(Ledger(folder: folder, surroundings: invocation.surroundings), upTo: count)
        try invocation.serve(folder, usualPort: usualPort + 1)
    }
}
