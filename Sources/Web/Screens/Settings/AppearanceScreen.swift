import Core
import HTML
import HTTP
import Store
import Wording

/// The accent, the theme, and the user's name and pictures.
enum AppearanceScreen {
    static let address = "/settings/appearance"

    static let routes =
        SettingsScreen.routes(at: address, saving: [.name, .theme, .accent, .icon], page: page) + [
            Route(.post, "/pictures/{id}", bodyLimit: Picture.maximumBytes + Route.usualBodyLimit) { visit in
                let parts = visit.request.parts?.mapValues(\.bytes) ?? [:]
                return try visit.submit(thenGoTo: address) { change in
                    try change.pictures.set(
                        Picture(named: visit.id),
                        to: parts["remove"] == nil ? Array(parts["file"] ?? .init()) : nil)
                } again: {
                    try page(visit, problem: $0)
                }
            },
            Route(.get, "/pictures/{id}") { visit in
                guard let picture = try Picture(rawValue: visit.id).flatMap(visit.ledger.pictures.contents) else {
                    throw Refusal.noSuchPage
                }
                return Response(type: picture.type, body: picture.bytes)
            },
        ]

    static func pictureAddresses(in ledger: Ledger) throws -> [Picture: String] {
        Dictionary(try ledger.pictures.versions().map { ($0, "/pictures/\($0)?v=\($1)") }) { $1 }
    }

    /// The user's picture, or their initial; nil if they gave neither.
    static func portrait(_ address: String?, name: String) -> HTML? {
        if let address { return img(.class("portrait"), .set("src", address), .set("alt", "")) }
        return name.first.map { initial in span(.class("portrait"), .decorative) { initial.uppercased() } }
    }

    private static func page(_ visit: Visit, problem: Problem?) throws -> Response {
        let settings = visit.ledger.settings
        let pictures = try pictureAddresses(in: visit.ledger)
        return try SettingsScreen.subpage(tr("Appearance"), visit, problem: problem) {
            form(.class("stack"), .post(to: address), .flag("data-saves-itself")) {
                div(.class("segments"), .role("radiogroup"), .label(tr("Theme"))) {
                    for theme in Theme.allCases {
                        choice(name: "theme", value: theme.rawValue, isChosen: theme.rawValue == settings[.theme]) {
                            theme.title
                        }
                    }
                }
                swatches(Accent.allCases.map(\.rawValue), name: "accent", chosen: settings[.accent])
                div(.class("swatches app-icons"), .role("radiogroup"), .label(Setting.icon.title)) {
                    for icon in AppIcon.allCases {
                        choice(name: "icon", value: icon.rawValue, isChosen: icon.rawValue == settings[.icon]) {
                            img(
                                .set("src", "/icons/\(icon.filePrefix)-192.png"), .set("alt", icon.title),
                                .set("width", 52), .set("height", 52))
                        }
                    }
                }
                small { tr("A phone takes a new icon when Outlay is added to its home screen again.") }
                textField(Setting.name.title, name: "name", value: settings[.name], .set("maxlength", 60))
                button(.class("button")) { tr("Save") }
            }
            for picture in Picture.allCases { chooser(picture, current: pictures[picture]) }
        }
    }

    private static func chooser(_ picture: Picture, current: String?) -> HTML {
        let title = picture == .portrait ? tr("Your picture") : tr("Home's background")
        return form(.class("row"), .post(to: "/pictures/\(picture)"), .set("enctype", "multipart/form-data")) {
            if let current { img(.class("tile grey"), .set("src", current), .set("alt", "")) }
            lines(title, "")
            label(.class("picker link")) {
                span(.decorative) { tr("Choose") }
                input(.type("file"), .name("file"), .set("accept", "image/*"), .label(title))
            }
            noscript { button(.class("link")) { tr("Save") } }
            if current != nil {
                button(.class("link"), .name("remove"), .value("yes"), .label(tr("Remove: \(title)"))) { tr("Remove") }
            }
        }
    }
}
