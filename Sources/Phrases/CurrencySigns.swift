import Core

/// The symbols and English names that stand for currencies.
package enum CurrencySigns {
    /// Each sign, in lower case, with the currencies it can mean, the likeliest first.
    package static let symbols = table([
        "£": "GBP EGP GIP FKP SHP", "€": "EUR", "¥": "JPY CNY", "₹": "INR", "₩": "KRW", "₽": "RUB", "₺": "TRY",
        "₴": "UAH", "₪": "ILS", "₫": "VND", "฿": "THB", "₱": "PHP", "₦": "NGN", "₵": "GHS", "₸": "KZT", "₾": "GEL",
        "₼": "AZN", "৳": "BDT", "₡": "CRC", "₲": "PYG", "₮": "MNT", "₭": "LAK", "៛": "KHR", "֏": "AMD",
        "$": dollars + " MXN COP CLP ARS UYU DOP CUP", "us$": "USD", "u$s": "USD", "a$": "AUD", "au$": "AUD",
        "c$": "CAD NIO", "ca$": "CAD", "nz$": "NZD", "s$": "SGD", "sg$": "SGD", "hk$": "HKD", "nt$": "TWD",
        "mx$": "MXN", "r$": "BRL", "rd$": "DOP", "j$": "JMD", "n$": "NAD", "tt$": "TTD", "e£": "EGP", "cn¥": "CNY",
        "jp¥": "JPY", "gh₵": "GHS", "gh¢": "GHS", "s/": "PEN", "kr": crowns, "zł": "PLN", "zl": "PLN", "kč": "CZK",
        "ft": "HUF", "lei": "RON MDL", "fr": "CHF", "sfr": "CHF", "rs": rupees, "rp": "IDR", "rm": "MYR",
        "ksh": "KES", "kshs": "KES", "tsh": "TZS", "ush": "UGX", "tk": "BDT", "tl": "TRY", "dhs": "AED MAD",
        "kd": "KWD", "rmb": "CNY", "rur": "RUB", "nis": "ILS", "円": "JPY", "元": "CNY TWD", "원": "KRW", "руб": "RUB BYN",
        "грн": "UAH",
    ])

    package static let names = table([
        "dollar": dollars, "buck": dollars, "dolar": dollars, "euro": "EUR", "pound": "GBP EGP", "quid": "GBP",
        "yen": "JPY",
        "yuan": "CNY", "rupee": rupees, "krona": crowns, "kronor": crowns, "krone": "NOK DKK", "kroner": "NOK DKK",
        "franc": "CHF XOF XAF", "peso": "MXN COP CLP ARS PHP UYU DOP", "zloty": "PLN", "forint": "HUF",
        "baht": "THB", "lira": "TRY", "rand": "ZAR", "dirham": "AED MAD", "ringgit": "MYR", "rupiah": "IDR",
        "shekel": "ILS", "naira": "NGN", "reais": "BRL", "riyal": "SAR QAR", "dinar": "KWD BHD JOD TND RSD DZD",
    ])

    /// ISO codes that are also everyday words, and so count only in capitals.
    package static let wordLikeCodes: Set = [
        "ALL", "AMD", "ANG", "BAM", "BOB", "BOV", "CHE", "COP", "COU", "CUP", "DOP", "EEK", "GEL", "MAD", "MOP",
        "PEN", "RON", "RUB", "SOS", "STD", "STN", "SVC", "TOP", "TRY", "YER",
    ]

    /// Of the currencies that a sign can mean, the first that the user prefers, or else the likeliest.
    package static func choose(among meanings: [Currency], preferring preferred: [Currency]) -> Currency? {
        preferred.first(where: meanings.contains) ?? meanings.first
    }

    private static let dollars = "USD CAD AUD NZD SGD HKD TWD BBD BMD BND BSD BZD FJD GYD JMD KYD NAD SRD TTD XCD"
    private static let crowns = "SEK NOK DKK ISK"
    private static let rupees = "INR PKR LKR NPR MUR SCR"

    private static func table(_ codes: [String: String]) -> [String: [Currency]] {
        codes.mapValues { $0.split(separator: " ").compactMap { Currency($0) } }
    }
}

extension Currency {
    /// The decimal mark of the countries that use this currency.
    package var customaryDecimalMark: Character { Self.withDecimalComma.contains(code) ? "," : "." }

    private static let withDecimalComma: Set = [
        "ALL", "AMD", "AOA", "ARS", "AZN", "BAM", "BGN", "BOB", "BRL", "BYN", "CLP", "COP", "CRC", "CZK", "DKK",
        "DZD", "EUR", "GEL", "HRK", "HUF", "IDR", "ISK", "KZT", "MAD", "MDL", "MKD", "MZN", "NOK", "PLN", "PYG",
        "RON", "RSD", "RUB", "SEK", "TND", "TRY", "UAH", "UYU", "UZS", "VES", "VND",
    ]
}
