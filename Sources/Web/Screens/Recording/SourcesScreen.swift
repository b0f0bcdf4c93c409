import Core
import HTML
import HTTP
import Store
import Wording

/// Everything that delivers payments, with when it last did and its last error.
enum SourcesScreen {
    static let address = "/settings/sources"

    static let routes = [
        Route(.get, address, page),
        Route(.get, "/api/v1/sources") { .json(.array(try $0.ledger.words.deliverers().map(\.json))) },
    ]

    /// For Settings; nil while there are none.
    static func status(_ visit: Visit) throws -> String? {
        let all = try visit.ledger.words.deliverers()
        let failing = all.count { $0.error != nil }
        guard !all.isEmpty || visit.ledger.captures.last != nil else { return nil }
        guard failing == 0 else { return failing.counted("has something to tell you", "have something to tell you") }
        return visit.ledger.words.delivery(
            at: (all.map(\.deliveredAt) + [visit.ledger.captures.last]).compactMap(\.self).max())
    }

    static func rows(of jobs: [Job.Kind], _ visit: Visit) throws -> HTML {
        try HTML {
            for deliverer in try visit.ledger.words.deliverers()
            where deliverer.source.map({ jobs.contains($0.sort.job) }) == true {
                row(deliverer, visit)
            }
        }
    }

    @HTMLBuilder
    private static func row(_ deliverer: Deliverer, _ visit: Visit) -> HTML {
        let icons: [Job.Kind?: Icon] = [.mail: .envelope, .feed: .bank]
        iconRow(
            icons[deliverer.source?.sort.job] ?? .bell, deliverer.name,
            detail: visit.ledger.words.delivery(at: deliverer.deliveredAt),
            to: deliverer.source.map(SourceScreen.address) ?? DevicesScreen.address)
        if let error = deliverer.error { p(.class("trouble")) { error } }
    }

    @Sendable
    private static func page(_ visit: Visit) throws -> Response {
        try SettingsScreen.subpage(tr("Sources"), visit) {
            for deliverer in try visit.ledger.words.deliverers() { row(deliverer, visit) }
            a(.class("link"), .href(CaptureScreen.address)) { tr("Add another") }
            linkRow(tr("Patterns"), detail: tr("Your own ways to read a message"), to: PatternsScreen.address)
            form(.class("stack"), .post(to: "\(CaptureScreen.address)/words")) {
                Options([
                    ("90", tr("For 90 days")), ("30", tr("For 30 days")), ("7", tr("For 7 days")),
                    ("0", tr("Not at all")),
                ]).field(
                    tr("Keep a message's words"), name: Setting.keepMessages.rawValue,
                    chosen: visit.ledger.settings[.keepMessages],
                    hint: tr("With codes hidden, to show on its entry and to learn from."))
                button(.class("button quiet")) { tr("Save") }
            }
        }
    }
}
