import Core

/// Why a file, or one row of it, could not be read.
package enum StatementProblem: Sendable {
    case otherDecimalMark(usual: Character)
    case notInEncoding(String)
    case notText
    case brokenOff(line: Int)
    case notOutlaysJSON
    case incompleteEntry
    case investments
    case declaresEntities
    case deepXML(limit: Int)
    case brokenXML(line: Int)
    case damagedWorkbook
    case notAWorkbook
    case workbookTooLarge(bytes: Int)
    case unknownMarkup
    case noRows
    case emptyFile
    case foreignFile(ForeignFile)
    case fileTooLarge(bytes: Int)
    case notAnOption(String, option: ImportOption)
    case noSuchColumn(String)
    case notAnAmount(String)
    case unknownCurrency(String)
    case noDirection
    case tooManyRows(limit: Int)
    case noAmountColumn
    case noAmount
    case noDateColumn
    case noYear
    case noDate
    case notADate(String)
    case tooManyCells
    /// One of several files could not be read.
    case inFile(String, Problem)
    case tooManyFiles(limit: Int)
    case sheetTooLarge(cells: Int)
}

extension Problem {
    init(_ cause: StatementProblem, reason: Reason = .invalid) { self.init(cause: cause, reason: reason) }
}

/// A sort of file that people try, and that holds no statement which Outlay can read.
package enum ForeignFile: Sendable {
    case packed, picture, database
}
