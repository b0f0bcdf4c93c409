import Core
import SQLite

/// Gathers what a change does to the stored totals, and writes each of their rows once when the change ends.
struct TotalsUpdate {
    private struct Difference {
        var amount = 0
        var count = 0
        var unconverted = 0
    }

    private struct Slot: Hashable {
        /// A day or a month, as the table has it.
        let when: Int
        let categoryID: Int
        let kind: Entry.Kind
    }

    private struct MerchantSlot: Hashable {
        let key: String
        let kind: Entry.Kind
    }

    private enum Subject: Hashable {
        case tag(String)
        case place(Int)
        case account(Int)

        var columns: SQL {
            switch self {
            case .tag(let key): "'tag', \(key)"
            case .place(let id): "'place', \(id)"
            case .account(let id): "'account', \(id)"
            }
        }
    }

    private struct SubjectSlot: Hashable {
        let subject: Subject
        let kind: Entry.Kind
    }

    /// Set after entries were changed in bulk.
    var rebuildsAll = false
    private var days: [Slot: Difference] = [:]
    private var months: [Slot: Difference] = [:]
    private var merchants: [MerchantSlot: Difference] = [:]
    private var subjects: [SubjectSlot: Difference] = [:]

    /// The merchants at which spending has changed.
    var touchedMerchants: [String] { merchants.keys.filter { $0.kind == .expense }.map(\.key) }

    /// Counts an entry in (1) or out (-1).
    mutating func count(_ entry: Entry, times: Int) throws {
        func add(to difference: inout Difference) throws {
            difference.amount = try difference.amount.plus(times * (entry.converted?.minorUnits ?? 0))
            difference.count += times
            difference.unconverted += entry.converted == nil ? times : 0
        }
        let day = entry.day.number
        let category = entry.categoryID ?? 0
        try add(to: &days[Slot(when: day, categoryID: category, kind: entry.kind), default: Difference()])
        try add(to: &months[Slot(when: day / 100, categoryID: category, kind: entry.kind), default: Difference()])
        try add(to: &merchants[MerchantSlot(key: entry.merchant.folded, kind: entry.kind), default: Difference()])
        func count(under subject: Subject) throws {
            try add(to: &subjects[SubjectSlot(subject: subject, kind: entry.kind), default: Difference()])
        }
        try count(under: .place(entry.placeID ?? 0))
        try count(under: .account(entry.accountID ?? 0))
        for key in entry.tags.nonEmpty?.map(\.folded).uniqued() ?? [] { try count(under: .tag(key)) }
    }

    mutating func flush(to database: Database) throws {
        defer { self = TotalsUpdate() }
        guard !rebuildsAll else { return try database.script(Self.rebuild) }
        for (table, column, slots) in [("day_total", "day", days), ("month_total", "month", months)] {
            for (slot, difference) in slots.sorted(by: { $0.key.when < $1.key.when }) {
                let key: SQL = "\(slot.when), \(slot.categoryID), \(slot.kind.rawValue)"
                try Self.apply(
                    difference, to: table, columns: "\(name: column), category_id, kind", key: key, in: database)
            }
        }
        for (slot, difference) in merchants {
            let key: SQL = "\(slot.key), \(slot.kind.rawValue)"
            try Self.apply(difference, to: "merchant_total", columns: "merchant_key, kind", key: key, in: database)
        }
        for (slot, difference) in subjects {
            let key: SQL = "\(slot.subject.columns), \(slot.kind.rawValue)"
            try Self.apply(difference, to: "subject_total", columns: "subject, key, kind", key: key, in: database)
        }
    }

    private static func apply(_ difference: Difference, to table: String, columns: SQL, key: SQL, in database: Database)
        throws
    {
        try database.execute(
            """
            INSERT INTO \(name: table)
                VALUES (\(key), \(difference.amount), \(difference.count), \(difference.unconverted))
            ON CONFLICT DO UPDATE SET amount = amount + excluded.amount, count = count + excluded.count,
                unconverted = unconverted + excluded.unconverted
            """)
        if difference.count <= 0 {
            try database.execute("DELETE FROM \(name: table) WHERE (\(columns)) = (\(key)) AND count = 0")
        }
    }

    private static let rebuild = """
        DELETE FROM day_total;
        DELETE FROM month_total;
        DELETE FROM merchant_total;
        DELETE FROM subject_total;
        INSERT INTO day_total
            SELECT day, coalesce(category_id, 0), kind, sum(coalesce(converted, 0)), count(*), sum(converted IS NULL)
            FROM entry NOT INDEXED WHERE is_deleted = 0 GROUP BY 1, 2, 3;
        INSERT INTO month_total
            SELECT day / 100, category_id, kind, sum(amount), sum(count), sum(unconverted)
                FROM day_total GROUP BY 1, 2, 3;
        INSERT INTO merchant_total
            SELECT merchant_key, kind, sum(coalesce(converted, 0)), count(*), sum(converted IS NULL)
            FROM entry NOT INDEXED WHERE is_deleted = 0 GROUP BY 1, 2;
        INSERT INTO subject_total
            SELECT 'tag', tag_key, kind, sum(coalesce(converted, 0)), count(*), sum(converted IS NULL)
            FROM entry_tag CROSS JOIN entry ON number = entry_number GROUP BY 2, 3;
        INSERT INTO subject_total
            SELECT 'place', coalesce(place_id, 0), kind, sum(coalesce(converted, 0)), count(*), sum(converted IS NULL)
            FROM entry NOT INDEXED WHERE is_deleted = 0 GROUP BY 2, 3;
        INSERT INTO subject_total
            SELECT 'account', coalesce(account_id, 0), kind, sum(coalesce(converted, 0)), count(*), sum(converted IS NULL)
            FROM entry NOT INDEXED WHERE is_deleted = 0 GROUP BY 2, 3;
        """
}
