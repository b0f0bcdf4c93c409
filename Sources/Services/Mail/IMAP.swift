import CCurl
import Core
import Foundation
import Mail

/// A folder on a mail server, opened so that nothing in it can change.
///
/// libcurl logs in and carries the bytes. Its own fetch would mark mail as read, so the commands are spoken here.
final class IMAP {
    /// One untagged reply: its words, and the one run of counted bytes that it may hold.
    private struct Reply {
        var words: [String] = []
        var literal = Data()

        func number(after word: String) -> Int? { words.drop { $0 != word }.dropFirst().first.flatMap { Int($0) } }
    }

    /// Message numbers hold only for as long as this does.
    private(set) var validity = 0

    private let transfer: Transfer
    private let seconds: TimeInterval
    private var unread = Data()

    init(_ login: MailLogin, network: Network) throws {
        transfer = try Transfer(to: login.server, over: "imap,imaps", on: network)
        seconds = network.seconds
        set_text(transfer.curl, CURLOPT_USERNAME, login.user)
        set_text(transfer.curl, CURLOPT_PASSWORD, login.password)
        set_number(transfer.curl, CURLOPT_USE_SSL, Int(CURLUSESSL_ALL.rawValue))
        set_number(transfer.curl, CURLOPT_CONNECT_ONLY, 1)
        let outcome = perform_transfer(transfer.curl)
        guard outcome != CURLE_LOGIN_DENIED else {
            throw ServiceFailure(
                "\(transfer.host) refused the password. Most providers want an app password, not your usual one.",
                need: .password)
        }
        try transfer.check(outcome)
        let opened = try ask("EXAMINE \(Self.written(login.folder))", orSay: "has no folder \(login.folder.quoted)")
        validity = opened.lazy.compactMap { $0.number(after: "UIDVALIDITY") }.first ?? 0
    }

    /// In order.
    func numbers(after last: Int, since day: Day) throws -> [Int] {
        let months = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
        let date = "\(day.parts.day)-\(months[day.parts.month - 1])-\(day.parts.year)"
        let found = try ask("UID SEARCH UID \(last + 1):* SINCE \(date)", orSay: "would not search the folder")
        // A range that ends in a star holds the newest mail, whatever its number.
        return found.filter { $0.words.contains("SEARCH") }.flatMap(\.words).compactMap { Int($0) }
            .filter { (last + 1...Int(UInt32.max)).contains($0) }.sorted()
    }

    /// As much of a mail as Outlay reads, and its whole size. Nil if it has been deleted meanwhile.
    func mail(numbered number: Int) throws -> (bytes: Data, size: Int)? {
        let wanted = "(RFC822.SIZE BODY.PEEK[]<0.\(Letter.maximumBytes)>)"
        let replies = try ask("UID FETCH \(number) \(wanted)", orSay: "would not hand over a mail")
        return replies.first { !$0.literal.isEmpty }.map { ($0.literal, $0.number(after: "RFC822.SIZE") ?? 0) }
    }

    private func ask(_ command: String, orSay refusal: String) throws -> [Reply] {
        let deadline = Date() + seconds
        var unsent = Array("a \(command)\r\n".utf8)
        while !unsent.isEmpty {
            var count = 0
            try retrying(once: POLLOUT, by: deadline) { send_bytes(transfer.curl, unsent, unsent.count, &count) }
            unsent.removeFirst(count)
        }
        var replies: [Reply] = []
        while replies.count < 10_000 {
            let reply = try nextReply(by: deadline)
            if reply.words.starts(with: ["A", "OK"]) { return replies }
            if reply.words.first == "A" { break }
            replies.append(reply)
        }
        throw ServiceFailure("\(transfer.host) \(refusal).")
    }

    /// A line that ends in `{N}` goes on after N bytes, which may hold anything.
    private func nextReply(by deadline: Date) throws -> Reply {
        var reply = Reply()
        while true {
            while !unread.contains(10) { try receive(by: deadline) }
            let line = String(decoding: take(unread.prefix { $0 != 10 }.count + 1), as: UTF8.self).trimmed
            reply.words += line.uppercased().split(whereSeparator: " ()[]{}".contains).map(String.init)
            guard line.hasSuffix("}"), let count = reply.words.last.flatMap({ UInt32($0) }) else { return reply }
            while unread.count < count { try receive(by: deadline) }
            reply.literal = take(Int(count))
        }
    }

    private func take(_ count: Int) -> Data {
        defer { unread = unread.dropFirst(count) }
        return Data(unread.prefix(count))
    }

    private func receive(by deadline: Date) throws {
        var piece = [UInt8](repeating: 0, count: 64 << 10)
        var count = 0
        try retrying(once: POLLIN, by: deadline) { receive_bytes(transfer.curl, &piece, 64 << 10, &count) }
        guard count > 0, unread.count <= Letter.maximumBytes else { return try transfer.check(CURLE_RECV_ERROR) }
        unread += piece.prefix(count)
    }

    private func retrying(once event: Int32, by deadline: Date, _ step: () -> CURLcode) throws {
        while deadline.timeIntervalSinceNow > 0 {
            let outcome = step()
            guard outcome == CURLE_AGAIN else { return try transfer.check(outcome) }
            var socket = pollfd(fd: socket_of(transfer.curl), events: Int16(event), revents: 0)
            poll(&socket, 1, 1000)
        }
        try transfer.check(CURLE_OPERATION_TIMEDOUT)
    }

    /// In quotation marks and IMAP's own UTF-7.
    static func written(_ folder: String) -> String {
        var written = ""
        var rest = folder[...]
        while !rest.isEmpty {
            let plain = rest.prefix(while: \.isASCII)
            let other = rest.dropFirst(plain.count).prefix { !$0.isASCII }
            written += plain.replacing("&", with: "&-").replacing("\\", with: "\\\\").replacing("\"", with: "\\\"")
            if let coded = other.data(using: .utf16BigEndian)?.base64EncodedString().nonEmpty {
                written += "&\(coded.replacing("/", with: ",").replacing("=", with: ""))-"
            }
            rest = rest.dropFirst(plain.count + other.count)
        }
        return "\"\(written)\""
    }
}
