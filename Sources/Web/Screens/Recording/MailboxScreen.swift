import Core
import HTML
import HTTP
import Services
import Wording

/// Connects a mailbox, and tries the login at once.
enum MailboxScreen {
    private static let address = "\(CaptureScreen.address)/mail"

    static let routes = [
        Route(.post, address, access: .long) { visit in
            try visit.callService { network in
                let login = try MailLogin(
                    address: visit.form["address"] ?? "", password: visit.form["password"] ?? "",
                    server: visit.form["server"] ?? "", folder: visit.form["folder"] ?? "")
                return .redirect(
                    to: SourceScreen.address(of: try Mailbox(visit.ledger, network: network).connect(login)))
            } again: {
                try page(visit, problem: $0)
            }
        }
    ]

    static func page(_ visit: Visit, problem: Problem?) throws -> Response {
        let plain = Attribute.all(.set("autocapitalize", "off"), .set("spellcheck", "false"))
        return try CaptureScreen.page(.mail, visit, problem: problem) {
            try SourcesScreen.rows(of: [.mail], visit)
            p(.class("aside")) {
                tr(
                    "Outlay reads banks' alerts and shops' receipts. It never marks, moves or deletes a mail, and keeps nothing of the rest."
                )
            }
            form(.class("stack"), .post(to: address), .flag("data-once", problem != nil)) {
                textField(
                    tr("Mail address"), name: "address", value: visit.form["address"],
                    .all(plain, .set("inputmode", "email"), .flag("required")))
                textField(
                    tr("App password"), name: "password", value: nil,
                    hint:
                        tr(
                            "Make one in your provider's security settings. It opens all your mail, so a mailbox just for receipts is safest."
                        ),
                    .all(.type("password"), .flag("required")))
                details(.class("more-options"), .flag("open", problem != nil), .set("data-key", "server")) {
                    summary(.class("link")) { tr("Another server or folder") }
                    div(.class("pair")) {
                        textField(
                            tr("IMAP server"), name: "server", value: visit.form["server"],
                            .all(plain, .placeholder(tr("The usual one"))))
                        textField(
                            tr("Folder"), name: "folder", value: visit.form["folder"],
                            .all(plain, .placeholder("INBOX")))
                    }
                }
                button(.class("button")) { tr("Connect") }
            }
        }
    }
}
