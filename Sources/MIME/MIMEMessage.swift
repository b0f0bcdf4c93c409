import Foundation

/// A mail's structure, with its transfer encodings undone.
package struct MIMEMessage {
    package struct Header {
        package let name: String
        package let value: String
    }

    package struct Mailbox {
        package let name: String
        package let address: String
    }

    /// A part of plain text or HTML.
    package struct Text {
        package let isHTML: Bool
        package let charset: String
        package let bytes: [UInt8]
        /// The bytes as the charset has them.
        package let labelled: String
    }

    package enum Failure: Error {
        case noLibrary, noMail
    }

    /// From the top down.
    package private(set) var headers: [Header] = []
    package private(set) var senders: [Mailbox] = []
    package private(set) var date: Date?
    package private(set) var secondsFromGMT = 0
    package private(set) var texts: [Text] = []
    package private(set) var attached: [MIMEMessage] = []

    private static let maximumDepth = 16

    package init(parsing bytes: [UInt8]) throws(Failure) {
        guard let gmime = GMime() else { throw .noLibrary }
        let stream = gmime.object("g_mime_stream_mem_new_with_buffer", bytes, bytes.count)
        let parser = gmime.object("g_mime_parser_new_with_stream", stream)
        guard let message = gmime.object("g_mime_parser_construct_message", parser) else { throw .noMail }
        self.init(message, gmime, depth: 0)
    }

    package subscript(header name: String) -> [String] { headers.filter { $0.name.lowercased() == name }.map(\.value) }

    private init(_ message: GMime.Object, _ gmime: GMime, depth: Int) {
        let list = gmime.object("g_mime_object_get_header_list", message)
        headers = (0..<gmime.count("g_mime_header_list_get_count", list)).map {
            let header = gmime.object("g_mime_header_list_get_header_at", list, $0)
            return Header(
                name: gmime.text("g_mime_header_get_name", header), value: gmime.text("g_mime_header_get_value", header)
            )
        }
        let from = gmime.object("g_mime_message_get_from", message)
        senders = (0..<gmime.count("internet_address_list_length", from)).map {
            let sender = gmime.object("internet_address_list_get_address", from, $0)
            let isMailbox = gmime.isInstance(sender, of: "internet_address_mailbox")
            return Mailbox(
                name: gmime.text("internet_address_get_name", sender),
                address: isMailbox ? gmime.text("internet_address_mailbox_get_addr", sender) : "")
        }
        if let moment = gmime.object("g_mime_message_get_date", message) {
            date = Date(timeIntervalSince1970: Double(gmime.number("g_date_time_to_unix", moment)))
            secondsFromGMT = gmime.number("g_date_time_get_utc_offset", moment) / 1_000_000
        }
        gather(gmime.object("g_mime_message_get_mime_part", message), gmime, depth: depth)
    }

    private mutating func gather(_ part: GMime.Object, _ gmime: GMime, depth: Int) {
        guard part != nil, depth < Self.maximumDepth else { return }
        let type = gmime.text("g_mime_content_type_get_mime_type", gmime.object("g_mime_object_get_content_type", part))
        if gmime.isInstance(part, of: "g_mime_multipart") {
            for place in 0..<gmime.count("g_mime_multipart_get_count", part) {
                gather(gmime.object("g_mime_multipart_get_part", part, place), gmime, depth: depth + 1)
            }
        } else if gmime.isInstance(part, of: "g_mime_message_part") {
            guard let inner = gmime.object("g_mime_message_part_get_message", part) else { return }
            attached.append(MIMEMessage(inner, gmime, depth: depth + 1))
        } else if ["text/plain", "text/html"].contains(type.lowercased()),
            gmime.isInstance(part, of: "g_mime_text_part")
        {
            texts.append(
                Text(
                    isHTML: type.lowercased() == "text/html",
                    charset: gmime.text("g_mime_text_part_get_charset", part).lowercased(),
                    bytes: Self.bytes(of: part, gmime), labelled: gmime.text("g_mime_text_part_get_text", part)))
        }
    }

    private static func bytes(of part: GMime.Object, _ gmime: GMime) -> [UInt8] {
        guard let content = gmime.object("g_mime_part_get_content", part) else { return [] }
        let stream = gmime.object("g_mime_stream_mem_new")
        _ = gmime.object("g_mime_data_wrapper_write_to_stream", content, Int(bitPattern: stream))
        // A GByteArray is a pointer and then a 32-bit length.
        guard let array = gmime.object("g_mime_stream_mem_get_byte_array", stream) else { return [] }
        let count = array.load(fromByteOffset: MemoryLayout<Int>.size, as: UInt32.self)
        return Array(UnsafeRawBufferPointer(start: array.load(as: UnsafeRawPointer?.self), count: Int(count)))
    }
}
