import BankMessages
import Core
import Foundation
import Store

extension Sighting {
    /// - Parameter reading: Nil for a tap or a phrase.
    init(of entry: Entry, app: String, reading: Reading?, at: Date, onDevice device: Int?) {
        self.init(app == Sighting.walletApp ? .tap : .message, entry: entry, at: at.milliseconds)
        self.app = app.shortened(to: 200)
        self.entry.deviceID = device
        guard let reading else { return }
        let kept = reading.safeToKeep
        words = [kept.title, kept.text].filter { !$0.isEmpty }.joined(separator: "\n").shortened(to: 2000)
        reference = Secret.number(hashing: reading.reference)
        balance = reading.balance?.minorUnits
        if !kept.title.isEmpty { hints.insert(.titled) }
        if reading.isHold { hints.insert(.hold) }
    }

    /// Notes what its message says of accounts, and returns what tells its own.
    mutating func noteAccounts(in reading: Reading?) -> MessageAccount? {
        guard let reading else { return nil }
        let digits = reading.digits(for: entry)
        let account = MessageAccount(app: app, title: reading.message.title, digits: digits.own, kind: entry.kind)
        otherDigits = digits.other
        if account.isCarried { hints.insert(.carried) }
        return account
    }
}
