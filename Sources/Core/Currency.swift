/// An ISO 4217 currency, with the number of decimals that the standard gives it.
package struct Currency: Hashable, Comparable, Sendable, CustomStringConvertible {
    /// The code's three bytes, the first highest. Every amount carries a currency, so it is kept small.
    private let letters: UInt32
    private let decimalCount: UInt8

    package var code: String {
        String(unsafeUninitializedCapacity: 3) { bytes in
            for place in 0..<3 { bytes[place] = UInt8(truncatingIfNeeded: letters >> (16 - 8 * place)) }
            return 3
        }
    }

    package var decimals: Int { Int(decimalCount) }

    /// The whole of it as one integer, which `init(number:)` reads. It is never stored.
    package var number: Int { Int(letters) << 3 | decimals }

    package init(number: Int) {
        letters = UInt32(number >> 3)
        decimalCount = UInt8(number & 7)
    }

    /// Takes a code in either case. Withdrawn currencies are known too, since old statements hold them.
    package init?(_ code: some StringProtocol) {
        guard let known = Self.byCode[String(code)] ?? Self.byCode[code.uppercased()] else { return nil }
        self = known
    }

    package init(named code: String) throws {
        guard let known = Currency(code.trimmed) else {
            throw Problem(.notACurrency(code))
        }
        self = known
    }

    private init(code: String, decimals: Int) {
        letters = code.utf8.reduce(0) { $0 << 8 | UInt32($1) }
        decimalCount = UInt8(decimals)
    }

    package static let eur = Currency(code: "EUR", decimals: 2)
    package static let gbp = Currency(code: "GBP", decimals: 2)
    package static let usd = Currency(code: "USD", decimals: 2)

    /// The currencies that people can pay in today, by code.
    package static let current = currencies(in: currentCodes).sorted()

    /// How many minor units make one whole unit.
    package var unit: Int { (0..<decimals).reduce(1) { unit, _ in unit * 10 } }

    package var description: String { code }

    package static func < (left: Currency, right: Currency) -> Bool { left.letters < right.letters }

    private static let byCode = Dictionary(
        uniqueKeysWithValues: (currencies(in: currentCodes) + currencies(in: otherCodes)).map { ($0.code, $0) })

    private static func currencies(in codesByDecimals: [Int: String]) -> [Currency] {
        codesByDecimals.flatMap { decimals, codes in
            codes.utf8.split { $0 <= 32 }.map {
                Currency(code: String(decoding: $0, as: UTF8.self), decimals: decimals)
            }
        }
    }

    private static let currentCodes = [
        0: "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF",
        2: """
        AED AFN ALL AMD AOA ARS AUD AWG AZN BAM BBD BDT BMD BND BOB BRL BSD BTN BWP BYN BZD CAD CDF CHF CNY COP
        CRC CUP CVE CZK DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GTQ GYD HKD HNL HTG HUF IDR ILS
        INR IRR JMD KES KGS KHR KPW KYD KZT LAK LBP LKR LRD LSL MAD MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK MXN
        MYR MZN NAD NGN NIO NOK NPR NZD PAB PEN PGK PHP PKR PLN QAR RON RSD RUB SAR SBD SCR SDG SEK SGD SHP SLE
        SOS SRD SSP STN SVC SYP SZL THB TJS TMT TOP TRY TTD TWD TZS UAH USD UYU UZS VED VES WST XCD XCG YER ZAR
        ZMW ZWG
        """,
        3: "BHD IQD JOD KWD LYD OMR TND",
    ]

    /// Withdrawn currencies and units of account.
    private static let otherCodes = [
        0: "BYR UYI",
        2: "ANG BGN BOV CHE CHW COU CUC EEK HRK LTL LVL MRO MXV SKK SLL STD USN VEF ZMK ZWL",
        4: "CLF UYW",
    ]
}

extension Currency: Decodable {
    package init(from decoder: any Decoder) throws { try self.init(named: String(from: decoder)) }
}
