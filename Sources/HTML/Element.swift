/// An HTML or SVG element, called like a function: `p(.class("muted")) { name }`.
package struct Element: Sendable {
    private let name: StaticString
    private let isVoid: Bool

    init(_ name: StaticString, isVoid: Bool = false) {
        self.name = name
        self.isVoid = isVoid
    }

    package func callAsFunction(_ attributes: Attribute...) -> HTML { render(attributes, around: .empty) }

    package func callAsFunction(_ attributes: Attribute..., @HTMLBuilder content: () throws -> HTML) rethrows -> HTML {
        render(attributes, around: try content())
    }

    private func render(_ attributes: [Attribute], around inner: HTML) -> HTML {
        var markup = HTML(room: attributes.reduce(inner.bytes.count + 24) { $0 + $1.room })
        markup.append(markup: "<")
        markup.append(markup: name)
        for attribute in attributes { attribute.write(to: &markup) }
        markup.append(markup: ">")
        guard !isVoid else { return markup }
        markup.append(inner)
        markup.append(markup: "</")
        markup.append(markup: name)
        markup.append(markup: ">")
        return markup
    }
}

package let a = Element("a")
package let aside = Element("aside")
package let body = Element("body")
package let button = Element("button")
package let code = Element("code")
package let datalist = Element("datalist")
package let details = Element("details")
package let div = Element("div")
package let form = Element("form")
package let h1 = Element("h1")
package let h2 = Element("h2")
package let head = Element("head")
package let header = Element("header")
package let html = Element("html")
package let img = Element("img", isVoid: true)
package let input = Element("input", isVoid: true)
package let label = Element("label")
package let li = Element("li")
package let link = Element("link", isVoid: true)
package let mainElement = Element("main")
package let mark = Element("mark")
package let meta = Element("meta", isVoid: true)
package let nav = Element("nav")
package let noscript = Element("noscript")
package let ol = Element("ol")
package let optgroup = Element("optgroup")
package let option = Element("option")
package let p = Element("p")
package let script = Element("script")
package let section = Element("section")
package let select = Element("select")
package let small = Element("small")
package let span = Element("span")
package let strong = Element("strong")
package let summary = Element("summary")
package let template = Element("template")
package let textarea = Element("textarea")
package let titleElement = Element("title")
package let ul = Element("ul")

package let svg = Element("svg")
package let circle = Element("circle")
package let line = Element("line")
package let path = Element("path")
package let rect = Element("rect")
package let svgText = Element("text")
