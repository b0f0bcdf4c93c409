import Intake
import Plans
import Safekeeping
import Store

extension Job.Kind {
    /// Whether the passing of time or the state of the ledger calls for such work, and none is queued.
    ///
    /// - Parameter isAsked: Whether the user asked for a sync just now.
    func isWanted(in ledger: Ledger, isAsked: Bool) throws -> Bool {
        guard try ledger.jobs.all([self]).isEmpty else { return false }
        return switch self {
        case .plan: try ledger.bills.areAnyToPost() || ledger.reminders.areAnyNew()
        case .backup: try ledger.backups.isDue()
        case .copy: ledger.backups.isCopyDue()
        case .sheet: try ledger.sheet.wantsSync(isAsked: isAsked)
        case .rates: try !ledger.plans.foreignCurrencies().isEmpty && !ledger.wantedRates.all().isEmpty
        case .mail, .feed, .relay: try !ledger.sources.due(for: self).isEmpty
        case .categorise, .secondOpinion, .address, .endUndo, .remind, .push: false
        }
    }
}
