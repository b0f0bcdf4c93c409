import Core
import Entries
import Foundation
import HTML
import HTTP
import Intake
import Plans
import Reports
import Store
import Wording

/// Which stretch of time Activity shows, and the ways to another.
struct PeriodPicker {
    let visit: Visit
    let view: ActivityView

    private var formats: Formats { visit.formats }

    var html: HTML {
        HTML {
            spans
            if view.span == .range { rangeForm } else { stepper }
        }
    }

    private var spans: HTML {
        // Changing the unit stays near the days being looked at.
        let days = view.filter.days
        let near = view.span == .all || days.contains(visit.ledger.today) ? nil : days
        return nav(.class("segments"), .label(tr("Period"))) {
            for unit in PeriodUnit.allCases {
                a(.href(view.address(of: .unit(unit), near)), .current(view.unit == unit)) {
                    span { unit.title }
                }
            }
            a(.href(view.address(of: .all)), .current(view.span == .all)) { span { tr("All") } }
        }
    }

    private var stepper: HTML {
        div(.class("stepper")) {
            if let unit = view.unit {
                let days = view.filter.days
                if days.lowerBound > .earliest { step(to: days.lowerBound - 1, .left, unit.steps.back) }
                h2 { formats.title(of: days, unit) }
                if days.upperBound < .latest { step(to: days.upperBound + 1, .right, unit.steps.on) }
            } else {
                h2 { tr("All time") }
            }
        }
    }

    private func step(to day: Day, _ icon: Icon, _ label: String) -> HTML {
        icon.link(to: view.address(of: view.span, day...day), label: label)
    }

    private var rangeForm: HTML {
        form(.class("range"), .set("action", "/activity")) {
            h2(.class("unseen")) { formats.dates(view.filter.days) }
            for (name, value) in view.query.pairs where name != "from" && name != "to" { hidden(name, value) }
            input(.type("date"), .name("from"), .value(view.filter.days.lowerBound.description), .label(tr("From")))
            input(.type("date"), .name("to"), .value(view.filter.days.upperBound.description), .label(tr("To")))
            button(.class("link")) { tr("Show") }
        }
    }

}
