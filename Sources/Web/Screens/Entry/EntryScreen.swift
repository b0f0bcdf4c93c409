import Core
import HTML
import HTTP
import Intake
import Store
import Wording

/// The one screen for adding and editing.
struct EntryScreen {
    enum Subject {
        case new
        case entry(id: String)
        /// For the phone to keep, and fill in when it edits an entry without the server.
        case blank
        /// A message from the Inbox, being fixed.
        case message(HeldMessage)
    }

    let visit: Visit
    let values: Fields
    let subject: Subject
    var problem: Problem?

    private var ledger: Ledger { visit.ledger }
    private var controls: EntryControls { EntryControls(visit: visit, values: values) }
    private var isNew: Bool { if case .new = subject { true } else { false } }
    private var held: HeldMessage? { if case .message(let held) = subject { held } else { nil } }

    func page() throws -> Response {
        let (title, action, queue): (String, String, String?) =
            switch subject {
            case .new: (tr("Add"), "/entries", "add")
            case .entry(let id): (tr("Edit"), "/entries/\(id)", "edit")
            case .blank: (tr("Edit"), "/entries", "edit")
            case .message(let held): (tr("Fix"), "\(InboxScreen.address)/\(held.id)", nil)
            }
        return try Page(title: title, visit: visit, status: problem?.status ?? 200, hasKeypad: isNew).response {
            h1(.class("unseen")) { title }
            try form(.class("entry-form"), controls.formAttributes(action: action, queue: queue)) {
                hiddenFields
                top
                try div(.class("sum")) {
                    try controls.amount(isRequired: true)
                    p(.class("result"), .role("status")) { "" }
                    worth
                    problemLine(problem)
                    if case .entry(let id) = subject, let error = try ledger.sheet.failure(of: id) {
                        p(.class("quote")) { tr("Not in your sheet yet: \(error)") }
                    }
                    if let held, problem == nil {
                        p(.class("quote"), .set("dir", "auto")) { held.message.whole.oneLine }
                    }
                }
                words
                whenAndWhere
                try controls.categories()
                controls.keypad(withSums: true)
                button(.class("button save")) { tr("Save") }
            }
            if isNew { receiptSender(to: ReceiptScreen.address) }
            if queue == "edit" {
                form(.id(EntryRow.deleteForm), .post(to: "\(action)/delete")) { hidden("back", visit.back) }
            }
        }
    }

    @HTMLBuilder
    private var hiddenFields: HTML {
        operationField()
        hidden("back", visit.back)
        for (name, value) in values.pairs
        where ["id", "guessed"].contains(name) || name.hasPrefix(EntryValues.originalPrefix) {
            hidden(name, value)
        }
    }

    private var top: HTML {
        header {
            Icon.close.link(to: visit.back ?? (held == nil ? "/" : InboxScreen.address), label: tr("Close"))
            div(.class("segments"), .role("radiogroup"), .label(tr("Kind"))) {
                for kind in isNew ? [.expense, .income] : Entry.Kind.allCases {
                    choice(name: "kind", value: kind.rawValue, isChosen: values["kind"] == kind.rawValue) {
                        kind.title
                    }
                }
            }
            if isNew {
                Icon.list.link(to: ListScreen.address, label: tr("List mode"))
            } else if held == nil {
                // Enter presses a form's first button, which must not be this one; so it belongs to another form.
                button(.class("tool"), .set("form", EntryRow.deleteForm), .label(tr("Delete"))) { Icon.bin.html }
            }
        }
    }

    /// The amount in the main currency, which opens to take what the bank really charged.
    private var worth: HTML {
        let main = ledger.settings.currency
        return details(
            .class("worth", controls.currency == main ? "at-home" : nil), .set("data-main", main.code),
            .flag("open", values["charged"]?.isEmpty == false)
        ) {
            summary {
                span { EntryHints.worth(of: values, in: ledger) ?? tr("In \(main)") }
                span(.class("unseen")) { tr(": enter what the bank charged") }
            }
            input(
                .name("charged"), .value(values["charged"]), .label(tr("Charged by the bank, in \(main)")),
                .placeholder(tr("Bank charged")),
                .set("inputmode", "decimal"), .set("maxlength", 40))
        }
    }

    private var words: HTML {
        div(.class("words")) {
            div(.class("suggestions"))
            controls.merchant
            controls.note
            if isNew { receiptChooser(nil, class: "tool") }
            if isNew { Icon.microphone.link(to: SayScreen.address, label: tr("Say it")) }
        }
    }

    private var whenAndWhere: HTML {
        div(.class("when")) {
            controls.date
            if ledger.settings.recordsPlaces || values["was-place"]?.isEmpty == false {
                input(
                    .class("place"), .name("place"), .value(values["place"]), .label(tr("Place")),
                    .placeholder(tr("Place")),
                    .set("maxlength", Entry.maximumNameLength),
                    .flag("data-locates", ledger.settings.recordsPlaces && isNew))
            }
            if case .entry(let id) = subject {
                span(.class("tools")) {
                    a(.class("link"), .href("\(BillScreen.address)/new?entry=\(id)")) { tr("Repeat") }
                    if values["kind"] == "expense" { a(.class("link"), .href("/entries/\(id)/split")) { tr("Split") } }
                }
            }
        }
    }
}
