import HTTP
import Mail
import Store

struct Route: Sendable {
    typealias Handler = @Sendable (Visit) throws -> Response

    enum Action {
        /// The same for everyone, so it needs neither a ledger nor a token.
        case fixed(@Sendable (Request, [String: String]) throws -> Response)
        case withLedger(Handler)
    }

    /// How its handler is lent the ledger.
    enum Access {
        case read
        /// In turn with the other writers.
        case write
        /// For `Reception`, which waits for no long work.
        case prompt
        /// With no lock, for work that reads for long before it writes.
        case long
    }

    static let usualBodyLimit = 64 << 10

    let method: Method
    let pattern: String
    /// What a token needs; `full` opens everything. Nil is open to all.
    let scope: Scope?
    let access: Access
    private let bodyLimit: Int
    let action: Action

    init(
        _ method: Method, _ pattern: String, scope: Scope? = .full, access: Access? = nil,
        bodyLimit: Int = usualBodyLimit, _ handler: @escaping Handler
    ) {
        self.method = method
        self.pattern = pattern
        self.scope = scope
        self.access = access ?? (method == .get ? .read : .write)
        self.bodyLimit = bodyLimit
        action = .withLedger(handler)
    }

    init(fixed pattern: String, _ respond: @escaping @Sendable (Request, [String: String]) throws -> Response) {
        method = .get
        self.pattern = pattern
        scope = nil
        access = .read
        bodyLimit = Self.usualBodyLimit
        action = .fixed(respond)
    }

    /// A mail may be larger than a phone's backlog.
    func bodyLimit(for request: Request) -> Int {
        scope == .capture && request.contentType == CaptureAPI.mailType ? Letter.maximumBytes : bodyLimit
    }

    static let all: [Route] = [
        StaticFiles.routes,
        PairScreen.routes,
        LiveRoutes.routes,
        Stopping.routes,
        HomeScreen.routes,
        ListScreen.routes,
        SayScreen.routes,
        HelpScreen.routes,
        AppearanceScreen.routes,
        WidgetScreen.routes,
        EntryActions.routes,
        EntryPage.routes,
        EntryReports.routes,
        MergeScreen.routes,
        AccountsScreen.routes,
        HouseholdAPI.routes,
        EntryHints.routes,
        ActivityScreen.routes,
        SelectScreen.routes,
        InboxScreen.routes,
        ReceiptScreen.routes,
        ReceiptActions.routes,
        ImportScreen.routes,
        PreviewScreen.routes,
        ExportScreen.routes,
        PlanScreen.routes,
        BillsScreen.routes,
        BillScreen.routes,
        BudgetScreen.routes,
        GoalScreen.routes,
        SettingsScreen.routes,
        RemindersScreen.routes,
        BackupsScreen.routes,
        CheckupScreen.routes,
        SheetScreen.routes,
        CaptureScreen.routes,
        PatternsScreen.routes,
        RulesScreen.routes,
        ModelScreen.routes,
        RegionScreen.routes,
        CurrenciesScreen.routes,
        PlacesScreen.routes,
        CategoriesScreen.routes,
        DevicesScreen.routes,
        EntriesAPI.routes,
        ReportsAPI.routes,
        CaptureAPI.routes,
        FilesAPI.routes,
        PlanAPI.routes,
        SharingAPI.routes,
        OwedScreen.routes,
        DebtScreen.routes,
        PeopleScreen.routes,
    ].flatMap(\.self)
}
