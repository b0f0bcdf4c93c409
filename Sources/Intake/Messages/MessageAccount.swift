import Core
import Merchants
import SQLite

/// What a message's app and digits say of its account.
struct MessageAccount {
    /// Whether it came by SMS or mail, and so could have reached any phone.
    let isCarried: Bool
    let bank: String
    let isWallet: Bool
    let digits: String
    let kind: Entry.Kind

    init(app: String, title: String, digits: String, kind: Entry.Kind) {
        let listed = Parties.bank(in: app, isAppName: true)
        let isSender = app.contains("@") || !app.contains(where: \.isLetter)
        isCarried = !app.isEmpty && (isSender || (listed == nil && Parties.isCarrier(app)))
        let known = listed ?? (isCarried ? Parties.bank(in: title, isAppName: title.count <= 20) : nil)
        let mailer = app.contains(" <") ? app.prefix { $0 != "<" }.trimmed : ""
        bank = known?.name ?? (isCarried ? mailer : Self.name(ofApp: app))
        isWallet = known?.isWallet == true
        self.digits = digits
        self.kind = kind
    }

    /// `com.harbour.android` is Harbour.
    private static func name(ofApp app: String) -> String {
        let parts = app.split(separator: ".").dropFirst()
        guard !parts.isEmpty, !app.contains(" ") else { return app }
        let telling = parts.first { !["co", "com", "android", "app", "apps", "mobile"].contains($0) }
        return (telling ?? parts[parts.startIndex]).capitalisedFirst
    }
}
