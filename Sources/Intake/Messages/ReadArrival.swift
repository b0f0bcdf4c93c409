import BankMessages
import Core
import Entries
import Foundation
import Mail
import Phrases
import Receipts
import Store

/// An arrival, read but not yet stored.
struct ReadArrival {
    private(set) var verdict = Verdict.ruledOut(.noPayment)
    /// The entry that it reports or might report. With no amount known, that is zero.
    var draft: Draft?
    let at: Date
    let hasOwnTime: Bool
    private(set) var app = ""
    private(set) var fingerprint = ""
    /// Nil for a tap, a phrase or a receipt.
    private(set) var reading: Reading?
    private(set) var mail: MailReading?
    /// The address that a yes accepts mail from; empty unless the provider has verified it.
    private(set) var sender = ""
    private var words = ""
    /// For a photo or a PDF of a receipt: what tells its payment from an equal one.
    private var paperNumber: String?

    init(_ arrival: Arrival, in ledger: Ledger) throws {
        let main = ledger.settings.currency
        let zone = arrival.zone ?? ledger.timeZone
        let received = arrival.at ?? arrival.received
        if case .mail(let letter, _) = arrival.content {
            mail = try MailReading(letter, mainCurrency: main, now: received ?? ledger.now, zone: zone)
        }
        let stated = mail?.letter.sent ?? arrival.at
        at = stated ?? received ?? ledger.now
        hasOwnTime = stated != nil
        let day = (stated ?? received).map { Day($0, in: zone) } ?? ledger.today
        switch arrival.content {
        case .message(let message): try read(message, on: day, in: ledger)
        case .phrase(let phrase): try read(phrase: phrase, on: day, in: ledger)
        case .mail: try readMail(on: day, in: ledger)
        case .tap(let merchant, let amount, let currency):
            app = Sighting.walletApp
            words = [merchant, amount].dotted
            verdict = Self.verdict(onTapAt: merchant, amount: amount, in: currency.flatMap { Currency($0) } ?? main)
        }
        fingerprint = String(Secret.hash("\(app)\n\(words)\(receipt?.orderNumber ?? "")").prefix(32))
        if draft == nil, let payment = verdict.payment { draft = Draft(payment, on: day, in: main, context: words) }
        draft?.whereabouts = arrival.position.map { Whereabouts(position: $0, day: day) }
        if draft?.entry.day == day, draft?.entry.time == nil { draft?.entry.time = TimeOfDay(at, in: zone) }
        if case .mail(let letter, isHandedOver: false) = arrival.content { try doubtSender(of: letter, in: ledger) }
        guard reading != nil || mail != nil, let entry = draft?.entry,
            try ledger.lessons.isTaughtToBeNoPayment(wording: wording, isSure: isSure)
                || ledger.lessons.isTaughtToBeNoPayment(entry)
        else { return }
        verdict = .ruledOut(.lesson)
    }

    init(_ document: Document, in ledger: Ledger) throws {
        let paper = PaperReceipt(document.seen, mainCurrency: ledger.settings.currency, today: ledger.today)
        var payment = Payment()
        payment.amount = paper.total
        payment.descriptor = paper.shop
        payment.time = paper.time
        let wall = paper.day.map { $0.date + Double((paper.time?.minutes ?? 720) * 60) }
        at = wall.map { $0 - Double(ledger.timeZone.secondsFromGMT(for: $0)) } ?? ledger.now
        hasOwnTime = wall != nil
        fingerprint = document.fingerprint
        // Another photo of the same paper has the same minute.
        paperNumber = paper.time == nil ? document.hash : "\(at.milliseconds)"
        words = paper.items.prefix(4).map(\.name).joined(separator: ", ")
        verdict =
            paper.isSure
            ? .payment(payment)
            : .doubtful(payment, why: Uncertainty(paper.total == nil ? .noAmount : .totalUnconfirmed))
        draft = Draft(payment, on: paper.day ?? ledger.today, in: ledger.settings.currency, context: "")
    }

    private mutating func read(_ message: BankMessage, on day: Day, in ledger: Ledger) throws {
        let reading = Reading(message, context: ReadingContext(mainCurrency: ledger.settings.currency, received: day))
        self.reading = reading
        app = message.app
        words = message.whole
        verdict = try ledger.captures.verdict(on: reading)
        let isOpen = verdict != .ruledOut(.pattern) && verdict.payment.map { verdict != .payment($0) } != false
        guard isOpen, reading.isPlainSpeech, let said = try? ledger.captures.draft(said: message.text, on: day) else {
            return
        }
        draft = said
        // "4.50 coffee" is sure enough if its words are ones that Outlay knows.
        let isKnown = try !said.entry.amount.isZero && ledger.categoriser.likelyCategory(for: said.entry) != nil
        verdict = isKnown ? .payment(Payment()) : .doubtful(Payment(), why: Uncertainty(.mayBeNoPayment))
    }

    private mutating func read(phrase: String, on day: Day, in ledger: Ledger) throws {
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

    private mutating func readMail(on day: Day, in ledger: Ledger) throws {
        switch mail?.finding {
        case nil: break
        case .nothing(let reason): verdict = .ruledOut(reason)
        case .alert(let message, let isFromBank):
            try read(message, on: day, in: ledger)
            guard let payment = verdict.payment else { return }
            // Most of a mailbox is neither a bank's nor a shop's, and is none of Outlay's business.
            let entry = Draft(payment, on: day, in: ledger.settings.currency, context: "").entry
            let isBanks = isFromBank || reading?.digits(for: entry).own.isEmpty == false
            if payment.amount == nil || (!isBanks && verdict != .payment(payment)) {
                verdict = .ruledOut(.noPayment)
            } else if !isBanks {
                verdict = .doubtful(payment, why: Uncertainty(.mayBeNoPayment))
            }
        case .receipt(let receipt):
            let payment = receipt.payment
            app = mail?.letter.sender ?? ""
            words = [mail?.letter.subject ?? "", receipt.items, payment.amount?.decimalText ?? ""].dotted
            verdict = receipt.doubt.map { .doubtful(payment, why: $0) } ?? .payment(payment)
            var bought = Draft(payment, on: day, in: ledger.settings.currency, context: "")
            let shop = ledger.merchants[bought.entry.descriptor]
            bought.entry.merchant =
                try ledger.lessons.name(for: bought.entry.descriptor)
                ?? (shop.isChain ? shop.name : bought.entry.descriptor)
            bought.entry.note = receipt.items
            draft = bought
        }
    }

    /// Anyone can write any From, and a true one proves no honesty.
    private mutating func doubtSender(of letter: Letter, in ledger: Ledger) throws {
        guard let payment = verdict.payment else { return }
        guard letter.isVerified else {
            verdict = .doubtful(payment, why: Uncertainty(.unverifiedSender))
            return
        }
        guard try !ledger.lessons.isAccepted(sender: letter.address) else { return }
        sender = letter.address
        if isSure { verdict = .doubtful(payment, why: Uncertainty(.newSender, detail: sender)) }
    }

    var receipt: ShopReceipt? { if case .receipt(let receipt)? = mail?.finding { receipt } else { nil } }

    /// Nil unless it is a receipt; empty if that gives no number.
    var receiptNumber: String? { paperNumber ?? receipt?.orderNumber }
    var isSure: Bool { if case .payment = verdict { draft != nil } else { false } }

    /// Its account is not looked up.
    func sighting(onDevice device: Int) -> Sighting {
        let entry = draft?.entry ?? Entry(id: "", amount: Money(0, .usd), day: .earliest, source: .capture)
        var sighting = Sighting(of: entry, app: app, reading: reading, at: at, onDevice: device)
        sighting.wording = wording
        sighting.fingerprint = fingerprint
        if reading == nil { sighting.words = words }
        if let receiptNumber {
            sighting.way = .receipt
            sighting.reference = Secret.number(hashing: receiptNumber)
        }
        return sighting
    }

    /// What tells one sort of message from another.
    var wording: String {
        let subject = mail?.letter.subject.filter(\.isLetter) ?? ""
        return String(Secret.hash(reading?.wording ?? app + subject).prefix(16))
    }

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
        if case .payment(let payment) = own, try ledger.lessons.wasMisread(like: reading) {
            return .doubtful(payment, why: Uncertainty(.contradicted))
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
