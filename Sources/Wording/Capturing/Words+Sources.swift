import Core
import Foundation
import Store

extension Source.Sort {
    package var title: String {
        switch self {
        case .mailbox: tr("Mail")
        case .simplefin: tr("SimpleFIN")
        case .enableBanking: tr("Enable Banking")
        case .relay: tr("Relay")
        }
    }
}

extension Words {
    /// `Last delivered today, 14:05`.
    package func delivery(at moment: Date?) -> String {
        guard let moment else { return tr("Nothing has arrived yet") }
        let day = Day(moment, in: timeZone)
        let when = (today - 1...today).contains(day) ? formats.day(day).lowercased() : formats.date(day)
        return tr("Last delivered \(when), \(TimeOfDay(moment, in: timeZone))")
    }

    /// What a source wants of the user, and a word for the way out; nil if it wants nothing.
    package func attention(for source: Source) -> (line: String, action: String)? {
        guard source.wantsAttention(on: today) else { return nil }
        switch source.need {
        case .password: return (tr("\(source.name) no longer lets Outlay in"), tr("Reconnect"))
        case .login: return (tr("\(source.name) wants you to log in"), tr("See how"))
        case .choice: return (tr("Choose your accounts at \(source.name)"), tr("Choose"))
        case .consent:
            return (tr("\(source.name) needs your consent"), source.endsOn == nil ? tr("Finish") : tr("Renew"))
        case nil:
            return (
                tr("Your consent at \(source.name) lasts until \(formats.date(source.endsOn ?? today))"), tr("Renew")
            )
        }
    }

    package func waiting(_ count: Int) -> String { tr("\(count.counted("payment needs", "payments need")) a look") }
}
