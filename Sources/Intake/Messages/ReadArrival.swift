import BankMessages
import Core
import Entries
import Foundation
import Phrases
import Store

/// An arrival, read but not yet stored.
package struct ReadArrival {
    private(set) var verdict: Verdict
    /// The entry that it reports or might report. With no amount known, that is zero.
    var draft: Draft?
    let at: Date
    let hasOwnTime: Bool
    let app: String
    let fingerprint: String
    /// Nil for a tap or a phrase.
    let reading: Reading?
    private let words: String

    init(_ arrival: Arrival, in ledger: Ledger) throws {
        let zone = arrival.zone ?? ledger.timeZone
        at = arrival.at ?? arrival.received ?? ledger.now
        hasOwnTime = arrival.at != nil
        let day = (arrival.at ?? arrival.received).map { Day($0, in: zone) } ?? ledger.today
        let main = ledger.settings.currency
        switch arrival.content {
        case .message(let message):
            let reading = Reading(message, context: ReadingContext(mainCurrency: main, received: day))
            self.reading = reading
            app = message.app
            words = message.whole
            let own = try ledger.captures.verdict(on: reading)
            let isOpen = own == .ruledOut(.noPayment) || own.payment.map { own != .payment($0) } == true
            draft = isOpen && reading.isPlainSpeech ? try? ledger.captures.draft(said: message.text, on: day) : nil
            // "4.50 coffee" is sure enough if its words are ones that Outlay knows.
            verdict =
                try draft.map {
                    try $0.entry.amount.isZero || ledger.categoriser.likelyCategory(for: $0.entry) == nil
                        ? .doubtful(Payment(), why: Uncertainty(.mayBeNoPayment)) : .payment(Payment())
                } ?? own
        case .tap(let merchant, let amount, let currency):
            reading = nil
            app = Sighting.walletApp
            words = [merchant, amount].dotted
            verdict = Self.verdict(onTapAt: merchant, amount: amount, in: currency.flatMap { Currency($0) } ?? main)
        case .phrase(let phrase):
            reading = nil
            app = Sighting.dictationApp
            words = String(phrase.prefix(Phrase.maximumLength + 1))
            do {
                draft = try ledger.captures.draft(said: phrase, on: day)
                verdict =
                    draft?.entry.amount.isZero == true
                    ? .doubtful(Payment(), why: Uncertainty(.noAmount)) : .payment(Payment())
            } catch is Problem {
                verdict = .doubtful(Payment(), why: Uncertainty(.unclearPhrase))
            }
        }
        fingerprint = String(Secret.hash("\(app)\n\(words)").prefix(32))
        if draft == nil, let payment = verdict.payment { draft = Draft(payment, on: day, in: main, context: words) }
        draft?.whereabouts = arrival.position.map { Whereabouts(position: $0, day: day) }
        if draft?.entry.day == day, draft?.entry.time == nil { draft?.entry.time = TimeOfDay(at, in: zone) }
        guard reading != nil, let entry = draft?.entry,
            try ledger.lessons.isTaughtToBeNoPayment(wording: wording, isSure: isSure)
                || ledger.lessons.isTaughtToBeNoPayment(entry)
        else { return }
        verdict = .ruledOut(.lesson)
    }

    var isSure: Bool { if case .payment = verdict { draft != nil } else { false } }

    /// Its account is not looked up.
    func sighting(onDevice device: Int) -> Sighting {
        let entry = draft?.entry ?? Entry(id: "", amount: Money(0, .usd), day: .earliest, source: .capture)
        var sighting = Sighting(of: entry, app: app, reading: reading, at: at, onDevice: device)
        sighting.wording = wording
        sighting.fingerprint = fingerprint
        if reading == nil { sighting.words = words }
        return sighting
    }

    /// What tells one sort of message from another.
    var wording: String { String(Secret.hash(reading?.wording ?? app).prefix(16)) }

    /// The words to show in the Inbox.
    var kept: (title: String, text: String) { reading?.safeToKeep ?? ("", words) }

    private static func verdict(onTapAt merchant: String, amount: String, in currency: Currency) -> Verdict {
        var payment = Payment()
        payment.descriptor = merchant
        guard let typed = TypedAmount(amount),
            let money = try? typed.numeral.money(
                in: CurrencySigns.choose(among: typed.meanings, preferring: [currency]) ?? currency),
            !money.isZero
        else { return .doubtful(payment, why: Uncertainty(.noAmount)) }
        guard typed.numeral.doubtfulMark != money.currency.customaryDecimalMark || money.currency.decimals != 2 else {
            return .doubtful(payment, why: Uncertainty(.twoReadings))
        }
        payment.amount = money
        return typed.sign == nil ? .payment(payment) : .doubtful(payment, why: Uncertainty(.mayBeRefund))
    }
}

extension Captures {
    /// A code is never handed to a pattern, which could copy it into an entry. After that, patterns come first.
    fileprivate func verdict(on reading: Reading) throws -> Verdict {
        let own = reading.verdict
        guard own != .ruledOut(.code) else { return own }
        // A pattern that runs away is passed over here; trying it on a sample says why.
        if let matched = try ledger.patterns.compiled().lazy.compactMap({ try? $0.verdict(on: reading) }).first {
            guard own == .ruledOut(.declined), case .payment(let payment) = matched else { return matched }
            return .doubtful(payment, why: Uncertainty(.looksDeclined))
        }
        if own == .ruledOut(.noPayment), reading.message.whole.folded.contains("sensitive notification") {
            return .doubtful(Payment(), why: Uncertainty(.hiddenText))
        }
        return own
    }

    /// "Yesterday" is counted from the day it was said, which a backlog may have left behind.
    fileprivate func draft(said words: String, on day: Day) throws -> Draft {
        try ledger.drafts.draft(
            phrase: words, on: day, fields: EntryEdit([.time: ""], notation: .typed), source: .capture)
    }
}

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

extension Verdict {
    var payment: Payment? {
        switch self {
        case .payment(let payment), .doubtful(let payment, _): payment
        case .ruledOut: nil
        }
    }
}

extension Draft {
    init(_ payment: Payment, on day: Day, in main: Currency, context: String) {
        var entry = Entry(
            payment.kind, amount: payment.amount ?? Money(0, main), day: payment.day ?? day, source: .capture)
        entry.direction = payment.kind.direction ?? payment.direction
        entry.charged = payment.charged
        entry.time = payment.time
        entry.descriptor = String(payment.descriptor.unicodeScalars.prefix(Entry.maximumNameLength))
        self.init(entry)
        self.context = context
    }
}
