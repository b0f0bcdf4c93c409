import Core

/// The merchant category codes that card networks give to trades (ISO 18245).
package enum TradeCode {
    /// The first that holds a code has it, so the narrow come before the wide.
    private static let ranges: KeyValuePairs<String, [ClosedRange<Int>]> = [
        "Groceries": [5411...5411, 5422...5422, 5441...5451, 5499...5499, 5921...5921],
        "Food": [5462...5462, 5811...5814],
        "Health": [5047...5047, 5122...5122, 5912...5912, 5975...5976, 7297...7298, 7997...7997, 8011...8099],
        "Travel": [3000...3999, 4411...4411, 4511...4511, 4582...4582, 4722...4723, 7011...7033, 7512...7519],
        "Transport": [4011...4131, 4784...4789, 5511...5599, 7523...7549],
        "Bills": [4812...4816, 4899...4900, 5960...5960, 6300...6399, 9311...9311],
        "Home": [1520...1799, 5200...5261, 5712...5722, 6513...6513, 7217...7217, 7342...7349],
        "Entertainment": [5735...5735, 5815...5818, 7829...7841, 7911...7999],
        "Shopping": [5300...5399, 5611...5699, 5732...5734, 5931...5999],
    ]

    /// A built-in category's first name; nil for a trade that has none.
    package static func category(of code: Int) -> String? {
        ranges.first { $0.value.contains { $0.contains(code) } }?.key
    }
}
