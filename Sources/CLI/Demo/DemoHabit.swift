import Core

/// Something that the demo's invented person pays for.
struct DemoHabit {
    let category: String
    let merchants: [String]
    /// In minor units.
    let price: ClosedRange<Int>
    var percentOfDays = 0
    var hour = 12
    /// Prices are a multiple of this.
    var step = 5
    var notes: [String] = []
    var kind = Entry.Kind.expense
    var currency = "GBP"
    var place = ""

    static let atHome = [
        DemoHabit(
            category: "Coffee", merchants: ["Pret A Manger", "Caffè Nero", "Gail's", "Monmouth"], price: 290...480,
            percentOfDays: 62, hour: 8),
        DemoHabit(
            category: "Transport", merchants: ["Transport for London"], price: 280...850, percentOfDays: 52, hour: 9,
            step: 10),
        DemoHabit(
            category: "Food", merchants: ["Wagamama", "Leon", "Franco Manca", "Itsu", "Dishoom"], price: 750...2600,
            percentOfDays: 30, hour: 13, notes: ["", "", "", "with Sam", "#work"]),
        DemoHabit(
            category: "Groceries", merchants: ["Tesco", "Sainsbury's", "Lidl", "Waitrose"], price: 600...4800,
            percentOfDays: 36, hour: 18, step: 1, notes: ["", "", "", "weekly shop"]),
        DemoHabit(
            category: "Shopping", merchants: ["Uniqlo", "Waterstones", "Amazon", "John Lewis"], price: 900...6500,
            percentOfDays: 8, hour: 15, step: 50, notes: ["", "", "#gift"]),
        DemoHabit(
            category: "Entertainment", merchants: ["Picturehouse", "Barbican", "Roundhouse"], price: 1100...3800,
            percentOfDays: 6, hour: 19, step: 50),
        DemoHabit(category: "Health", merchants: ["Boots"], price: 350...1900, percentOfDays: 4, hour: 17),
        DemoHabit(category: "Home", merchants: ["IKEA", "B&Q"], price: 800...7000, percentOfDays: 3, hour: 11),
        DemoHabit(
            category: "Travel", merchants: ["Eurostar", "Premier Inn"], price: 6900...18000, percentOfDays: 1, step: 100
        ),
        DemoHabit(
            category: "Shopping", merchants: ["Uniqlo"], price: 1500...3500, percentOfDays: 1, step: 100, kind: .refund),
    ]

    static let inStockholm = [
        abroad("Coffee", ["Fabrique", "Drop Coffee"], 4200...6800, hour: 9),
        abroad("Transport", ["SL"], 4300...4300, hour: 10),
        abroad("Groceries", ["ICA Nära", "Hemköp"], 9000...33000, hour: 16),
        abroad("Food", ["Pelikan", "Kajsas Fisk"], 16500...42000, hour: 19),
    ]

    static let monthly = [
        monthly(1, "Bills", "Hartley Lettings", 85000, note: "rent"),
        monthly(3, "Health", "PureGym", 2699),
        monthly(8, "Bills", "Octopus Energy", 6400),
        monthly(12, "Entertainment", "Spotify", 1199),
        monthly(16, "Bills", "giffgaff", 1000),
        monthly(24, "Salary", "Northwind Studio", 248_000, kind: .income),
        monthly(26, "", "Savings", 20000, kind: .transfer),
        monthly(27, "Entertainment", "Netflix", 1099),
        monthly(28, "Bills", "Hyperoptic", 3500, note: "broadband"),
    ]

    /// Two for the Inbox, and one to ignore.
    static let messages = [
        "A new transfer of £22.50 from Sam Okafor", "New card transaction at Borough Olives",
        "£35.00 will be collected by Hyperoptic on the 28th",
    ]

    private static func abroad(_ category: String, _ merchants: [String], _ price: ClosedRange<Int>, hour: Int)
        -> DemoHabit
    {
        DemoHabit(
            category: category, merchants: merchants, price: price, percentOfDays: 90, hour: hour, step: 100,
            notes: ["#stockholm"], currency: "SEK", place: "Götgatan, Stockholm, Sweden")
    }

    private static func monthly(
        _ day: Int, _ category: String, _ merchant: String, _ price: Int, note: String = "", kind: Entry.Kind = .expense
    ) -> (day: Int, habit: DemoHabit) {
        (
            day,
            DemoHabit(
                category: category, merchants: [merchant], price: price...price, hour: 4, step: 1, notes: [note],
                kind: kind)
        )
    }
}
