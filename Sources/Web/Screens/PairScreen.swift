import Core
import HTML
import HTTP
import Store
import Wording

/// Signs a browser in with a one-time code, from a link or typed.
enum PairScreen {
    static let routes = [
        Route(.get, "/pair", scope: nil, access: .write) { visit in
            if visit.device != nil { return .redirect(to: "/") }
            return try visit.query["code"].map { try pair(visit, code: $0) }
                ?? page(problem: nil, typed: "", status: 200)
        },
        Route(.post, "/pair", scope: nil) { try pair($0, code: $0.form["code"] ?? "") },
    ]

    static func page(problem: Problem?, typed: String, status: Int) -> Response {
        Page.plain(title: tr("Pair this device"), status: status) {
            img(.set("src", StaticFiles.address("logo.svg")), .set("alt", ""), .set("width", 64), .set("height", 64))
            h1 { tr("Pair this device") }
            p(.class("muted")) {
                tr("Get a code from Settings → Devices on a device that is paired, or by running ")
                code { "outlay pair" }
                "."
            }
            form(.class("stack"), .post(to: "/pair")) {
                input(
                    .class("code"), .name("code"), .value(typed), .label(tr("Code")), .placeholder("XXXX-XXXX"),
                    .flag("required"),
                    .set("autocomplete", "one-time-code"), .set("autocapitalize", "characters"),
                    .set("spellcheck", "false"))
                problemLine(problem)
                button(.class("button")) { tr("Pair") }
            }
        }
    }

    private static func pair(_ visit: Visit, code: String) throws -> Response {
        do {
            let name = deviceName(userAgent: visit.request.headers["user-agent"] ?? "")
            let secret = try visit.ledger.pairing.pair(code: code, deviceName: name)
            return Response.redirect(to: "/").with("Set-Cookie", visit.gate.cookie(holding: secret, for: visit.ledger))
        } catch let problem as Problem {
            return page(problem: problem, typed: code, status: problem.reason == .invalid ? 401 : problem.status)
        }
    }

    private static func deviceName(userAgent: String) -> String {
        let names: KeyValuePairs = [
            "iPhone": "iPhone", "iPad": "iPad", "Android": tr("Android phone"), "Macintosh": "Mac",
            "Windows": tr("Windows PC"),
            "CrOS": "Chromebook", "Linux": tr("Linux computer"),
        ]
        return names.first { userAgent.contains($0.key) }?.value ?? tr("Browser")
    }
}
