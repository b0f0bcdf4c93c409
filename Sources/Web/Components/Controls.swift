import Core
import HTML
import Wording

func hidden(_ name: String, _ value: String?) -> HTML {
    value == nil ? .empty : input(.type("hidden"), .name(name), .value(value))
}

/// Makes a form safe to send twice.
func operationField() -> HTML { hidden("operation", Entry.newID()) }

/// Why a form was refused.
func problemLine(_ problem: Problem?) -> HTML {
    problem.map { problem in p(.class("problem"), .role("alert")) { problem.message } } ?? .empty
}

func labelled(_ title: String, hint: String? = nil, @HTMLBuilder control: () throws -> HTML) rethrows -> HTML {
    try label(.class("field")) {
        span { title }
        try control()
        if let hint { small { hint } }
    }
}

func textField(_ title: String, name: String, value: String?, hint: String? = nil, _ more: Attribute = .all()) -> HTML {
    labelled(title, hint: hint) { input(.name(name), .value(value), .set("autocomplete", "off"), more) }
}

/// The options of a `select`. A chosen value that is not among them is added, so that saving never changes it unasked.
struct Options: Sendable {
    private let values: Set<String>
    private let choices: [(value: String, title: String, markup: HTML)]

    init(_ choices: [(value: String, title: String)]) {
        values = Set(choices.map(\.value))
        self.choices = choices.map { choice in
            (choice.value, choice.title, option(.value(choice.value)) { choice.title })
        }
    }

    func html(chosen: String?) -> HTML {
        HTML {
            if let chosen, !values.contains(chosen) { option(.flag("selected")) { chosen } }
            for choice in choices {
                if choice.value == chosen {
                    option(.value(chosen), .flag("selected")) { choice.title }
                } else {
                    choice.markup
                }
            }
        }
    }

    func field(_ title: String, name: String, chosen: String?, hint: String? = nil) -> HTML {
        labelled(title, hint: hint) { select(.name(name)) { html(chosen: chosen) } }
    }
}

/// A radio button that is drawn as its label.
func choice(name: String, value: String, isChosen: Bool, class style: String? = nil, @HTMLBuilder title: () -> HTML)
    -> HTML
{
    label(.class(style)) {
        input(.type("radio"), .name(name), .value(value), .flag("checked", isChosen))
        span { title() }
    }
}

/// A screen's heading, perhaps with a way back before it and tools after it.
func heading(_ title: String, back: String? = nil, @HTMLBuilder tools: () -> HTML = { .empty }) -> HTML {
    header(.class("heading")) {
        if let back { Icon.left.link(to: back, label: tr("Back")) }
        h1 { title }
        tools()
    }
}

func emptyLine(_ text: String) -> HTML { p(.class("empty")) { text } }

/// A title over a muted line.
func lines(_ title: String, _ detail: String) -> HTML {
    span(.class("lines")) {
        span(.set("dir", "auto")) { title }
        if !detail.isEmpty { small(.set("dir", "auto")) { detail } }
    }
}

/// A row that leads to another screen.
func linkRow(_ title: String, detail: String = "", to address: String) -> HTML {
    a(.class("row"), .href(address)) {
        lines(title, detail)
        Icon.right.html
    }
}

func iconTile(_ icon: Icon) -> HTML { span(.class("tile plain")) { icon.html } }

func iconRow(_ icon: Icon, _ title: String, detail: String, to address: String) -> HTML {
    a(.class("row"), .href(address)) {
        iconTile(icon)
        lines(title, detail)
        Icon.right.html
    }
}

/// A form that is only a button.
func actionButton(_ title: String, to address: String, class style: String = "link", label: String? = nil) -> HTML {
    form(.post(to: address)) { button(.class(style), .label(label)) { title } }
}

/// Buttons that send the `place` one up or one down from this one.
func orderButtons(for name: String, place: Int, of count: Int) -> HTML {
    HTML {
        for (icon, words, target) in [
            (Icon.up, tr("Move \(name) up"), place - 1), (.down, tr("Move \(name) down"), place + 1),
        ] {
            button(
                .class("tool"), .name("place"), .value(String(target)), .label(words),
                .flag("disabled", !(1...count).contains(target))
            ) { icon.html }
        }
    }
}

/// A choice of colours, each named after its style class.
func swatches(_ colours: [String], name: String, chosen: String?) -> HTML {
    div(.class("swatches"), .role("radiogroup"), .label(tr("Colour"))) {
        for colour in colours {
            choice(name: name, value: colour, isChosen: colour == chosen, class: colour) {
                span(.class("unseen")) { Core.Category.Colour(rawValue: colour)?.title ?? colour }
            }
        }
    }
}

/// Text to select and copy, with a button for that where the browser allows one.
func copyable(_ text: String, label: String) -> HTML {
    div(.class("copyable")) {
        code { text }
        button(.type("button"), .class("link"), .flag("data-copy"), .label(tr("Copy \(label)"))) { tr("Copy") }
    }
}

/// A line that asks for attention, and leads to where it can be given.
func banner(_ text: String, action: String, to address: String) -> HTML {
    a(.class("banner"), .href(address)) {
        span { text }
        strong { action }
    }
}

func textArea(_ title: String, name: String, value: String?, hint: String? = nil, _ more: Attribute = .all()) -> HTML {
    labelled(title, hint: hint) { textarea(.name(name), .set("rows", 3), .set("dir", "auto"), more) { value ?? "" } }
}

/// Numbered instructions.
func steps(@HTMLBuilder _ items: () -> HTML) -> HTML { ol(.class("steps"), content: items) }

/// A large target that takes a file, chosen or dropped, and sends it at once.
func fileDrop(
    _ title: String, detail: String, to address: String, takesSeveral: Bool = false, _ attributes: Attribute = .all(),
    before fields: HTML = .empty
) -> HTML {
    form(.post(to: address), .set("enctype", "multipart/form-data"), attributes) {
        fields
        label(.class("drop")) {
            strong { title }
            small { detail }
            input(.type("file"), .name("file"), .flag("required"), .flag("multiple", takesSeveral), .flag("data-sends"))
        }
        noscript { button(.class("button")) { tr("Send") } }
    }
}

/// A switch. An unticked box sends nothing, so a hidden field before it says "off".
func toggle(_ title: String, name: String, isOn: Bool) -> HTML {
    label(.class("switch")) {
        span { title }
        hidden(name, "off")
        input(.type("checkbox"), .role("switch"), .name(name), .value("on"), .flag("checked", isOn))
    }
}

/// A line of a list of facts.
func fact(_ title: String, _ value: String, to address: String? = nil) -> HTML {
    (address == nil ? div : a)(.href(address)) {
        span { title }
        span(.set("dir", "auto")) { value }
    }
}
