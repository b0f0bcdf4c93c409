import BankMessages
import Core
import Merchants
import SQLite
import Store

/// What corrections teach. Each lesson is kept as a rule, under its sort and the party that it is for.
package struct Lessons<Access: Transaction>: Subject {
    package let transaction: Access

    package func party(of entry: Entry) -> Party { ledger.merchants.party(entry.descriptor.nonEmpty ?? entry.merchant) }

    /// The keys that a lesson about the entry's party could have, the closest first.
    package func keys(_ sort: Rule.Sort, for entry: Entry) -> [String] {
        party(of: entry).keys(amount: entry.amount).filter { !$0.isEmpty }.map {
            "\(sort.rawValue):\(entry.direction.rawValue):\($0)"
        }
    }

    /// A name is taught for all that Outlay would have called the same, so for messages and statements alike.
    func nameKey(for descriptor: String) -> String { "name:\(ledger.merchants[descriptor].name.folded)" }

    package func wordingKey(_ wording: String) -> String { "\(Rule.Sort.noPayment.rawValue):\(wording)" }

    package func kind(for entry: Entry) throws -> Entry.Kind? {
        let lessons = try ledger.rules.lessons(.kind)
        guard !lessons.isEmpty else { return nil }
        return keys(.kind, for: entry).lazy.compactMap { lessons[$0] }.first.flatMap(Entry.Kind.init(rawValue:))
    }

    package func heedKind(_ entry: inout Entry) throws {
        guard !entry.descriptor.isEmpty, let kind = try kind(for: entry), kind != entry.kind else { return }
        entry.kind = kind
        entry.categoryID = nil
    }

    package func name(for descriptor: String) throws -> String? {
        let lessons = try ledger.rules.lessons(.name)
        return lessons.isEmpty ? nil : lessons[nameKey(for: descriptor)]
    }

    package func isTaughtToBeNoPayment(_ entry: Entry) throws -> Bool {
        let lessons = try ledger.rules.lessons(.noPayment)
        return !lessons.isEmpty && keys(.noPayment, for: entry).contains { lessons[$0] != nil }
    }

    /// A dismissal holds only for messages that Outlay is unsure of; a deletion, for those that it would book too.
    package func isTaughtToBeNoPayment(wording: String, isSure: Bool) throws -> Bool {
        try ledger.rules.lessons(.noPayment)[wordingKey(wording)].map { !isSure || $0 != Rule.onlyWhenUnsure } ?? false
    }

    package func isAccepted(sender address: String) throws -> Bool {
        try ledger.rules.lessons(.sender)["sender:\(address)"] != nil
    }

    package func wasMisread(like reading: Reading) throws -> Bool {
        let lessons = try ledger.rules.lessons(.misread)
        return !lessons.isEmpty && lessons[misreadKey(for: reading)] != nil
    }

    fileprivate func misreadKey(for reading: Reading) -> String {
        "misread:\(Secret.hash(reading.message.app + reading.wordingOfShape).prefix(16))"
    }

    /// A booked message as it would be read now, if its words are kept.
    package func reading(of sighting: Sighting) throws -> Reading? {
        guard sighting.way == .message, !sighting.words.isEmpty else { return nil }
        let lines = sighting.words.split(separator: "\n", maxSplits: 1).map(String.init)
        let isTitled = sighting.hints.contains(.titled) && lines.count == 2
        let message = try BankMessage(
            text: isTitled ? lines[1] : sighting.words, title: isTitled ? lines[0] : "", app: sighting.app)
        return Reading(message, context: ReadingContext(mainCurrency: settings.currency, received: sighting.entry.day))
    }
}

extension Lessons<Change> {
    /// Learns from an edit. Of several lessons the last is the one that is said aloud.
    package func learn(from old: Entry, correctedTo entry: Entry) throws {
        guard entry.groupID == nil else { return }
        let isRenamed = entry.merchant != old.merchant && !entry.merchant.isEmpty
        let isOtherParty = isRenamed && !old.descriptor.folded.contains(entry.merchant.folded)
        let isKindOfNobody = entry.kind != old.kind && entry.descriptor.isEmpty
        let isMisread = entry.amount != old.amount || entry.direction != old.direction || isKindOfNobody
        let learntShape = try (isMisread || isOtherParty) && learnShape(of: entry, onlyForName: !isMisread)
        let wasMisnamed = learntShape && isOtherParty
        if isRenamed, !entry.descriptor.isEmpty, !wasMisnamed {
            let words = ledger.merchants.naming(old)
            let keyword = ledger.merchants[words].name
            try change.rules.setLesson(
                .name, key: nameKey(for: words), keyword: keyword, value: entry.merchant)
        }
        if entry.kind != old.kind, entry.direction == old.direction { try learnKind(from: entry) }
    }

    package func learnKind(from entry: Entry) throws {
        guard entry.source != .demo, let key = keys(.kind, for: entry).first else { return }
        let party = party(of: entry)
        // A tidy name may be no more than the bank's word for the way of paying.
        let isNamed = party.words.first.map(ledger.merchants.words(of: entry.merchant).contains) ?? true
        let name = isNamed ? entry.merchant : party.words.map(\.capitalisedFirst).joined(separator: " ")
        try change.rules.setLesson(
            .kind, key: key, keyword: name.nonEmpty ?? entry.descriptor, value: entry.kind.rawValue)
    }

    /// Keeps a shape that a fix taught, in place of what an earlier fix taught of the same shape.
    package func learn(_ shape: Pattern) throws {
        var pattern = shape
        let all = try ledger.patterns.all()
        pattern.id = all.first { $0.isLearnt && $0.source == shape.source && $0.apps == shape.apps }?.id ?? 0
        guard pattern.id != 0 || all.count < Pattern.maximumCount else { return }
        let said = change.outcome
        let taught = change.taughtRuleID
        let id = try change.patterns.save(pattern).id
        try change.rules.setLesson(.shape, key: "shape:\(id)", keyword: pattern.name, value: String(id))
        change.outcome = said
        change.taughtRuleID = taught ?? change.taughtRuleID
    }

    package func doubtMessages(like reading: Reading) throws {
        try change.rules.setLesson(
            .misread, key: misreadKey(for: reading), keyword: reading.message.whole.oneLine.shortened(to: 40), value: ""
        )
    }

    package func accept(sender address: String) throws {
        try change.rules.setLesson(.sender, key: "sender:\(address)", keyword: address, value: "")
    }

    package func learnNoPayment(wording: String, like words: String, isForAll: Bool) throws {
        try change.rules.setLesson(
            .noPayment, key: wordingKey(wording), keyword: words.oneLine.shortened(to: 40),
            value: isForAll ? "" : Rule.onlyWhenUnsure)
    }

    /// - Returns: Whether the corrected entry can be read from its message.
    private func learnShape(of entry: Entry, onlyForName: Bool) throws -> Bool {
        guard let message = try ledger.sightings.counted(of: entry).first(where: { $0.way == .message }),
            !onlyForName || message.words.folded.contains(entry.merchant.folded),
            let shape = try reading(of: message)?.shape(readAs: entry)
        else { return false }
        try learn(shape)
        return true
    }

    /// One correction is enough. A part of a payment says nothing of the merchant as a whole.
    package func learnCategory(from entry: Entry) throws {
        guard entry.groupID == nil, !entry.ruleName.folded.isEmpty, let category = ledger.categories[entry.categoryID],
            category.isIncome == (entry.kind == .income)
        else { return }
        try change.rules.set(entry.ruleName, category: category, isLearnt: true)
    }
}

extension Transaction {
    package var lessons: Lessons<Self> { Lessons(transaction: self) }
}
