import Core
import Foundation
import Statements
import Wording

/// A binary .xls workbook, by FreeXL. The library is loaded only in the child that reads one.
enum OldWorkbook {
    private typealias Handle = UnsafeRawPointer?

    /// As `FreeXL_CellValue` is laid out: a type, and a union of an integer, a double and a string.
    private struct Cell {
        var type: UInt8 = 0
        var value: UInt64 = 0

        var text: String {
            switch type {
            case 102: String(Int32(truncatingIfNeeded: value))
            case 103: WrittenAmount.figure(stored: String(Double(bitPattern: value)))
            case 104...108: UnsafePointer<CChar>(bitPattern: UInt(value)).map { String(cString: $0) } ?? ""
            default: ""
            }
        }
    }

    static let signature: [UInt8] = [0xD0, 0xCF, 0x11, 0xE0]
    #if os(macOS)
        private static let file = "/opt/homebrew/lib/libfreexl.dylib"
    #else
        private static let file = "libfreexl.so.1"
    #endif
    private static let asksForSheetCount: UInt16 = 32010
    private static var unreadable: Problem {
        Problem(
            tr("This old workbook is damaged, locked, or of a sort that Outlay cannot open. Save it as XLSX or CSV."))
    }

    static var canBeRead: Bool { dlopen(file, RTLD_LAZY).map(dlclose) != nil }

    static func sheets(in bytes: [UInt8]) throws -> [[[String]]] {
        guard let sheets = try Child.workbook.answer(to: Data(bytes))?.items else { throw unreadable }
        return sheets.map { ($0.items ?? []).map { ($0.items ?? []).compactMap(\.scalar) } }
    }

    /// It frees nothing, and so belongs in a process that ends with its one file.
    static func sheetsOnStandardInput() throws -> JSON {
        guard let library = dlopen(file, RTLD_NOW) else {
            throw Problem(
                tr("An old .xls workbook needs FreeXL. Install libfreexl1 (Homebrew: freexl), or save it as XLSX."),
                reason: .unavailable)
        }
        func function<Function>(_ name: String) -> Function {
            unsafeBitCast(dlsym(library, "freexl_" + name), to: Function.self)
        }
        let open: @convention(c) (UnsafePointer<CChar>, UnsafeMutablePointer<Handle>) -> Int32 = function("open")
        let ask: @convention(c) (Handle, UInt16, UnsafeMutablePointer<UInt32>) -> Int32 = function("get_info")
        let select: @convention(c) (Handle, UInt16) -> Int32 = function("select_active_worksheet")
        let measure: @convention(c) (Handle, UnsafeMutablePointer<UInt32>, UnsafeMutablePointer<UInt16>) -> Int32 =
            function("worksheet_dimensions")
        let read: @convention(c) (Handle, UInt32, UInt16, UnsafeMutableRawPointer) -> Int32 = function("get_cell_value")

        var handle: Handle = nil
        var count: UInt32 = 0
        guard open("/dev/stdin", &handle) == 0, ask(handle, asksForSheetCount, &count) == 0, count > 0 else {
            throw unreadable
        }
        let sheets = try (0..<UInt16(clamping: count)).map { sheet in
            var rows: UInt32 = 0
            var columns: UInt16 = 0
            guard select(handle, sheet) == 0, measure(handle, &rows, &columns) == 0 else { throw unreadable }
            let cells = (0..<rows).map { row in
                (0..<columns).map { column in
                    var cell = Cell()
                    return JSON(read(handle, row, column, &cell) == 0 ? cell.text : "")
                }
            }
            return JSON.array(cells.map(JSON.array))
        }
        return .array(sheets)
    }
}
