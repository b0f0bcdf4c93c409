import Core
import Foundation
import Store

extension Source.Sort {
    package var title: String {
        switch self {
        case .mailbox: "Mail"
        case .simplefin: "SimpleFIN"
        case .enableBanking: "Enable Banking"
        case .relay: "Relay"
        }
    }
}

extension Words {
    /// `Last delivered today, 14:05`.
    package func delivery(at moment: Date?) -> String {
        guard let moment else { return "Nothing has arrived yet" }
        let day = Day(moment, in: timeZone)
        let when = day >= today - 1 ? formats.day(day).lowercased() : formats.date(day)
        return "Last delivered \(when), \(TimeOfDay(moment, in: timeZone))"
    }

    /// What a source wants of the user, and a word for the way out; nil if it wants nothing.
    package func attention(for source: Source) -> (line: String, action: String)? {
        guard source.wantsAttention(on: today) else { return nil }
        switch source.need {
        case .password: return ("\(source.name) no longer lets Outlay in", "Reconnect")
        case .login: return ("\(source.name) wants you to log in", "See how")
        case .choice: return ("Choose your accounts at \(source.name)", "Choose")
        case .consent: return ("\(source.name) needs your consent", source.endsOn == nil ? "Finish" : "Renew")
        case nil: return ("Your consent at \(source.name) lasts until \(formats.date(source.endsOn ?? today))", "Renew")
        }
    }

    package func waiting(_ count: Int) -> String { "\(count.counted("payment needs", "payments need")) a look" }
}
