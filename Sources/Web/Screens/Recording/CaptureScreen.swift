import Core
import HTML
import HTTP
import Wording

/// The ways in which payments record themselves, and how each that is set up is doing.
enum CaptureScreen {
    enum Way: String, CaseIterable {
        case iphone, android, mail, bank

        var title: String {
            switch self {
            case .iphone: "iPhone"
            case .android: "Android"
            case .mail: tr("Mail")
            case .bank: tr("Bank")
            }
        }

        var address: String { "\(CaptureScreen.address)?way=\(rawValue)" }

        /// The one that was asked for, or else the phone in hand.
        init(of visit: Visit) {
            let asked = (visit.query["way"] ?? visit.query["phone"]).flatMap(Way.init(rawValue:))
            self = asked ?? (visit.request.headers["user-agent"]?.contains("Android") == true ? .android : .iphone)
        }
    }

    static let address = "/settings/capture"

    static let routes =
        [
            Route(.get, address) { visit in
                switch Way(of: visit) {
                case .iphone, .android: try PhoneScreen(visit: visit).page()
                case .mail: try MailboxScreen.page(visit, problem: nil)
                case .bank: try FeedsScreen.page(visit, problem: nil)
                }
            },
            Route(.post, "\(address)/words") { visit in
                try visit.submit(thenGoTo: SourcesScreen.address) {
                    try SettingsScreen.save([.keepMessages], from: visit, in: $0)
                }
            },
        ] + PhoneScreen.routes + MailboxScreen.routes + FeedsScreen.routes + SourcesScreen.routes + SourceScreen.routes

    static func page(_ way: Way, _ visit: Visit, problem: Problem?, @HTMLBuilder content: () throws -> HTML) throws
        -> Response
    {
        try Page(title: tr("Record by itself"), tab: .settings, visit: visit, status: problem?.status ?? 200).response {
            heading(tr("Record by itself"), back: "/settings")
            nav(.class("segments"), .label(tr("Way"))) {
                for choice in Way.allCases {
                    a(.href(choice.address), .current(choice == way)) { span { choice.title } }
                }
            }
            problemLine(problem)
            try content()
        }
    }

    /// What an empty Home offers until one of them works.
    static var invitation: HTML {
        section(.class("asking ways")) {
            h2 { tr("Let your payments record themselves") }
            p(.class("reason")) { tr("Pick one now, and the others whenever you like.") }
            iconRow(
                .paper, tr("Drop in a statement"), detail: tr("See last year in ten seconds"), to: ImportScreen.address)
            iconRow(.bell, tr("Pass on bank notifications"), detail: tr("Three steps, on this phone"), to: address)
            iconRow(.envelope, tr("Read mail alerts"), detail: tr("Works while the phone is off"), to: Way.mail.address)
            iconRow(.bank, tr("Connect a bank"), detail: tr("In the US, Canada and Europe"), to: Way.bank.address)
        }
    }
}
