import Core
import Entries
import HTML
import HTTP
import Wording

/// Whether entries get the phone's position, and the way to forget them all.
enum PlacesScreen {
    static let address = "/settings/places"

    static let routes =
        SettingsScreen.routes(at: address, saving: [.geocoderURL, .places], page: page) + [
            Route(.post, "\(address)/forget") { visit in
                try visit.submit(thenGoTo: address) { try $0.places.forgetAll() }
            }
        ]

    /// The attribution that Nominatim's licence asks for.
    static var credit: HTML {
        p(.class("aside")) {
            tr("Addresses © ")
            a(.href("https://www.openstreetmap.org/copyright")) { tr("OpenStreetMap contributors") }
        }
    }

    private static func page(_ visit: Visit, problem: Problem?) throws -> Response {
        let count = try visit.ledger.places.count()
        return try SettingsScreen.subpage(tr("Places"), visit, problem: problem) {
            p(.class("aside")) {
                tr("New entries can take your phone's position. To find its address, the server sends that position, ")
                tr("and nothing else, to Nominatim, under ")
                a(.href("https://operations.osmfoundation.org/policies/nominatim/")) { tr("its usage policy") }
                "."
            }
            try SettingsScreen.jobsLine([.address], visit)
            form(.class("stack"), .post(to: address)) {
                SettingsScreen.toggle(.places, visit)
                SettingsScreen.addressField(.geocoderURL, visit)
                button(.class("button")) { tr("Save") }
            }
            if count > 0 {
                div(.class("stack apart")) {
                    actionButton(
                        count == 1 ? tr("Forget the one place") : tr("Forget all \(count) places"),
                        to: "\(address)/forget",
                        class: "button quiet")
                }
            }
            credit
        }
    }
}
