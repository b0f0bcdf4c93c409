import CQREncode

/// The squares of a QR code, true for dark, with the light margin that scanners need.
package struct QRCode {
    package let rows: [[Bool]]

    /// Nil if the text is too long for one.
    package init?(_ text: String, margin: Int) {
        guard let code = QRcode_encodeString(text, 0, QR_ECLEVEL_L, QR_MODE_8, 1) else { return nil }
        defer { QRcode_free(code) }
        let inner = 0..<Int(code.pointee.width)
        let outer = -margin..<inner.count + margin
        rows = outer.map { y in
            outer.map { x in inner.contains(x) && inner.contains(y) && code.pointee.data[y * inner.count + x] & 1 == 1 }
        }
    }
}
