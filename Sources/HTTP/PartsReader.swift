import CMicroHTTPD
import Foundation

/// Reads a `multipart/form-data` body as it arrives, with libmicrohttpd's post processor.
final class PartsReader {
    private var processor: OpaquePointer?
    private var parts: [(name: String, part: Request.Part)] = []
    private var isBroken = false

    init(_ connection: OpaquePointer?) {
        processor = libmicrohttpd.MHD_create_post_processor(
            connection, 1 << 16, Self.take, Unmanaged.passUnretained(self).toOpaque())
    }

    deinit { _ = finish() }

    func read(_ piece: UnsafePointer<CChar>, count: Int) {
        if !isBroken { isBroken = libmicrohttpd.MHD_post_process(processor, piece, count) != result_yes }
    }

    /// None if the body broke off, so that half a file is never taken for the whole.
    func finish() -> [(name: String, part: Request.Part)] {
        guard let open = processor else { return [] }
        processor = nil
        let isWhole = libmicrohttpd.MHD_destroy_post_processor(open) == result_yes
        return isWhole && !isBroken ? parts : []
    }

    private static var take: MHD_PostDataIterator {
        { closure, _, name, fileName, _, _, bytes, offset, count in
            guard let closure, let name else { return result_yes }
            let reader = Unmanaged<PartsReader>.fromOpaque(closure).takeUnretainedValue()
            let key = String(cString: name)
            let file = fileName.map { String(cString: $0) } ?? ""
            // A part's start may be told twice, first with no bytes.
            let isToldAgain =
                reader.parts.last.map { $0.name == key && $0.part.fileName == file && $0.part.bytes.isEmpty } ?? false
            if offset == 0, !isToldAgain { reader.parts.append((key, Request.Part(fileName: file))) }
            if let bytes, let last = reader.parts.indices.last {
                reader.parts[last].part.bytes.append(Data(bytes: bytes, count: count))
            }
            return result_yes
        }
    }
}
