import Core
import Store
import Web

extension Command {
    static let pair = Command(
        name: "pair", summary: "Print a one-time link, QR code and code that sign a device in",
        usage: ["pair [--url ADDRESS]"],
        options: [Option("url", "ADDRESS", "Where the device will reach the server (else where it last ran)")]
    ) { invocation in
        try invocation.expect()
        let ledger = try invocation.openLedger()
        let address =
            try invocation["url"].map(Setting.url.validated) ?? ledger.config.address ?? "http://127.0.0.1:\(usualPort)"
        try invocation.invite(to: address, in: ledger, withPicture: true)
    }
}

extension Invocation {
    /// Makes a pairing code, and prints the ways to use it.
    ///
    /// - Parameter port: Given by a server that has just started.
    func invite(to address: String, in ledger: Ledger, withPicture: Bool, port: Int? = nil) throws {
        let opening = port.map { "Outlay is serving \(ledger.folder.path) on port \($0). Ctrl-C stops it." }
        let code = try ledger.pairing.createCode()
        let link = code.link(at: address)
        let parts = [
            opening, "Open this link to sign in. It works once, for \(PairingCode.minutesValid) minutes:", "  \(link)",
            withPicture ? picture(of: link) : nil,
            "In an installed app, type the code \(code.text). `outlay pair` makes another.",
        ]
        say(
            parts.compactMap(\.self).joined(separator: "\n\n"),
            json: [
                "url": JSON(link), "code": JSON(code.text), "address": JSON(address), "port": JSON(port),
                "data": JSON(ledger.folder.path), "expires_in": JSON(PairingCode.minutesValid * 60),
            ])
    }

    /// Two rows of squares to a line. The light squares are drawn, which suits a dark terminal; colour makes it suit any.
    private func picture(of link: String) -> String? {
        guard let rows = QRCode(link, margin: 2)?.rows else { return nil }
        return stride(from: 0, to: rows.count, by: 2).map { y in
            let line = rows[y].indices.map { x in
                let isLowerDark = y + 1 < rows.count && rows[y + 1][x]
                if rows[y][x] { return isLowerDark ? " " : "▄" }
                return isLowerDark ? "▀" : "█"
            }.joined()
            return usesColour ? "  \u{1B}[97;40m\(line)\u{1B}[0m" : "  \(line)"
        }.joined(separator: "\n")
    }
}
