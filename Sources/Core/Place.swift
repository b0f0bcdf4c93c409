import Foundation

/// Where money was spent.
package struct Place: Equatable, Sendable {
    package var id = 0
    package var position: Position?
    /// Whether its address is still being found.
    package var isPending = false
    package var street = ""
    package var town = ""
    /// ISO 3166, in capitals.
    package var countryCode = ""
    package var country = ""

    package init() {}

    /// `Götgatan, Stockholm, Sweden`.
    package var address: String { [street, town, country].filter { !$0.isEmpty }.joined(separator: ", ") }

}

package enum Country {
    /// In English, so that typed and found places group together.
    package static func name(of code: String) -> String? {
        code.count == 2 && Locale.Region(code).isISORegion
            ? Locale(identifier: "en").localizedString(forRegionCode: code) : nil
    }

    /// The code of a country named in English or in the given locale's language.
    package static func code(named name: String, in locale: Locale) -> String? {
        let key = name.folded
        let english = Locale(identifier: "en")
        let everyday = [
            "uk": "GB", "england": "GB", "scotland": "GB", "wales": "GB", "usa": "US", "uae": "AE", "turkey": "TR",
            "holland": "NL",
        ]
        return everyday[key]
            ?? Locale.Region.isoRegions.lazy.map(\.identifier).first { code in
                code.count == 2
                    && [english, locale].contains { $0.localizedString(forRegionCode: code)?.folded == key }
            }
    }

    package static func currency(of code: String) -> Currency? {
        Locale(identifier: "en_\(code)").currency.flatMap { Currency($0.identifier) }
    }
}
