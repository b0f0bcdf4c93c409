import Foundation

package enum Method: String, Sendable {
    case get = "GET"
    case post = "POST"
    case put = "PUT"
    case patch = "PATCH"
    case delete = "DELETE"
}

package struct Request: Sendable {
    package struct Part: Sendable {
        /// Empty unless it was a file.
        package let fileName: String
        package var bytes = Data()
    }

    /// Nil for one that no route can have. HEAD arrives as GET.
    package var method: Method?
    /// Percent-decoded.
    package var path: String
    package var query: Fields
    /// By lower-case name.
    package var headers: [String: String]
    package var body = Data()
    /// A `multipart/form-data` body by name, in place of `body`; nil for any other.
    package var parts: [String: Part]?
    /// Every part that is a file, since several may share a name.
    package var files: [Part] = []
    /// Whether the body ran past the server's limit and was thrown away.
    package var isTooLarge = false

    package init(method: Method?, path: String, query: Fields = Fields(), headers: [String: String] = [:]) {
        self.method = method
        self.path = path
        self.query = query
        self.headers = headers
    }

    /// The body, read as a form.
    package var form: Fields { Fields(urlEncoded: body) }

    /// The media type, without its parameters.
    package var contentType: String { String((headers["content-type"] ?? "").lowercased().prefix { $0 != ";" }) }

    package func cookie(_ name: String) -> String? {
        let pairs = (headers["cookie"] ?? "").split(separator: ";").map { $0.drop { $0 == " " } }
        return pairs.first { $0.hasPrefix(name + "=") }.map { String($0.dropFirst(name.count + 1)) }
    }

    package var bearerToken: String? {
        let words = (headers["authorization"] ?? "").split(separator: " ")
        return words.count == 2 && words[0].lowercased() == "bearer" ? String(words[1]) : nil
    }
}
