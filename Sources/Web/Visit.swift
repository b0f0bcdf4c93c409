import Core
import Foundation
import HTTP
import Intake
import Services
import Store
import Wording

/// One admitted request, with the ledger lent to answer it.
struct Visit {
    let request: Request
    let parameters: [String: String]
    let ledger: Ledger
    /// Nil only on a route that is open to all.
    let device: Device?
    let gate: Gate
    let form: Fields
    let formats: Formats

    init(request: Request, parameters: [String: String], ledger: Ledger, device: Device?, gate: Gate) {
        self.request = request
        self.parameters = parameters
        self.ledger = ledger
        self.device = device
        self.gate = gate
        var fields = request.contentType == "application/x-www-form-urlencoded" ? request.form : Fields()
        for (name, part) in request.parts ?? [:] where part.fileName.isEmpty {
            fields[name] = String(decoding: part.bytes, as: UTF8.self)
        }
        form = fields
        formats = ledger.formats
    }

    var query: Fields { request.query }
    var files: [NamedFile] { request.files.map { NamedFile(name: $0.fileName, bytes: Array($0.bytes)) } }
    var deviceID: Int { device?.id ?? 0 }

    /// The route's `{id}`.
    var id: String { parameters["id"] ?? "" }

    /// This page's address, without the note of what was just done.
    var here: String { query.with(["done": nil]).address(request.path) }

    /// Where the user came from, if they said and it is one of our pages.
    var back: String? {
        guard let address = form["back"] ?? query["back"], address.hasPrefix("/"), !address.hasPrefix("//"),
            address.utf8.allSatisfy({ $0 > 32 && $0 < 127 && $0 != UInt8(ascii: "\\") })
        else { return nil }
        return address
    }

    /// - Parameter operation: Stands in when the request has no `Idempotency-Key`.
    func author(operation: String? = nil) throws -> Author {
        let key = request.headers["idempotency-key"]?.nonEmpty
        return Author(
            deviceID: deviceID, operation: key.map { .key($0) } ?? operation.map { .hash($0) },
            at: try request.headers["outlay-edited-at"].map(Date.init(iso:)))
    }

    func json() throws -> JSON {
        do {
            return try JSON(parsing: request.body)
        } catch let problem as Problem {
            throw Refusal(status: 400, message: problem.message)
        }
    }

    /// Makes a form's change, once however often the form is sent, and goes on to a page that offers Undo.
    /// The phone's outbox gets a receipt that names its operation instead.
    ///
    /// - Parameter again: Shows the form once more, with what was typed, when the change is refused.
    func submit(
        thenGoTo address: String, _ body: (Change) throws -> Void, again: ((Problem) throws -> Response)? = nil
    ) throws -> Response {
        try acknowledge(thenGoTo: address, { try ledger.changeOnce(by: $0, body) }, again: again)
    }

    /// Like `submit`, for a form that makes its change in a way of its own.
    func acknowledge(
        thenGoTo address: String, _ change: (Author) throws -> Receipt, again: ((Problem) throws -> Response)?
    ) throws -> Response {
        // The same form sent with other values, after Back, is another operation.
        let operation = form["operation"].map { id in
            "form:"
                + Secret.hash(bytes: Array(request.path.utf8) + (request.parts == nil ? request.body : Data(id.utf8)))
        }
        do {
            let done = try change(author(operation: operation))
            let next = address + (address.contains("?") ? "&" : "?") + "done=\(done.sequence)"
            return request.wantsJSON
                ? .json(["confirmed": JSON(form["operation"]), "next": JSON(next), "done": JSON(done.sequence)])
                : .redirect(to: next)
        } catch let problem as Problem {
            guard let again, !request.wantsJSON else { throw problem }
            return try again(problem)
        }
    }

    /// Calls a service while the user waits, one such call at a time, and shows the form again if that fails.
    func callService(_ call: (Network) throws -> Response, again: (Problem) throws -> Response) throws -> Response {
        do {
            let network = Network(variables: ledger.surroundings.variables, timeLimit: 20)
            return try ledger.folder.alone(in: .test) { try call(network) }
        } catch let problem as Problem {
            return try ledger.read { try again(problem) }
        }
    }

    /// An amount in the main currency, for a person.
    func money(_ minorUnits: Int) -> String { formats.money(ledger.money(minorUnits)) }

    /// What a change did; nil if it is too old or did nothing.
    func sentence(for done: Receipt) throws -> String? {
        try ledger.changes.change(done.sequence, by: deviceID).map { formats.sentence($0.outcome) }
    }
}
