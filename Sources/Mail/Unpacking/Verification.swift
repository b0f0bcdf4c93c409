import Core

/// What the user's provider found when it checked where a mail came from.
package struct Verification {
    /// The words of each clause, such as `dkim=pass header.d=bank.example`.
    private let clauses: [[String]]

    /// - Parameter results: The Authentication-Results headers, from the top. The provider's stands above any that
    ///   the sender wrote.
    package init(results: [String]) {
        let headers = results.map {
            Self.bare($0).split(separator: ";").map { $0.oneLine.split(separator: " ").map(String.init) }
        }
        func server(_ header: [[String]]) -> String { header.first?.first ?? "" }
        guard let top = headers.first, server(top).hasSuffix(".icloud.com") else {
            clauses = headers.first ?? []
            return
        }
        // iCloud writes one for each check, under a name of its own.
        clauses = ["dmarc.icloud.com", "dkim-verifier.icloud.com"].flatMap { name in
            headers.first { server($0) == name } ?? []
        }
    }

    /// SPF does not count: it covers only the envelope.
    package func vouches(for domain: String) -> Bool {
        clauses.contains { words in
            switch words.first {
            case "dmarc=pass": words.contains("header.from=\(domain)")
            case "dkim=pass":
                Self.signer(in: words).map { $0.contains(".") && ".\(domain)".hasSuffix(".\($0)") } ?? false
            default: false
            }
        }
    }

    private static func signer(in words: [String]) -> String? {
        let named = words.first { $0.hasPrefix("header.d=") } ?? words.first { $0.hasPrefix("header.i=") }
        return named?.split { $0 == "=" || $0 == "@" }.last.map(String.init)
    }

    /// Without comments and quoted text, which can hold whatever the sender likes.
    private static func bare(_ header: String) -> String {
        var depth = 0
        var isQuoted = false
        var isEscaped = false
        return header.lowercased().filter { letter in
            let wasOutside = depth == 0 && !isQuoted
            switch letter {
            case _ where isEscaped: isEscaped = false
            case "\\": isEscaped = true
            case "\"" where depth == 0: isQuoted.toggle()
            case "(" where !isQuoted: depth += 1
            case ")" where !isQuoted: depth = max(0, depth - 1)
            default: return wasOutside
            }
            return false
        }
    }
}
