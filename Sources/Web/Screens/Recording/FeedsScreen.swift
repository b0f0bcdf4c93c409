import Core
import HTML
import HTTP
import Services
import Store
import Wording

/// Connects a bank through SimpleFIN or Enable Banking, with the user's own account there.
enum FeedsScreen {
    static let address = "\(CaptureScreen.address)/bank"
    private static let returnAddress = "\(address)/return"

    static let routes = [
        Route(.post, "\(address)/simplefin", access: .long) { visit in
            try connect(visit) { network in
                let feed = try visit.form["feed"].map(visit.ledger.sources.source)
                return show(
                    try SimpleFIN(visit.ledger, network: network).connect(
                        token: visit.form["token"] ?? "", renewing: feed))
            }
        },
        Route(.post, "\(address)/enable-banking", access: .long) { visit in
            try connect(visit) {
                try consentPage(visit, at: EnableBanking(visit.ledger, network: $0).connect(request(visit)))
            }
        },
        Route(.post, "\(address)/renew", access: .long) { visit in
            try connect(visit) { network in
                let feed = try visit.ledger.sources.source(visit.form["feed"] ?? "")
                return try consentPage(visit, at: EnableBanking(visit.ledger, network: network).renew(feed))
            }
        },
        Route(.get, returnAddress, access: .long) { try finish($0, returnedTo: $0.query.address(returnAddress)) },
        Route(.post, returnAddress, access: .long) { try finish($0, returnedTo: $0.form["address"] ?? "") },
    ]

    static func page(_ visit: Visit, problem: Problem?) throws -> Response {
        try CaptureScreen.page(.bank, visit, problem: problem) {
            try SourcesScreen.rows(of: [.feed], visit)
            p(.class("aside")) {
                tr("A service of your choice reads your accounts, and so sees them. It cannot move money.")
            }
            service(
                tr("US and Canada"), detail: tr("SimpleFIN, about $1.50 a month"),
                isOpen: visit.request.path.hasSuffix("simplefin")
            ) {
                p(.class("aside")) {
                    tr("Connect your bank at the ")
                    a(.href("https://bridge.simplefin.org/simplefin/create")) { "SimpleFIN Bridge" }
                    tr(", and make a setup token.")
                }
                tokenForm(renewing: nil)
            }
            service(
                tr("Europe"), detail: tr("Enable Banking, free for your own accounts"),
                isOpen: visit.request.parts != nil
            ) {
                applicationForm(visit)
            }
        }
    }

    static func tokenForm(renewing feed: Source?) -> HTML {
        form(.class("stack"), .post(to: "\(address)/simplefin")) {
            hidden("feed", feed.map { String($0.id) })
            textField(tr("Setup token"), name: "token", value: nil, .all(.type("password"), .flag("required")))
            button(.class("button")) { tr("Connect") }
        }
    }

    private static func service(_ title: String, detail: String, isOpen: Bool, @HTMLBuilder content: () -> HTML) -> HTML
    {
        details(.class("service"), .flag("open", isOpen), .set("data-key", title), .flag("data-once", isOpen)) {
            summary(.class("row")) {
                iconTile(.bank)
                lines(title, detail)
                Icon.down.html
            }
            content()
        }
    }

    @HTMLBuilder
    private static func applicationForm(_ visit: Visit) -> HTML {
        let typed = request(visit)
        p(.class("aside")) {
            tr("At ")
            a(.href("https://enablebanking.com/")) { "Enable Banking" }
            tr(", register a production application with this redirect address, and link your accounts to it.")
        }
        copyable(typed.redirect, label: tr("the redirect address"))
        form(.class("stack"), .post(to: "\(address)/enable-banking"), .set("enctype", "multipart/form-data")) {
            labelled(tr("The application's key"), hint: tr("The .pem file, under the name that it came with.")) {
                input(.type("file"), .name("key"), .flag("required"))
            }
            div(.class("pair narrow-first")) {
                textField(tr("Country"), name: "country", value: typed.country, .flag("required"))
                textField(tr("Bank"), name: "bank", value: typed.bank, .flag("required"))
            }
            button(.class("button")) { tr("Continue") }
        }
    }

    private static func request(_ visit: Visit) -> EnableBanking.Request {
        func typed(_ name: String) -> String? {
            visit.request.parts?[name].map { String(decoding: $0.bytes, as: UTF8.self) }
        }
        let own = visit.gate.publicAddress(visit.ledger)
        var request = EnableBanking.Request()
        if let file = visit.request.parts?["key"] { request.take(key: file.bytes, named: file.fileName) }
        request.country = typed("country") ?? visit.ledger.settings.locale.region?.identifier ?? ""
        request.bank = typed("bank") ?? ""
        request.redirect = own.hasPrefix("https://") ? own + returnAddress : EnableBanking.usualRedirect
        return request
    }

    /// A link, since the content policy lets no form lead to another site.
    private static func consentPage(_ visit: Visit, at page: String) throws -> Response {
        try SettingsScreen.subpage(tr("Give your consent"), visit, back: CaptureScreen.Way.bank.address) {
            ol(.class("stages"), .flag("data-once")) {
                stage(tr("Log in at your bank"), detail: tr("It asks which accounts Outlay may read.")) {
                    a(.class("button"), .href(page), .set("target", "_blank"), .set("rel", "noopener")) {
                        tr("Open your bank")
                    }
                }
                stage(
                    tr("Come back"), detail: tr("If you end up on a page that will not load, paste its address here.")
                ) {
                    form(.class("stack"), .post(to: returnAddress)) {
                        textField(tr("That page's address"), name: "address", value: nil, .flag("required"))
                        button(.class("button quiet")) { tr("Finish") }
                    }
                }
            }
        }
    }

    private static func finish(_ visit: Visit, returnedTo address: String) throws -> Response {
        try connect(visit) { show(try EnableBanking(visit.ledger, network: $0).finish(returnedTo: address)) }
    }

    private static func connect(_ visit: Visit, _ call: (Network) throws -> Response) throws -> Response {
        try visit.callService(call) { try page(visit, problem: $0) }
    }

    private static func show(_ feed: Source) -> Response { .redirect(to: SourceScreen.address(of: feed)) }
}
