import CSodium

/// Random secrets, and the hashes that are stored in their place.
package enum Secret {
    /// 256 random bits.
    package static func token() -> String { "outlay_" + code(length: 52).lowercased() }

    /// Letters and digits that are hard to mistake for each other, worth five bits each.
    package static func code(length: Int) -> String {
        precondition(sodium_init() >= 0, "the system has no source of randomness")
        let alphabet = Array("0123456789ABCDEFGHJKMNPQRSTVWXYZ")
        return String((0..<length).map { _ in alphabet[Int(randombytes_uniform(UInt32(alphabet.count)))] })
    }

    package static func hash(_ text: String) -> String { hash(bytes: Array(text.utf8)) }

    /// Many random numbers from one call to the system.
    package static func numbers(count: Int) -> [UInt128] {
        [UInt128](unsafeUninitializedCapacity: count) { numbers, filled in
            if let start = numbers.baseAddress { randombytes_buf(start, count * MemoryLayout<UInt128>.size) }
            filled = count
        }
    }

    /// The first 64 bits of the hash.
    package static func number(hashing bytes: [UInt8]) -> Int {
        digest(of: bytes).withUnsafeBytes { Int(bigEndian: $0.loadUnaligned(as: Int.self)) }
    }

    /// 0 for no text.
    package static func number(hashing text: String) -> Int { text.isEmpty ? 0 : number(hashing: Array(text.utf8)) }

    /// For Apps Script, which has no BLAKE2b, and for published checksums.
    package static func sha256(of bytes: [UInt8]) -> String {
        var digest = [UInt8](repeating: 0, count: 32)
        crypto_hash_sha256(&digest, bytes, UInt64(bytes.count))
        return hexadecimal(digest)
    }

    package static func sha256(_ text: String) -> String { sha256(of: Array(text.utf8)) }

    /// BLAKE2b, in hexadecimal.
    package static func hash(bytes: [UInt8]) -> String { hexadecimal(digest(of: bytes)) }

    private static func digest(of bytes: [UInt8]) -> [UInt8] {
        var digest = [UInt8](repeating: 0, count: 32)
        crypto_generichash(&digest, digest.count, bytes, UInt64(bytes.count), nil, 0)
        return digest
    }

    private static func hexadecimal(_ digest: [UInt8]) -> String {
        let digits = Array("0123456789abcdef".utf8)
        return String(decoding: digest.flatMap { [digits[Int($0 >> 4)], digits[Int($0 & 15)]] }, as: UTF8.self)
    }
}
