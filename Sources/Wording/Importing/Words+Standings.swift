import Core
import Intake

extension Words {
    package func describe(_ standing: Standing) -> String {
        if let gap = standing.gaps.first {
            return standing.gaps.count == 1
                ? tr("\(formats.money(gap.amount.size)) is unexplained")
                : tr("\(standing.gaps.count) gaps are unexplained")
        }
        if let day = standing.agreesTo {
            return tr("Agrees with the bank to \(formats.dayAndMonth(day, short: true))")
        }
        guard let day = standing.listedTo else { return tr("No statement yet") }
        return standing.isDisputed
            ? tr("Differs from its statements") : tr("As on its statements to \(formats.dayAndMonth(day, short: true))")
    }

    /// `£24.00 left the account unseen, 3–9 Nov`.
    package func describe(_ gap: Standing.Gap) -> String {
        let amount = formats.money(gap.amount.size)
        return gap.amount.minorUnits < 0
            ? tr("\(amount) left the account unseen, \(formats.dates(gap.days))")
            : tr("\(amount) reached the account unseen, \(formats.dates(gap.days))")
    }
}
