import Core
import SQLite

extension Entry {

    /// Tidies the text and checks the limits. Every entry passes through this on its way to disk.
    package mutating func validate() throws {
        guard amount.minorUnits > 0, charged?.minorUnits ?? 1 > 0 else {
            throw Problem(.zeroAmount)
        }
        guard (Day.earliest...Day.latest).contains(day) else {
            throw Problem(.dayOutOfRange(day))
        }
        let texts = [
            (EntryField.merchant, merchant, Self.maximumNameLength), (.descriptor, descriptor, Self.maximumNameLength),
            (.note, note, Self.maximumNoteLength),
        ]
        for (field, text, limit) in texts where text.utf8.count > limit && text.unicodeScalars.count > limit {
            throw Problem(.longText(field, limit: limit))
        }
        direction = kind.direction ?? direction
        merchant = merchant.oneLine
        descriptor = descriptor.oneLine
        if note.utf8.contains(where: { $0 < 32 }) {
            note = note.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map(\.oneLine).joined(
                separator: "\n")
        }
        note = note.trimmed
    }
}
