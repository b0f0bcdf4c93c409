import CGnuTLS

let libgnutls = load_gnutls()

package struct SigningError: Error, CustomStringConvertible {
    package let description: String
}

package enum Cipher {
    /// HKDF with SHA-256.
    package static func derive(_ count: Int, from material: [UInt8], salt: [UInt8], info: [UInt8]) throws -> [UInt8] {
        var extracted = [UInt8](repeating: 0, count: 32)
        try check(
            material.withDatum { key in
                salt.withDatum { libgnutls.gnutls_hkdf_extract(GNUTLS_MAC_SHA256, key, $0, &extracted) }
            }
        )
        var derived = [UInt8](repeating: 0, count: count)
        try check(
            extracted.withDatum { key in
                info.withDatum { libgnutls.gnutls_hkdf_expand(GNUTLS_MAC_SHA256, key, $0, &derived, count) }
            })
        return derived
    }

    /// AES-128-GCM, with the tag at the end.
    package static func seal(_ plain: [UInt8], key: [UInt8], nonce: [UInt8]) throws -> [UInt8] {
        var cipher: gnutls_aead_cipher_hd_t?
        try check(key.withDatum { libgnutls.gnutls_aead_cipher_init(&cipher, GNUTLS_CIPHER_AES_128_GCM, $0) })
        defer { libgnutls.gnutls_aead_cipher_deinit(cipher) }
        var count = plain.count + 16
        var sealed = [UInt8](repeating: 0, count: count)
        try check(
            libgnutls.gnutls_aead_cipher_encrypt(
                cipher, nonce, nonce.count, nil, 0, 16, plain, plain.count, &sealed, &count))
        return sealed
    }
}

func check(_ status: Int32) throws {
    guard status < 0 else { return }
    throw SigningError(description: libgnutls.gnutls_strerror(status).map(String.init(cString:)) ?? "error \(status)")
}

extension [UInt8] {
    func withDatum(_ body: (UnsafePointer<gnutls_datum_t>) -> Int32) -> Int32 {
        var copy = self
        return copy.withUnsafeMutableBufferPointer {
            withUnsafePointer(to: gnutls_datum_t(data: $0.baseAddress, size: UInt32($0.count)), body)
        }
    }
}

extension gnutls_datum_t {
    /// Its bytes, which are freed.
    func taken() -> [UInt8] {
        defer { free_gnutls(data) }
        return Array(UnsafeBufferPointer(start: data, count: Int(size)))
    }
}
