import Core

/// A notification, SMS or alert mail.
package struct BankMessage: Equatable, Sendable {
    package var text: String
    package var title: String
    /// The app's name or package, or the sender.
    package var app: String

    /// The most that text, title and app may come to together. Alert mails in HTML are this large.
    package static let maximumBytes = 128 << 10

    /// Markup is taken out of the text.
    package init(text: String, title: String = "", app: String = "") throws {
        guard text.utf8.count + title.utf8.count + app.utf8.count <= Self.maximumBytes else {
            throw Problem(.tooLarge(bytes: Self.maximumBytes), reason: .tooLarge)
        }
        self.text = MailText.plain(text).trimmed
        self.title = title.oneLine
        self.app = app.oneLine
    }

    /// The title, on a line of its own, and the text.
    package var whole: String { title.isEmpty ? text : "\(title)\n\(text)" }
}

/// What a message says of a payment. Where the reader is in doubt, it is a best guess.
package struct Payment: Equatable, Sendable {
    package var kind = Entry.Kind.expense
    package var direction = Entry.Direction.out
    /// Nil if the message gives none.
    package var amount: Money?
    /// The same payment in the main currency, where the message gives both.
    package var charged: Money?
    /// The other party, as the bank wrote it.
    package var descriptor = ""
    package var day: Day?
    package var time: TimeOfDay?

    package init() {}
}

/// What the reader needs to know of the user and the moment.
package struct ReadingContext: Sendable {
    /// Decides a bare `$` or `kr`.
    package let mainCurrency: Currency
    package let received: Day
    /// Another than the built-in one, for measuring it.
    package var trialModel: ReaderModel?
    var model: ReaderModel { trialModel ?? .builtIn }

    package init(mainCurrency: Currency, received: Day) {
        self.mainCurrency = mainCurrency
        self.received = received
    }
}
