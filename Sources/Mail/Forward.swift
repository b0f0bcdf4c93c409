import BankMessages
import Core
import Foundation

extension Letter {
    /// The mail that this one forwards, whether attached or below a marker; nil if it is no forward.
    func forwarded(context: ReadingContext, zone: TimeZone) throws -> Letter? {
        if let inner = enclosed.first { return inner }
        let unquoted = lines.map { $0.map { $0.drop(while: "> ".contains).trimmed }.filter { !$0.isEmpty } }.filter {
            !$0.isEmpty
        }
        let top = try unquoted.prefix(30).map { try MailLine($0, context: context) }
        let start = top.indices.first { place in
            guard top[place].value(of: .from) != nil else { return false }
            let isMarked = top[..<place].suffix(2).contains { $0.has(.forward) }
            return isMarked
                || (top[place].text.contains("@") && top[place...].prefix(6).contains { $0.value(of: .subject) != nil })
        }
        // Some programs quote it as they would in a reply: "On 2 Feb, Shop <shop@shop.example> wrote:".
        let quoting = top.indices.dropLast().first { place in
            top[place].text.contains("@") && top[place].text.hasSuffix(":") && lines.contains { $0[0].hasPrefix(">") }
        }
        guard let start = start ?? quoting else { return nil }
        let block =
            Array(top[start...].prefix(1))
            + top[start...].dropFirst().prefix { line in [.sent, .subject, .to].contains { line.value(of: $0) != nil } }
        var inner = self
        inner.lines = Array(unquoted.dropFirst(start + block.count))
        inner.subject = block.lazy.compactMap { $0.value(of: .subject) }.first ?? subject
        let sender =
            top[start].value(of: .from) ?? String(top[start].text.prefix { $0 != ">" }.split(separator: ",").last ?? "")
        let from = sender.split(whereSeparator: " <>[]()\"*".contains)
        inner.address = from.first { $0.contains("@") }?.lowercased().replacing("mailto:", with: "") ?? ""
        inner.name = from.filter { !$0.contains("@") }.joined(separator: " ")
        if let dated = block.lazy.map(\.reading).first(where: { $0.day != nil }), let day = dated.day {
            // The forwarder's program writes it in their own zone.
            inner.secondsFromGMT = zone.secondsFromGMT(for: day.date)
            inner.sent = day.date + Double((dated.time?.minutes ?? 720) * 60 - inner.secondsFromGMT)
        }
        return inner
    }
}
