import Core
import Entries
import HTML
import HTTP
import Plans
import Store
import Wording

/// The main currency, and the rates of the others.
struct CurrenciesScreen {
    static let address = "/settings/currencies"
    static let rateFormAddress = "\(address)#rate"

    static let routes = [
        Route(.get, address) { try CurrenciesScreen(visit: $0).page(problem: nil) },
        post(address) { visit, change in try SettingsScreen.save([.fetchRates, .currency], from: visit, in: change) },
        post("/settings/rates") { visit, change in
            let day = try visit.form["day"]?.nonEmpty.map(Day.init(iso:)) ?? visit.ledger.today
            try change.rates.set(
                Rate(visit.form["rate"] ?? ""), for: Currency(named: visit.form["for"] ?? ""), from: day)
        },
        post("/settings/rates/{id}/{day}/remove") { visit, change in
            try change.rates.remove(for: Currency(named: visit.id), on: Day(iso: visit.parameters["day"] ?? ""))
        },
    ]

    private static func post(_ pattern: String, _ body: @escaping @Sendable (Visit, Change) throws -> Void) -> Route {
        Route(.post, pattern) { visit in
            try visit.submit(thenGoTo: address) { change in
                try Stopping.offered(to: visit) { stop in try stop.watching { try body(visit, change) } }
            } again: {
                try CurrenciesScreen(visit: visit).page(problem: $0)
            }
        }
    }

    let visit: Visit
    private var ledger: Ledger { visit.ledger }
    private var main: Currency { ledger.settings.currency }

    private func page(problem: Problem?) throws -> Response {
        let inUse = try ledger.wantedRates.currenciesInUse()
        let manual = try ledger.rates.manual()
        return try SettingsScreen.subpage(tr("Currencies"), visit, problem: problem) {
            form(.class("stack calm"), .post(to: Self.address), Stopping.shown(as: tr("Converting"))) {
                Options.currencies.field(
                    Setting.currency.title, name: Setting.currency.rawValue, chosen: main.code,
                    hint: tr("Totals are in this. Entries keep the currency they were paid in."))
                SettingsScreen.toggle(.fetchRates, visit)
                button(.class("button quiet")) { tr("Save") }
            }
            try SettingsScreen.jobsLine([.rates], visit)
            if !inUse.isEmpty { h2(.class("part")) { tr("In use") } }
            for used in inUse { row(used) }
            if !manual.isEmpty { h2(.class("part")) { tr("Your own rates") } }
            for rate in manual {
                div(.class("row")) {
                    lines(
                        "1 \(rate.base) = \(figure(rate.rate)) \(rate.quote)",
                        tr("From \(visit.formats.date(rate.day))"))
                    actionButton(tr("Remove"), to: "/settings/rates/\(rate.base)/\(rate.day)/remove")
                }
            }
            h2(.class("part"), .id("rate")) { tr("Set a rate") }
            rateForm(suggesting: inUse.first { $0.quote == nil } ?? inUse.first)
        }
    }

    private func row(_ used: CurrencyInUse) -> HTML {
        guard let quote = used.quote else {
            return linkRow(
                used.currency.title, detail: tr("No rate, so left out of totals"),
                to: "/activity?period=all&rate=missing")
        }
        return div(.class("row")) {
            lines(
                used.currency.title,
                quote.isManual
                    ? tr("Your rate from \(visit.formats.date(quote.day))")
                    : tr("Rate of \(visit.formats.date(quote.day))")
            )
            span(.class("amounts")) { "\(quote.isApproximate ? "≈ " : "")\(figure(quote.rate)) \(main)" }
        }
    }

    private func rateForm(suggesting used: CurrencyInUse?) -> HTML {
        let chosen = visit.form["for"] ?? (used?.currency ?? (main == .eur ? .usd : .eur)).code
        return form(.class("stack"), .post(to: "/settings/rates")) {
            Options.currencies.field(tr("One unit of"), name: "for", chosen: chosen)
            div(.class("pair")) {
                textField(
                    tr("Is worth, in \(main)"), name: "rate", value: visit.form["rate"],
                    .all(.set("inputmode", "decimal"), .flag("required")))
                textField(tr("From"), name: "day", value: visit.form["day"] ?? ledger.today.description, .type("date"))
            }
            button(.class("button")) { tr("Set rate") }
        }
    }

    private func figure(_ rate: Rate) -> String {
        rate.decimalText.replacing(".", with: String(visit.formats.locale.decimalMark))
    }
}
