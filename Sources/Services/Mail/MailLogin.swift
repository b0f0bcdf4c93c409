import Core
import Wording

/// What it takes to read one folder of a mailbox.
package struct MailLogin {
    let user: String
    let password: String
    /// `imaps://HOST`, or `imap://HOST:PORT` for one that starts its encryption later.
    let server: String
    let folder: String

    /// The big providers' servers, each with the domains of its addresses.
    private static let servers: [String: [String]] = [
        "imap.gmail.com": ["gmail.com", "googlemail.com"],
        "imap.mail.me.com": ["icloud.com", "me.com", "mac.com"],
        "imap.fastmail.com": ["fastmail.com", "fastmail.fm"],
        "imap.mail.yahoo.com": ["yahoo.com", "yahoo.co.uk", "yahoo.de", "yahoo.fr", "ymail.com"],
        "imap.aol.com": ["aol.com"],
        "imap.gmx.net": ["gmx.de", "gmx.net", "gmx.at", "gmx.ch"],
        "imap.web.de": ["web.de"],
        "posteo.de": ["posteo.de", "posteo.net"],
        "imap.mailbox.org": ["mailbox.org"],
    ]

    /// - Parameter server: A host, perhaps with a port. It may be empty for a provider that Outlay knows.
    package init(address: String, password: String, server: String, folder: String) throws {
        user = address.oneLine
        self.password = password.trimmed
        self.folder = folder.oneLine.nonEmpty ?? "INBOX"
        guard !user.isEmpty, !self.password.isEmpty else {
            throw Problem("Give the mail address and its app password.")
        }
        let host = try server.trimmed.nonEmpty ?? Self.usualServer(for: user)
        guard host.isASCIIWord(allowing: ".-:") else {
            throw Problem("\(host.quoted) is not a server's name. Write it like imap.example.com, or with :PORT.")
        }
        self.server = (host.hasSuffix(":143") || host.hasSuffix(":1143") ? "imap://" : "imaps://") + host
    }

    private static func usualServer(for address: String) throws -> String {
        let domain = address.lowercased().split(separator: "@").last.map(String.init) ?? ""
        if let known = servers.first(where: { $0.value.contains(domain) }) { return known.key }
        guard ["outlook.", "hotmail.", "live.", "msn."].contains(where: domain.hasPrefix) else {
            throw Problem("Outlay does not know the IMAP server for \(domain.quoted). Give its name too.")
        }
        throw Problem("Outlook lets no program in with a password. Have it forward your alerts to another mailbox.")
    }
}

extension MailLogin {
    init(stored json: JSON) {
        user = json["user"].scalar ?? ""
        password = json["password"].scalar ?? ""
        server = json["server"].scalar ?? ""
        folder = json["folder"].scalar ?? ""
    }

    var stored: JSON {
        ["user": JSON(user), "password": JSON(password), "server": JSON(server), "folder": JSON(folder)]
    }
}
