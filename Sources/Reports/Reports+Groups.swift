import Core
import Entries
import SQLite

package enum Grouping: String, CaseIterable, Sendable {
    case category, day, week, month, year, merchant, tag
    /// A place is its town.
    case place, town, country
    case account, person
}

package struct Report: Sendable {
    package struct Group: Sendable {
        package let key: String
        package var totals: Totals
        /// Selects the group's entries.
        package let filter: Filter
    }

    package let currency: Currency
    package let totals: Totals
    /// Periods come in order, and the rest by what was spent. An entry counts once for each tag it has.
    package let groups: [Group]

    package var json: JSON {
        var members = totals.members(in: currency)
        members["currency"] = JSON(currency.code)
        members["groups"] = .array(
            groups.map { .object($0.totals.members(in: currency).merging(["key": JSON($0.key)]) { $1 }) })
        return .object(members)
    }
}

extension Reports {
    package func report(_ filter: Filter, by grouping: Grouping) throws -> Report {
        let groups = try groups(filter, by: grouping, limit: nil)
        let totals = try grouping == .tag ? totals(filter) : groups.reduce(into: Totals()) { try $0.add($1.totals) }
        return Report(currency: settings.currency, totals: totals, groups: groups)
    }

    /// - Parameter limit: Keeps only the largest groups, unless they are periods.
    package func groups(_ filter: Filter, by grouping: Grouping, limit: Int?) throws -> [Report.Group] {
        switch grouping {
        case .category: try categoryGroups(filter, limit: limit)
        case .merchant: try merchantGroups(filter, limit: limit)
        case .tag: try tagGroups(filter, limit: limit)
        case .place, .town: try placeGroups(filter, column: "town", \.town, limit: limit)
        case .country: try placeGroups(filter, column: "country", \.country, limit: limit)
        case .account: try accountGroups(filter, limit: limit)
        case .person: try personGroups(filter)
        case .day: try periodGroups(filter, unit: .day)
        case .week: try periodGroups(filter, unit: .week)
        case .month: try periodGroups(filter, unit: .month)
        case .year: try periodGroups(filter, unit: .year)
        }
    }

    /// Groups rows by a column, the most spent first. `name` reads the row from column 4 on and narrows the filter.
    private func groups(
        of source: SQL, by column: SQL, filter: Filter, limit: Int?,
        name: (Row, inout Filter) throws -> String
    ) throws -> [Report.Group] {
        try database.rows(
            """
            SELECT \(Totals.columns), \(column) FROM (\(source))
            GROUP BY \(column) ORDER BY spent DESC, income DESC, \(column) LIMIT \(limit ?? -1)
            """
        ) { row in
            var narrower = filter
            let key = try name(row, &narrower)
            return Report.Group(key: key, totals: Totals(row), filter: narrower)
        }
    }

    private func categoryGroups(_ filter: Filter, limit: Int?) throws -> [Report.Group] {
        try groups(of: rows(for: filter), by: "category_id", filter: filter, limit: limit) { row, filter in
            filter.categoryID = row.int(4)
            return ledger.categories[row.int(4)]?.name ?? CategoryList.noneName
        }
    }

    private func merchantGroups(_ filter: Filter, limit: Int?) throws -> [Report.Group] {

        let source: SQL =
            filter.isEverything ? "SELECT * FROM merchant_total WHERE \(filter.kindCondition)" : entryRows(for: filter)
        return try groups(of: source, by: "merchant_key", filter: filter, limit: limit) { row, filter in
            filter.merchant = try database.text(
                """
                SELECT merchant FROM entry WHERE is_deleted = 0 AND merchant_key = \(row.text(4))
                ORDER BY day DESC LIMIT 1
                """)
            return filter.merchant?.nonEmpty ?? "No merchant"
        }
    }

    /// Rows with a subject's column, from the stored totals where those are enough.
    private func rows(for filter: Filter, of subject: String, as column: SQL) -> SQL {
        guard filter.isEverything else { return entryRows(for: filter) }
        return "SELECT key AS \(column), * FROM subject_total WHERE subject = \(subject) AND \(filter.kindCondition)"
    }

    private func tagGroups(_ filter: Filter, limit: Int?) throws -> [Report.Group] {
        let tagged: SQL = """
            SELECT tag_key, found.* FROM entry_tag CROSS JOIN (\(entryRows(for: filter))) AS found
            ON number = entry_number WHERE entry_tag.day BETWEEN \(filter.days.lowerBound) AND \(filter.days.upperBound)
            """
        let source = filter.isEverything ? rows(for: filter, of: "tag", as: "tag_key") : tagged
        return try groups(of: source, by: "tag_key", filter: filter, limit: limit) { row, filter in
            filter.tag = try database.text(
                """
                SELECT tag FROM entry_tag WHERE tag_key = \(row.text(4)) AND day <= \(filter.days.upperBound)
                ORDER BY day DESC LIMIT 1
                """)
            return filter.tag ?? row.text(4)
        }
    }

    private func placeGroups(_ filter: Filter, column: String, _ part: WritableKeyPath<Filter, String?>, limit: Int?)
        throws -> [Report.Group]
    {
        let source: SQL = """
            SELECT coalesce(place.\(name: column), '') AS name, found.*
            FROM (\(rows(for: filter, of: "place", as: "place_id"))) AS found LEFT JOIN place ON place.id = place_id
            """
        return try groups(of: source, by: "name", filter: filter, limit: limit) { row, filter in
            filter[keyPath: part] = row.text(4)
            return row.text(4).nonEmpty ?? "No place"
        }
    }

    private func accountGroups(_ filter: Filter, limit: Int?) throws -> [Report.Group] {
        let current: [SQL] = ledger.accounts.all.flatMap { account in
            account.ids.map { "WHEN \($0) THEN \(account.id)" }
        }
        let source: SQL = """
            SELECT CASE account_id WHEN 0 THEN 0 \(current.joined(by: " ")) ELSE 0 END AS account, *
            FROM (\(rows(for: filter, of: "account", as: "account_id")))
            """
        return try groups(of: source, by: "account", filter: filter, limit: limit) { row, filter in
            filter.accountIDs = ledger.accounts[row.int(4)]?.ids ?? []
            return ledger.accounts[row.int(4)]?.name ?? "No account"
        }
    }

    private func personGroups(_ filter: Filter) throws -> [Report.Group] {
        try (ledger.people.all + [nil]).map { (person: Person?) in
            var narrower = filter
            narrower.payer = ledger.people.payer(person)
            let isExcluded = filter.payer != nil && filter.payer != narrower.payer
            return Report.Group(
                key: person?.name ?? "Nobody in particular", totals: isExcluded ? Totals() : try totals(narrower),
                filter: narrower)
        }.filter { $0.totals.count > 0 }.sorted { $0.totals.spent > $1.totals.spent }
    }

    private func periodGroups(_ filter: Filter, unit: PeriodUnit) throws -> [Report.Group] {
        var groups: [Report.Group] = []
        for sums in try totalsByDay(filter) {
            let day = sums.day
            if groups.last?.filter.days.contains(day) == true {
                try groups[groups.count - 1].totals.add(sums.totals)
            } else if let narrower = filter.within(settings.periods.period(unit, containing: day)) {
                groups.append(
                    Report.Group(
                        key: settings.periods.key(unit, containing: day), totals: sums.totals, filter: narrower))
            }
        }
        return groups
    }
}
