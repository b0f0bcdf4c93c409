extension Statement {
    /// Throws a `Question` where the file truly cannot tell how it is meant.
    package init(reading file: OpenedFile, context: StatementContext) throws {
        self = file.export ?? Statement()
        name = file.name
        // The largest table comes last, so that it is the one described.
        for table in file.tables.sorted(by: { $0.lines.count < $1.lines.count }) {
            try TableReader(table, format: file.format, context: context).read(into: &self)
        }
        if file.tables.count > 1 { rows = Rows(rows.sorted { $0.line < $1.line }) }
        if !file.hiddenSheets.isEmpty { notes.append(.hiddenSheets(file.hiddenSheets)) }
        guesses[.encoding] = file.encoding
        dropCorrectedRows()
        Kinds.cancelReversedCredits(in: &rows)
        Kinds.markOwnMoves(in: &rows, headings: headings)
        Kinds.assign(to: &rows, isPersonal: isPersonal)
    }

    package init(reading bytes: [UInt8], context: StatementContext) throws {
        try self.init(reading: OpenedFile(StatementFile(name: "", .bytes(bytes)), context: context), context: context)
    }
}
