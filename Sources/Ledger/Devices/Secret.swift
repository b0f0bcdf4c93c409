import CSodium

/// Random secrets, and the hashes that are stored in their place.
package enum Secret {
    /// 256 random bits.
    static func token() -> String { "outlay_" + code(length: 52).lowercased() }

    /// Letters and digits that are hard to mistake for each other, worth five bits each.
    static func code(length: Int) -> String {
        precondition(sodium_init() >= 0, "the system has no source of randomness")
        let alphabet = Array("0123456789ABCDEFGHJKMNPQRSTVWXYZ")
        return String((0..<length).map { _ in alphabet[Int(randombytes_uniform(UInt32(alphabet.count)))] })
    }

    package static func hash(_ text: String) -> String { hash(bytes: Array(text.utf8)) }

    /// BLAKE2b, in hexadecimal.
    package static func hash(bytes: [UInt8]) -> String {
        var digest = [UInt8](repeating: 0, count: 32)
        crypto_generichash(&digest, digest.count, bytes, UInt64(bytes.count), nil, 0)
        let digits = Array("0123456789abcdef".utf8)
        return String(decoding: digest.flatMap { [digits[Int($0 >> 4)], digits[Int($0 & 15)]] }, as: UTF8.self)
    }
}
