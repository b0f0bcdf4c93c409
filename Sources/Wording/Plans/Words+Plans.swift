import Core
import Plans

extension Words {
    /// `£34 a day left`, `£20 over budget` or `£20 short of your plan`.
    package func allowance(_ plan: Plan) -> String {
        guard let left = plan.left, let perDay = plan.perDay else { return "" }
        guard left >= 0 else {
            let lack = formats.atMost(ledger.money(-left))
            return plan.isOverspent ? tr("\(lack) over budget") : tr("\(lack) short of your plan")
        }
        return tr("\(formats.atMost(ledger.money(perDay))) a day left")
    }

    /// Empty unless something was carried over.
    package func carrying(_ budget: Budget) -> String {
        let amount = formats.briefly(ledger.money(abs(budget.carried)))
        guard budget.carried != 0 else { return "" }
        return budget.carried > 0 ? tr("with \(amount) carried over") : tr("less \(amount) overspent before")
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
    package var name: String { category?.title ?? tr("This month") }
}

extension Interval {
    /// `monthly`, `every 2 weeks`.
    package var adverb: String {
        if let monthDay { return self == .monthEnd ? tr("every month-end") : tr("on \(monthDay.phrase)") }
        return switch unit {
        case .day: count == 1 ? tr("daily") : tr("every \(count) days")
        case .week: count == 1 ? tr("weekly") : tr("every \(count) weeks")
        case .month: count == 1 ? tr("monthly") : tr("every \(count) months")
        case .year: count == 1 ? tr("yearly") : tr("every \(count) years")
        }
    }
}
