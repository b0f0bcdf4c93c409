import Foundation

extension PrivateKey {
    /// A JSON Web Token.
    ///
    /// - Parameters:
    ///   - header: JSON that names this key's algorithm.
    ///   - claims: JSON.
    package func webToken(header: String, claims: String) throws -> String {
        let signed = [header, claims].map { Array($0.utf8).base64URL }.joined(separator: ".")
        return "\(signed).\(try signature(of: Array(signed.utf8)).base64URL)"
    }
}

extension [UInt8] {
    package init?(base64URL text: String) {
        let plain = text.replacing("-", with: "+").replacing("_", with: "/")
        guard let bytes = Data(base64Encoded: plain + String(repeating: "=", count: -plain.count & 3)) else {
            return nil
        }
        self.init(bytes)
    }

    package var base64URL: String {
        Data(self).base64EncodedString().replacing("+", with: "-").replacing("/", with: "_").replacing("=", with: "")
    }
}
