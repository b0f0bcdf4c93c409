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

/// An overview and its log. A wide screen has them side by side, and the script shows the chosen entry beside them.
func desk(showsLog: Bool, @HTMLBuilder overview: () throws -> HTML, @HTMLBuilder log: () throws -> HTML) rethrows
    -> HTML
{
    try div(.id("results"), .class("desk")) {
        try div(.class("overview")) { try overview() }
        try div(.id("entries"), .class(showsLog ? nil : "on-desk")) {
            a(.class("finder on-desk"), .href(ActivityView.searchAddress)) {
                Icon.search.html
                tr("A shop, an amount, >50, #tag")
            }
            try log()
        }
        aside(.class("chosen-entry on-desk"), .label(tr("The chosen entry"))) { HTML.empty }
    }
}
