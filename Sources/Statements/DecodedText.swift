import CUchardet
import Core
import Foundation

#if canImport(Darwin)
    import Darwin.POSIX.iconv
#endif

/// A file's text as UTF-8: uchardet names the encoding, and iconv converts it.
package struct DecodedText {
    private static let byteOrderMark: [UInt8] = [0xEF, 0xBB, 0xBF]

    package let bytes: [UInt8]
    let encoding: String

    package init(_ raw: [UInt8], encoding named: String? = nil) throws {
        guard let encoding = named ?? Self.encoding(of: raw) else { throw Problem(.notText) }
        guard var text = Self.convert(raw, from: encoding), !text.prefix(2).contains(0) else {
            throw Problem(.notInEncoding(encoding))
        }
        self.encoding = encoding
        text.trimPrefix(Self.byteOrderMark)
        bytes = text
    }

    private static func encoding(of raw: [UInt8]) -> String? {
        let detector = uchardet_new()
        defer { uchardet_delete(detector) }
        uchardet_handle_data(detector, raw, raw.count)
        uchardet_data_end(detector)
        return String(cString: uchardet_get_charset(detector)).nonEmpty
    }

    /// Nil if the bytes are not valid in that encoding.
    private static func convert(_ raw: [UInt8], from encoding: String) -> [UInt8]? {
        guard encoding.isWord(allowing: "-_"),
            let converter = iconv_open("UTF-8", encoding), Int(bitPattern: converter) != -1
        else { return nil }
        defer { iconv_close(converter) }
        var result = 0
        let room = raw.count * 3 + 4
        let output = [UInt8](unsafeUninitializedCapacity: room) { output, count in
            raw.withUnsafeBytes { input in
                // iconv only reads its input, whatever its declaration says.
                var from = UnsafeMutablePointer(mutating: input.baseAddress?.assumingMemoryBound(to: CChar.self))
                var to = UnsafeMutableRawPointer(output.baseAddress)?.assumingMemoryBound(to: CChar.self)
                var inputLeft = input.count
                var outputLeft = room
                result = iconv(converter, &from, &inputLeft, &to, &outputLeft)
                count = room - outputLeft
            }
        }
        return result == -1 ? nil : output
    }
}
