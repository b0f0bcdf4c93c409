import Core
import Merchants

/// Reads who a row was with, what was noted, and what that says of its kind.
struct RowTexts {
    private let words: WordsCache
    private let isPersonal: Bool
    private let isFromTracker: Bool
    private let merchants, descriptions, notes, types, marks: [Int]
    /// A column of names that holds the card holder's in every row, and so is not the other party's.
    private let holder: Int?
    /// A sentence that the bank puts before every remark.
    private let signature: String
    private let payer, category, subcategory, tags, tradeCode: Int?

    init(layout: Layout, words: WordsCache, isPersonal: Bool) {
        self.words = words
        self.isPersonal = isPersonal
        isFromTracker = layout.isFromTracker
        func richestFirst(_ role: Role) -> [Int] {
            layout.all([role]).sorted { layout.columns[$0].variety > layout.columns[$1].variety }
        }
        let names = richestFirst(.merchant)
        descriptions = richestFirst(.description)
        notes = richestFirst(.note)
        let remarks = notes.first.map { layout.columns[$0].filled } ?? []
        let opening = remarks.first?.firstRange(of: ". ").map { String(remarks[0][..<$0.upperBound]) } ?? ""
        signature =
            opening.count > 15 && Set(remarks).count > 1 && remarks.allSatisfy { $0.hasPrefix(opening) } ? opening : ""
        let described = descriptions.first.map { layout.columns[$0] }
        holder = names.first.flatMap { index in
            let column = layout.columns[index]
            let isConstant =
                column.filled.count >= 4 && Set(column.filled).count == 1 && Set(described?.filled ?? []).count > 2
            return !isPersonal && described != nil && (isConstant || words[column.heading].label == .holder)
                ? index : nil
        }
        merchants = holder == nil ? names : Array(names.dropFirst())
        types = layout.all([.type, .direction])
        // A short id may be only the row's place in this file.
        marks =
            layout.all([.account]) + layout.all([.id]).filter { layout.columns[$0].filled.allSatisfy { $0.count >= 6 } }
        payer = layout[.payer]
        category = layout[.category]
        subcategory = layout[.subcategory]
        tags = layout[.tags]
        tradeCode = isPersonal ? nil : layout.columns.first { words[$0.heading].has(.tradeCode, covering: 80) }?.index
    }

    func fill(_ row: inout Statement.Row, from line: Line, isCard: Bool) {
        func first(_ columns: [Int]) -> String {
            columns.lazy.map { line[$0] }.first { !WrittenAmount.isBlank($0) } ?? ""
        }
        let party = (row.entry.direction == .in ? line[payer].nonEmpty : nil) ?? first(merchants)
        let description = first(descriptions)
        let note = first(notes)
        let filed = line[category].nonEmpty ?? line[subcategory]
        // A description in capitals is still the bank's, even in a list that a person has sorted.
        let isBanks =
            merchants.isEmpty && description.count(where: \.isUppercase) > 5
            && !description.contains(where: \.isLowercase)
        if isPersonal, !isBanks {
            row.entry.merchant = Self.name(party.isEmpty && merchants.isEmpty ? description : party)
            row.entry.descriptor = merchants.isEmpty ? "" : Self.name(description)
            row.entry.note = Self.note(note, labels: line[tags])
        } else {
            let name = party.nonEmpty ?? description.nonEmpty ?? note.nonEmpty ?? first(types)
            row.entry.descriptor = Self.name(name)
            if !line[holder].isEmpty { row.holder = Self.name(line[holder]) }
            let remark = [note, description].first { !$0.isEmpty && $0 != name && !$0.folded.contains(name.folded) }
            // A bank's `#845` is a branch, not a tag.
            row.entry.note = Self.note(remark?.oneLine.replacing("#", with: "") ?? "", labels: line[tags])
            takeBetterName(for: &row, name: name, remark: remark, labels: line[tags])
        }
        row.mark = (marks.map { line[$0] } + [row.entry.time?.description ?? ""]).dotted

        let labels = types.map { words[line[$0]] } + [words[filed]]
        row.category = labels[types.count].has(.noCategory, covering: 80) ? "" : filed
        let texts = isPersonal && !row.category.isEmpty ? labels : labels + [words[party], words[description]]
        row.entry.kind = Kinds.kind(going: row.entry.direction, texts: texts, isCard: isCard)
        if isPersonal, labels.contains(where: { $0.has(.transfer) }) { row.entry.kind = .transfer }
        let namesOtherAccount = filed.hasPrefix("[") && filed.hasSuffix("]")
        let isTrackersTransfer =
            isFromTracker && row.category.isEmpty && labels.contains { $0.has(.transfer, covering: 100) }
        if namesOtherAccount || isTrackersTransfer { row.entry.kind = .transfer }
        row.isEarned = labels.contains { $0.has(.salary) }
        row.takesBack = row.entry.direction == .out && types.contains { words[line[$0]].has(.refund, covering: 100) }
        row.category = Int(line[tradeCode]).flatMap(TradeCode.category(of:)) ?? row.category
        if row.entry.kind == .transfer { row.category = "" }
    }

    /// The other party may be one tagged part of the name, or stand in the remark where the name gives only the sort of payment.
    private func takeBetterName(for row: inout Statement.Row, name: String, remark: String?, labels: String) {
        let better: (name: String, remark: String)
        if let tagged = TaggedText(name), !tagged.name.isEmpty {
            better = (tagged.name, tagged.purpose)
        } else if let remark, row.entry.direction == .out, namesNobody(name), !namesNobody(remark) {
            better = (String(remark.trimmingPrefix(signature)), name)
        } else {
            return
        }
        row.formerName = row.entry.descriptor
        row.entry.descriptor = Self.name(better.name)
        row.entry.note = Self.note(better.remark.oneLine.replacing("#", with: ""), labels: labels)
    }

    private func namesNobody(_ text: String) -> Bool { words[text].isOnlySortOfPayment }

    private static func name(_ text: String) -> String { cut(text.oneLine, to: Entry.maximumNameLength) }

    private static func note(_ text: String, labels: String) -> String {
        let tags = labels.split(separator: ",").map { "#" + $0.oneLine.drop { $0 == "#" }.replacing(" ", with: "-") }
        return cut(tags.isEmpty ? text : ([text] + tags).joined(separator: " ").trimmed, to: Entry.maximumNoteLength)
    }

    private static func cut(_ text: String, to length: Int) -> String {
        text.utf8.count <= length ? text : String(text.unicodeScalars.prefix(length))
    }
}
