import CGnuTLS

/// An RSA or P-256 key, held by GnuTLS.
package final class PrivateKey {
    private var key: gnutls_privkey_t?

    /// A new P-256 key.
    package init() throws {
        try check(libgnutls.gnutls_privkey_init(&key))
        // This is GNUTLS_CURVE_TO_BITS, a macro.
        try check(
            libgnutls.gnutls_privkey_generate(key, GNUTLS_PK_ECDSA, 1 << 31 | GNUTLS_ECC_CURVE_SECP256R1.rawValue, 0))
    }

    /// From PKCS #1, PKCS #8 or SEC 1.
    package init(pem: String) throws {
        try check(libgnutls.gnutls_privkey_init(&key))
        try check(
            Array(pem.utf8).withDatum { libgnutls.gnutls_privkey_import_x509_raw(key, $0, GNUTLS_X509_FMT_PEM, nil, 0) }
        )
    }

    deinit { libgnutls.gnutls_privkey_deinit(key) }

    package var isRSA: Bool { libgnutls.gnutls_privkey_get_pk_algorithm(key, nil) == GNUTLS_PK_RSA.rawValue }

    package func pem() throws -> String {
        var exported: gnutls_x509_privkey_t?
        try check(libgnutls.gnutls_privkey_export_x509(key, &exported))
        defer { libgnutls.gnutls_x509_privkey_deinit(exported) }
        var text = gnutls_datum_t()
        try check(libgnutls.gnutls_x509_privkey_export2(exported, GNUTLS_X509_FMT_PEM, &text))
        return String(decoding: text.taken(), as: UTF8.self)
    }

    /// RS256 or ES256, as a JSON Web Token has it.
    func signature(of bytes: [UInt8]) throws -> [UInt8] {
        var signature = gnutls_datum_t()
        try check(bytes.withDatum { libgnutls.gnutls_privkey_sign_data(key, GNUTLS_DIG_SHA256, 0, $0, &signature) })
        let encoded = signature.taken()
        guard !isRSA else { return encoded }
        var r = gnutls_datum_t()
        var s = gnutls_datum_t()
        try check(encoded.withDatum { libgnutls.gnutls_decode_rs_value($0, &r, &s) })
        return Self.fitted(r) + Self.fitted(s)
    }

    /// The uncompressed point of a P-256 key: 65 bytes.
    package func publicPoint() throws -> [UInt8] { try [4] + numbers().point }

    package func sharedSecret(with point: [UInt8]) throws -> [UInt8] {
        var secret = [UInt8](repeating: 0, count: 32)
        guard point.count == 65,
            try p256_shared_secret(numbers().scalar, Array(point[1...32]), Array(point[33...]), &secret) == 1
        else { throw SigningError(description: "the point is not on P-256") }
        return secret
    }

    private func numbers() throws -> (point: [UInt8], scalar: [UInt8]) {
        var x = gnutls_datum_t()
        var y = gnutls_datum_t()
        var k = gnutls_datum_t()
        try check(libgnutls.gnutls_privkey_export_ecc_raw(key, nil, &x, &y, &k))
        return (Self.fitted(x) + Self.fitted(y), Self.fitted(k))
    }

    /// GnuTLS gives a number as 33 bytes, or as fewer than 32.
    private static func fitted(_ number: gnutls_datum_t) -> [UInt8] {
        ([UInt8](repeating: 0, count: 32) + number.taken()).suffix(32)
    }
}
