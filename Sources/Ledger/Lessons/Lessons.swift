import BankMessages
import Core
import Merchants

/// What corrections have taught about banks' reports. Each is a rule, filed under its sort and the party that it is for.
extension Ledger {
    func party(of entry: Entry) -> Party { merchants.party(entry.descriptor.nonEmpty ?? entry.merchant) }

    /// The keys that a lesson about the entry's party could have, the closest first.
    func lessonKeys(_ sort: Rule.Sort, for entry: Entry) -> [String] {
        party(of: entry).keys(amount: entry.amount).filter { !$0.isEmpty }.map {
            "\(sort.rawValue):\(entry.direction.rawValue):\($0)"
        }
    }

    /// A name is taught for all that Outlay would have called the same, so for messages and statements alike.
    func nameKey(for descriptor: String) -> String { "name:\(merchants[descriptor].name.folded)" }

    func wordingKey(_ wording: String) -> String { "\(Rule.Sort.noPayment.rawValue):\(wording)" }

    func kindLesson(for entry: Entry) throws -> Entry.Kind? {
        let lessons = try lessons(.kind)
        guard !lessons.isEmpty else { return nil }
        return lessonKeys(.kind, for: entry).lazy.compactMap { lessons[$0] }.first.flatMap(Entry.Kind.init(rawValue:))
    }

    func heedKindLesson(_ entry: inout Entry) throws {
        guard !entry.descriptor.isEmpty, let kind = try kindLesson(for: entry), kind != entry.kind else { return }
        entry.kind = kind
        entry.categoryID = nil
    }

    func nameLesson(for descriptor: String) throws -> String? {
        let lessons = try lessons(.name)
        return lessons.isEmpty ? nil : lessons[nameKey(for: descriptor)]
    }

    func isTaughtToBeNoPayment(_ entry: Entry) throws -> Bool {
        let lessons = try lessons(.noPayment)
        return !lessons.isEmpty && lessonKeys(.noPayment, for: entry).contains { lessons[$0] != nil }
    }

    /// A dismissal holds only for messages that Outlay is unsure of; a deletion, for those that it would book too.
    func isTaughtToBeNoPayment(wording: String, isSure: Bool) throws -> Bool {
        try lessons(.noPayment)[wordingKey(wording)].map { !isSure || $0 != Rule.onlyWhenUnsure } ?? false
    }

    /// Each one's value by its key.
    private func lessons(_ sort: Rule.Sort) throws -> [String: String] {
        if let known = knownLessons[sort] { return known }
        let start = sort.rawValue
        let pairs = try database.rows(
            "SELECT key, value FROM rule WHERE is_learnt = 1 AND key > \(start + ":") AND key < \(start + ";") AND sort = \(start)"
        ) { ($0.text(0), $0.text(1)) }
        knownLessons[sort] = Dictionary(pairs) { $1 }
        return knownLessons[sort] ?? [:]
    }

    /// A booked message as it would be read now, if its words are kept.
    func reading(of sighting: Sighting) throws -> Reading? {
        guard sighting.way == .message, !sighting.words.isEmpty else { return nil }
        let lines = sighting.words.split(separator: "\n", maxSplits: 1).map(String.init)
        let isTitled = sighting.hints.contains(.titled) && lines.count == 2
        let message = try BankMessage(
            text: isTitled ? lines[1] : sighting.words, title: isTitled ? lines[0] : "", app: sighting.app)
        return Reading(message, context: ReadingContext(mainCurrency: settings.currency, received: sighting.entry.day))
    }
}

extension Change {
    /// Learns from an edit. Of several lessons the last is the one that is said aloud.
    func learn(from old: Entry, correctedTo entry: Entry) throws {
        guard entry.groupID == nil else { return }
        let isRenamed = entry.merchant != old.merchant && !entry.merchant.isEmpty
        let isOtherParty = isRenamed && !old.descriptor.folded.contains(entry.merchant.folded)
        let isKindOfNobody = entry.kind != old.kind && entry.descriptor.isEmpty
        let isMisread = entry.amount != old.amount || entry.direction != old.direction || isKindOfNobody
        let learntShape = try (isMisread || isOtherParty) && learnShape(of: entry, onlyForName: !isMisread)
        let wasMisnamed = learntShape && isOtherParty
        if isRenamed, !entry.descriptor.isEmpty, !wasMisnamed {
            let keyword = ledger.merchants[entry.descriptor].name
            try setLesson(.name, key: ledger.nameKey(for: entry.descriptor), keyword: keyword, value: entry.merchant)
        }
        if entry.kind != old.kind, entry.direction == old.direction { try learnKind(from: entry) }
    }

    func learnKind(from entry: Entry) throws {
        guard entry.source != .demo, let key = ledger.lessonKeys(.kind, for: entry).first else { return }
        let party = ledger.party(of: entry)
        // A tidy name may be no more than the bank's word for the way of paying.
        let isNamed = party.words.first.map(ledger.merchants.words(of: entry.merchant).contains) ?? true
        let name = isNamed ? entry.merchant : party.words.map(\.capitalisedFirst).joined(separator: " ")
        let keyword = "Money \(entry.direction == .in ? "from" : "to") \(name.nonEmpty ?? entry.descriptor)"
        let isCash = party.isCashMachine && entry.direction == .out
        try setLesson(.kind, key: key, keyword: isCash ? "Cash from any machine" : keyword, value: entry.kind.rawValue)
    }

    /// Keeps a shape that a fix taught, in place of what an earlier fix taught of the same shape.
    func learn(_ shape: Pattern) throws {
        var pattern = shape
        let all = try ledger.patterns()
        pattern.id = all.first { $0.isLearnt && $0.source == shape.source && $0.apps == shape.apps }?.id ?? 0
        guard pattern.id != 0 || all.count < Self.maximumPatterns else { return }
        let said = summary
        let taught = taughtRuleID
        let id = try save(pattern).id
        try setLesson(.shape, key: "shape:\(id)", keyword: pattern.name, value: String(id))
        summary = said
        taughtRuleID = taught ?? taughtRuleID
    }

    /// Deletes an entry, and passes over its like from now on: a message by its wording, a row by its party.
    @discardableResult
    package func deleteAsNoPayment(_ id: String) throws -> Entry {
        let entry = try ledger.entry(id)
        let reports = try ledger.sightings(of: entry)
        if let row = reports.last(where: { $0.way == .statement }),
            let key = ledger.lessonKeys(.noPayment, for: row.entry).first
        {
            try setLesson(.noPayment, key: key, keyword: entry.merchant.nonEmpty ?? row.entry.descriptor, value: "")
        } else if let message = reports.first(where: { $0.way == .message }) {
            try learnNoPayment(wording: message.wording, like: message.words.nonEmpty ?? entry.merchant, isForAll: true)
        } else {
            throw Problem("No bank reported that entry, so there is nothing to learn. Delete it plainly.")
        }
        return try delete(entry.id)
    }

    func learnNoPayment(wording: String, like words: String, isForAll: Bool) throws {
        try setLesson(
            .noPayment, key: ledger.wordingKey(wording), keyword: "A message like “\(words.oneLine.shortened(to: 40))”",
            value: isForAll ? "" : Rule.onlyWhenUnsure)
    }

    /// - Returns: Whether the corrected entry can be read from its message.
    private func learnShape(of entry: Entry, onlyForName: Bool) throws -> Bool {
        guard let message = try ledger.sightings(of: entry).first(where: { $0.way == .message }),
            !onlyForName || message.words.folded.contains(entry.merchant.folded),
            let shape = try ledger.reading(of: message)?.shape(readAs: entry)
        else { return false }
        try learn(shape)
        return true
    }

    private func setLesson(_ sort: Rule.Sort, key: String, keyword: String, value: String) throws {
        try remember("rule", where: ["is_learnt": true, "key": key])
        taughtRuleID = try database.int(
            """
            INSERT INTO rule (keyword, key, is_learnt, category_id, sort, value)
                VALUES (\(keyword), \(key), 1, 0, \(sort.rawValue), \(value))
            ON CONFLICT DO UPDATE SET value = excluded.value, keyword = excluded.keyword RETURNING id
            """)
        ledger.knownLessons = [:]
    }
}
