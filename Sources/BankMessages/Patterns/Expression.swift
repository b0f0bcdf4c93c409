import CPCRE2
import Core

/// A compiled PCRE2 pattern. Matching is bounded in steps and in memory, so no pattern can stall the program.
package final class Expression {
    package static let maximumLength = 4000
    private static let matchLimit: UInt32 = 200_000

    private let code: OpaquePointer
    private let limits = pcre2_match_context_create_8(nil)

    package init(_ source: String) throws {
        let bytes = Array(source.utf8)
        guard (1...Self.maximumLength).contains(bytes.count) else {
            throw Problem(.patternLength(limit: Self.maximumLength))
        }
        var (error, offset): (Int32, Int) = (0, 0)
        guard let code = pcre2_compile_8(bytes, bytes.count, PCRE2_UTF | PCRE2_UCP, &error, &offset, nil) else {
            pcre2_match_context_free_8(limits)
            var message = [UInt8](repeating: 0, count: 200)
            let length = Int(pcre2_get_error_message_8(error, &message, message.count))
            let position = String(decoding: bytes.prefix(offset), as: UTF8.self).count
            throw Problem(
                .brokenPattern(
                    position: Int(position), cause: String(decoding: message.prefix(max(0, length)), as: UTF8.self)))
        }
        self.code = code
        pcre2_set_match_limit_8(limits, Self.matchLimit)
        pcre2_set_heap_limit_8(limits, 8 << 10)
    }

    deinit {
        pcre2_code_free_8(code)
        pcre2_match_context_free_8(limits)
    }

    package func hasGroup(_ name: String) -> Bool { number(of: name) != nil }

    /// What the named groups took in the first match, and where in the text's scalars; nil if there is no match.
    func match(_ text: String, groups names: [String]) throws -> [String: (text: String, start: Int)]? {
        let bytes = Array(text.utf8)
        let data = pcre2_match_data_create_from_pattern_8(code, nil)
        defer { pcre2_match_data_free_8(data) }
        let count = Int(pcre2_match_8(code, bytes + [0], bytes.count, 0, 0, data, limits))
        if count == PCRE2_ERROR_NOMATCH { return nil }
        guard count > 0, let offsets = pcre2_get_ovector_pointer_8(data) else {
            throw Problem(.runawayPattern)
        }
        var groups: [String: (text: String, start: Int)] = [:]
        for name in names {
            guard let number = number(of: name), number < count else { continue }
            let start = offsets[2 * number]
            let end = offsets[2 * number + 1]
            guard start >= 0, start <= end else { continue }
            groups[name] = (
                String(decoding: bytes[start..<end], as: UTF8.self), bytes[..<start].count { $0 & 0xC0 != 0x80 }
            )
        }
        return groups
    }

    private func number(of name: String) -> Int? {
        let number = pcre2_substring_number_from_name_8(code, Array(name.utf8) + [0])
        return number > 0 ? Int(number) : nil
    }
}
