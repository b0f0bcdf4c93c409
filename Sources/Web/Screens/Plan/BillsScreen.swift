import Core
import HTML
import HTTP
import Plans
import Wording

/// Every bill, and the subscriptions that the history shows.
enum BillsScreen {
    static let address = "/plan/bills"
    private static let found = "/plan/subscriptions"
    static let routes = [
        Route(.get, address, page),
        Route(.post, "\(found)/{id}/track") { visit in
            try visit.submit(thenGoTo: visit.back ?? address) {
                try $0.subscriptions.track(visit.ledger.subscriptions.subscription(named: visit.id))
            }
        },
        Route(.post, "\(found)/{id}/dismiss") { visit in
            try visit.submit(thenGoTo: visit.back ?? address) {
                try $0.subscriptions.dismiss(visit.ledger.subscriptions.subscription(named: visit.id))
            }
        },
    ]

    /// - Parameter day: Its next date; nil if it is paused or has ended.
    static func row(_ bill: Bill, due day: Day?, _ visit: Visit) throws -> HTML {
        let formats = visit.formats
        let today = visit.ledger.today
        let isOverdue = day.map { $0 < today && !bill.isAutomatic } ?? false
        let when =
            day.map { abs(today.distance(to: $0)) <= 1 ? formats.day($0) : formats.date($0) }
            ?? (bill.isPaused ? tr("Paused") : tr("Ended"))
        let price = try visit.ledger.bills.otherPrice(of: bill).map {
            $0.minorUnits < bill.entry.amount.minorUnits
                ? tr("was \(formats.money($0))") : tr("rose to \(formats.money($0))")
        }
        let isIn = bill.entry.direction == .in
        return form(
            .class("ordered bill", isOverdue ? "overdue" : nil), .post(to: "\(BillScreen.address)/\(bill.id)/pay"),
            .flag("data-in-place")
        ) {
            hidden("day", day?.description)
            a(.class("row"), .href("\(BillScreen.address)/\(bill.id)")) {
                tile(visit.ledger.categories[bill.entry.categoryID], otherwise: "🧾")
                lines(
                    bill.name.capitalisedFirst,
                    (isOverdue ? [tr("Overdue"), when] : [when, price ?? bill.dates.interval.adverb]).dotted)
                span(.class("amounts", isIn ? "in" : nil)) { (isIn ? "+" : "") + formats.money(bill.entry.amount) }
            }
            if let day, day <= today, !bill.isAutomatic {
                button(.class("link"), .label(isIn ? tr("Mark received: \(bill.name)") : tr("Mark paid: \(bill.name)")))
                {
                    isIn ? tr("Mark received") : tr("Mark paid")
                }
            }
        }
    }

    static func offer(_ offer: Subscription, _ visit: Visit) -> HTML {
        let rise = offer.was.map { tr(", up from \(visit.formats.money($0))") } ?? ""
        return form(.class("banner"), .post(to: "\(found)/\(offer.id)/track"), .flag("data-in-place")) {
            span {
                "\(offer.latest.merchant), \(visit.formats.money(offer.latest.amount)) \(offer.interval.adverb)\(rise)"
            }
            button(.class("link"), .label(tr("Track \(offer.latest.merchant)"))) { tr("Track") }
            button(
                .class("tool"), .set("formaction", "\(found)/\(offer.id)/dismiss"),
                .label(tr("Dismiss \(offer.latest.merchant)"))
            ) { Icon.close.html }
        }
    }

    @Sendable
    private static func page(_ visit: Visit) throws -> Response {
        let ledger = visit.ledger
        let bills = try ledger.bills.all().map { (bill: $0, day: try ledger.bills.nextDue(of: $0)?.day) }.sorted {
            $0.day ?? .latest < $1.day ?? .latest
        }
        let found = try ledger.subscriptions.all()
        let subscriptions = found.filter { !$0.isBill }
        return try PlanScreen.subpage(tr("Bills"), visit) {
            for (bill, day) in bills { try row(bill, due: day, visit) }
            for bill in found where bill.isBill && !bill.isTracked { offer(bill, visit) }
            if bills.isEmpty, found.isEmpty {
                emptyLine(tr("Add a bill, or import a statement and Outlay finds them."))
            }
            if !subscriptions.isEmpty {
                h2(.class("part")) { tr("Subscriptions") }
                largeFigure(try ledger.subscriptions.yearlyCost(of: subscriptions), visit.formats)
                p(.class("remark")) {
                    tr("a year, for the \(subscriptions.count.counted("regular payment")) in your history")
                }
            }
            for subscription in subscriptions where !subscription.isTracked { offer(subscription, visit) }
            div(.class("stack apart")) {
                a(.class("button quiet"), .href("\(BillScreen.address)/new")) { tr("Add a bill") }
            }
        }
    }
}
