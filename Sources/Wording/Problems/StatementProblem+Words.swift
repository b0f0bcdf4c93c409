import Core
import Safekeeping
import Statements

extension StatementProblem: Worded {
    private static var advice: String { tr("Download the statement as CSV, XLSX, OFX, QIF or CAMT.053.") }

    var words: String {
        switch self {
        case .otherDecimalMark(let usual):
            tr("Its decimal mark is not the “\(usual)” of the other rows.")
        case .notInEncoding(let named):
            tr("The file cannot be read as \(named.quoted). Download it again, or name its encoding.")
        case .notText:
            tr(
                "The file is not text in an encoding that Outlay can tell. Name it, as with --encoding UTF-8. \(Self.advice)"
            )
        case .brokenOff(let line):
            tr("The file breaks off after line \(line). Download it again.")
        case .notOutlaysJSON:
            tr("This JSON is broken, or is no export of Outlay's. \(Self.advice)")
        case .incompleteEntry:
            tr("It lacks a valid day, amount or currency.")
        case .investments:
            tr("This file holds investments, which Outlay does not keep. Export a bank or card account.")
        case .declaresEntities:
            tr("The file's XML declares entities, as no statement does. \(Self.advice)")
        case .deepXML(let limit):
            tr("The file's XML is nested more than \(limit) deep. \(Self.advice)")
        case .brokenXML(let line):
            tr("The file's XML is broken near line \(line). Download it again.")
        case .damagedWorkbook:
            tr("The workbook or zip archive is damaged. Download it again.")
        case .notAWorkbook:
            tr("This is a zip archive inside another. Unpack the outer one first.")
        case .workbookTooLarge(let bytes):
            tr("The file unpacks to more than \(bytes >> 20) MB. Save it as CSV, or in parts.")
        case .unknownMarkup:
            tr("This is a web page or XML that holds no statement Outlay knows. \(Self.advice)")
        case .noRows:
            tr("No rows with a date and an amount were found in the file. \(Self.advice)")
        case .emptyFile:
            tr("The file is empty. \(Self.advice)")
        case .foreignFile(let file):
            tr("This is \(file.words), which Outlay cannot read. \(Self.advice)")
        case .fileTooLarge(let bytes):
            tr("The file is larger than \(bytes >> 20) MB. Export it in parts.")
        case .notAnOption(let value, let option):
            tr("\(value.quoted) is no choice for \(option.rawValue). Use \(option.choices.listed(with: "or")).")
        case .noSuchColumn(let pair):
            tr("\(pair.quoted) names no column. Give a heading or a number, as in amount=3.")
        case .notAnAmount(let cell):
            tr("\(cell.quoted) is not an amount.")
        case .unknownCurrency(let code):
            tr("\(code.quoted) is not a currency that Outlay knows.")
        case .noDirection:
            tr("Nothing says whether it is money out or money in.")
        case .tooManyRows(let limit):
            tr("The file has more than \(limit) rows. Export it in parts.")
        case .noAmountColumn:
            tr("No column holds amounts. Name one, as in --columns amount=3.")
        case .noAmount:
            tr("It has no amount.")
        case .noDateColumn:
            tr("No column holds whole dates, with their year. Name one, as in --columns date=1.")
        case .noYear:
            tr("The dates have no year. \(Self.advice)")
        case .noDate:
            tr("It has no date.")
        case .notADate(let cell):
            tr("\(cell.quoted) is not a date.")
        case .tooManyFiles(let limit):
            tr("There are more than \(limit) files. Import them in parts.")
        case .sheetTooLarge(let cells):
            tr("A sheet has more than \(cells) cells. Save it as CSV.")
        case .inFile(let name, let problem):
            tr("Nothing was imported, because of \(name.quoted). \(problem.message)")
        case .tooManyCells:
            tr("It has more cells than the table, so its columns are unclear.")
        }
    }
}

extension ForeignFile {
    fileprivate var words: String {
        switch self {
        case .packed: tr("a packed file")
        case .picture: tr("a picture")
        case .database: tr("a database")
        }
    }
}
