import BankMessages
import Core
import Foundation
import Statements
import Store

extension Entry.Kind {
    package var title: String {
        switch self {
        case .expense: tr("Expense")
        case .income: tr("Income")
        case .refund: tr("Refund")
        case .transfer: tr("Transfer")
        }
    }
}

extension Core.Category {
    /// A first category's name follows the language; any other stays as it was typed.
    package var title: String {
        switch name {
        case "Groceries": tr("Groceries")
        case "Food": tr("Food")
        case "Coffee": tr("Coffee")
        case "Transport": tr("Transport")
        case "Travel": tr("Travel")
        case "Shopping": tr("Shopping")
        case "Entertainment": tr("Entertainment")
        case "Health": tr("Health")
        case "Bills": tr("Bills")
        case "Other": tr("Other")
        case "Salary": tr("Salary")
        case "Other income": tr("Other income")
        case "Home": tr("Home", as: "category")
        default: name
        }
    }
}

extension PeriodUnit {
    package var title: String {
        switch self {
        case .day: tr("Day")
        case .week: tr("Week")
        case .month: tr("Month")
        case .year: tr("Year")
        }
    }

    package var theOneBefore: String {
        switch self {
        case .day: tr("the day before")
        case .week: tr("the week before")
        case .month: tr("the month before")
        case .year: tr("the year before")
        }
    }

    /// What the arrows beside a period are called.
    package var steps: (back: String, on: String) {
        switch self {
        case .day: (tr("Previous day"), tr("Next day"))
        case .week: (tr("Previous week"), tr("Next week"))
        case .month: (tr("Previous month"), tr("Next month"))
        case .year: (tr("Previous year"), tr("Next year"))
        }
    }
}

extension Weekday {
    package var title: String {
        let day = Day.earliest + days(since: Day.earliest.weekday)
        return day.date.formatted(Date.FormatStyle(locale: Language.current.locale, timeZone: .gmt).weekday(.wide))
    }
}

extension MonthDay {
    /// `the last working day`.
    package var phrase: String {
        switch self {
        case .number(31): tr("the last day")
        case .number(let number): tr("day \(number)")
        case .firstWorkingDay: tr("the first working day")
        case .lastWorkingDay: tr("the last working day")
        case .weekday(.first, let weekday): tr("the first \(weekday.title)")
        case .weekday(.second, let weekday): tr("the second \(weekday.title)")
        case .weekday(.third, let weekday): tr("the third \(weekday.title)")
        case .weekday(.fourth, let weekday): tr("the fourth \(weekday.title)")
        case .weekday(.last, let weekday): tr("the last \(weekday.title)")
        }
    }
}

extension Theme {
    package var title: String {
        switch self {
        case .automatic: tr("Automatic")
        case .light: tr("Light")
        case .dark: tr("Dark")
        }
    }
}

extension AppIcon {
    package var title: String {
        switch self {
        case .blue: tr("Blue")
        case .night: tr("Night")
        case .paper: tr("Paper")
        case .sunset: tr("Sunset")
        }
    }
}

extension Core.Category.Colour {
    package var title: String {
        switch self {
        case .green: tr("Green")
        case .orange: tr("Orange")
        case .brown: tr("Brown")
        case .blue: tr("Blue")
        case .teal: tr("Teal")
        case .pink: tr("Pink")
        case .red: tr("Red")
        case .yellow: tr("Yellow")
        case .purple: tr("Purple")
        case .indigo: tr("Indigo")
        case .lime: tr("Lime")
        case .grey: tr("Grey")
        }
    }
}

extension Pattern.Outcome {
    package var title: String { Entry.Kind(rawValue: rawValue)?.title ?? tr("Ignored") }
}
