import Core
import Entries
import HTTP
import Reports
import Store
import Wording

/// What Activity is asked to show, read from its address, and the addresses of its neighbours.
struct ActivityView {
    enum Span: Equatable {
        case unit(PeriodUnit)
        case all, range
    }

    static let searchAddress = "/activity?search="
    static var groupings: KeyValuePairs<Grouping, String> {
        [
            .category: tr("Categories"), .merchant: tr("Merchants"), .account: tr("Accounts"), .person: tr("People"),
            .tag: tr("Tags"), .town: tr("Towns"),
            .country: tr("Countries"),
        ]
    }

    let span: Span
    let filter: Filter
    let grouping: Grouping
    let query: Fields
    private let accounts: Accounts<Ledger>

    init(_ visit: Visit) throws {
        let query = visit.query.with(["done": nil, "cursor": nil, "count": nil])
        let ledger = visit.ledger
        var filter = try Filter({ query[$0] }, in: ledger)
        let hasDates = query["from"] != nil || query["to"] != nil
        let isOfAnyTime = ["search", "place", "tag"].contains { query[$0] != nil }
        let usual = if hasDates { "range" } else if isOfAnyTime { "all" } else { "month" }
        switch query["period"] ?? usual {
        case "all":
            span = .all
            filter.days = Filter().days
        case "range":
            span = .range
            let stored = try ledger.reports.span() ?? ledger.today...ledger.today
            let from = filter.days.lowerBound
            let to = filter.days.upperBound
            let start = from == .earliest ? min(stored.lowerBound, to) : from
            filter.days = start...(to == .latest ? max(stored.upperBound, ledger.today, start) : to)
        case let name:
            let unit = try PeriodUnit(named: name)
            span = .unit(unit)
            filter.days = ledger.settings.periods.period(
                unit, containing: try query["on"].map(Day.init(iso:)) ?? ledger.today)
        }
        self.filter = filter
        self.query = query
        accounts = ledger.accounts
        grouping = Self.groupings.first { $0.key.rawValue == query["by"] }?.key ?? .category
    }

    var unit: PeriodUnit? { if case .unit(let unit) = span { unit } else { nil } }
    var isSearch: Bool { query["search"] != nil }

    /// Whether it asks for particular entries, which are then listed by day, not in sections.
    var isNarrowed: Bool { filter != Filter(days: filter.days) }

    var isOfIncome: Bool { filter.kinds == [.income] }

    /// Whether it is the page of a category, a merchant, a tag, an account or a person.
    var isOfOneSubject: Bool {
        !isSearch && ["category", "merchant", "tag", "account", "person"].contains { query[$0] != nil }
    }

    func address(_ changes: KeyValuePairs<String, String?>) -> String { query.with(changes).address("/activity") }

    /// Another screen for the entries that this one shows.
    func address(on screen: String) -> String {
        var fields = Fields()
        for name in Filter.names { fields[name] = query[name] }
        let days = filter.coversAllTime ? nil : filter.days
        return fields.with([
            "from": days?.lowerBound.description, "to": days?.upperBound.description, "back": address([:]),
        ]).address(screen)
    }

    /// The same days, with no filter.
    var wholeAddress: String {
        var whole = query
        for name in Filter.names where name != "from" && name != "to" { whole[name] = nil }
        return whole.address("/activity")
    }

    /// The same view of another stretch of time.
    func address(of span: Span, _ period: Period? = nil) -> String {
        let start = period?.lowerBound.description
        let end = period?.upperBound.description
        return switch span {
        case .unit(let unit): address(["period": unit.rawValue, "on": start, "from": nil, "to": nil])
        case .all: address(["period": "all", "on": nil, "from": nil, "to": nil])
        case .range: address(["period": "range", "on": nil, "from": start, "to": end])
        }
    }

    /// A row's own page, for the same days. A tag's is for all of its days, since a trip may cross into another month.
    func address(of section: Filter) -> String {
        if let tag = section.tag { return (["tag": tag] as Fields).address("/activity") }
        let account = section.accountIDs.map { accounts[$0.first]?.name ?? "none" }
        let category = section.categoryID.map { $0 == 0 ? "none" : EntryEdit.reference(toCategory: $0) }
        let kinds = section.kinds == Filter().kinds ? nil : section.kinds.map(\.rawValue).joined(separator: ",")
        return address([
            "category": category, "merchant": section.merchant,
            "person": section.payer.map { $0.person?.name ?? "none" }, "kind": kinds, "town": section.town,
            "country": section.country, "account": account,
        ])
    }
}
