import Core

/// What two reports have in common.
extension Entry {
    package func isSameMoney(as report: Entry) -> Bool {
        amount == report.amount || amount == report.charged || charged == report.amount
            || (charged != nil && charged == report.charged)
    }

    /// How many percent more the report says was paid; nil if they have no currency in common.
    package func percentDearer(_ report: Entry) -> Int? {
        let reported = [report.amount, report.charged].compactMap(\.self)
        for own in [amount, charged, converted].compactMap(\.self) where own.minorUnits > 0 {
            guard let other = reported.first(where: { $0.currency == own.currency }) else { continue }
            let difference = other.minorUnits - own.minorUnits
            return (difference * 100 + difference.signum() * (own.minorUnits - 1)) / own.minorUnits
        }
        return nil
    }

    /// By the names, or by one name standing in the other's descriptor.
    func isAtSameMerchant(as report: Entry) -> Bool {
        guard merchant != report.merchant else { return !merchant.isEmpty }
        let one = merchant.bareName
        let other = report.merchant.bareName
        guard !one.isEmpty, !other.isEmpty else { return false }
        if one.contains(other) || other.contains(one) || zip(one, other).prefix(while: ==).count >= 6 { return true }
        let isInTheirWords = one.count >= 4 && report.descriptor.bareName.contains(one)
        return isInTheirWords || (other.count >= 4 && descriptor.bareName.contains(other))
    }
}

extension String {
    fileprivate var bareName: [UInt32] {
        folded.unicodeScalars.filter { $0.isASCII ? $0.isPlainLetterOrDigit : $0.properties.isAlphabetic }.map(\.value)
    }
}

extension Unicode.Scalar {
    fileprivate var isPlainLetterOrDigit: Bool { ("a"..."z").contains(self) || ("0"..."9").contains(self) }
}
