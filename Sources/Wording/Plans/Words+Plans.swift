import Core
import Plans

extension Words {
    /// `£34 a day left`, `£20 over budget` or `£20 short of your plan`.
    package func allowance(_ plan: Plan) -> String {
        guard let left = plan.left, let perDay = plan.perDay else { return "" }
        guard left >= 0 else {
            return
                "\(formats.atMost(ledger.money(-left))) \(plan.isOverspent ? "over budget" : "short of your plan")"
        }
        return "\(formats.atMost(ledger.money(perDay))) a day left"
    }

    package func json(_ plan: Plan) -> JSON {
        [
            "currency": JSON(settings.currency.code), "from": JSON(plan.month.lowerBound.description),
            "to": JSON(plan.month.upperBound.description), "budget": settings.figure(plan.whole?.amount),
            "spent": settings.figure(plan.whole?.spent),
            "bills": settings.figure(plan.billsToCome), "savings": settings.figure(plan.savings),
            "left": settings.figure(plan.left),
            "per_day": settings.figure(plan.perDay),
            "days_left": JSON(plan.daysLeft), "unconverted": JSON(plan.unconverted),
            "text": JSON(allowance(plan).nonEmpty),
        ]
    }
}

extension Budget {
    package var name: String { category?.name ?? "This month" }
}

extension Interval {
    /// `monthly`, `every 2 weeks`.
    package var adverb: String {
        if count > 1 || isMonthEnd {
            "every \(self)"
        } else if unit == .day {
            "daily"
        } else {
            "\(unit.rawValue)ly"
        }
    }
}
