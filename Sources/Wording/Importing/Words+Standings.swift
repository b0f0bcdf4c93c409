import Core
import Intake

extension Words {
    package func describe(_ standing: Standing) -> String {
        if let gap = standing.gaps.first {
            return standing.gaps.count == 1
                ? "\(formats.money(gap.amount.size)) is unexplained"
                : "\(standing.gaps.count) gaps are unexplained"
        }
        if let day = standing.agreesTo {
            return "Agrees with the bank to \(formats.dayAndMonth(day, short: true))"
        }
        guard let day = standing.listedTo else { return "No statement yet" }
        return standing.isDisputed
            ? "Differs from its statements" : "As on its statements to \(formats.dayAndMonth(day, short: true))"
    }

    /// `£24.00 left the account unseen, 3–9 Nov`.
    package func describe(_ gap: Standing.Gap) -> String {
        let moved = gap.amount.minorUnits < 0 ? "left" : "reached"
        return "\(formats.money(gap.amount.size)) \(moved) the account unseen, \(formats.dates(gap.days))"
    }
}
