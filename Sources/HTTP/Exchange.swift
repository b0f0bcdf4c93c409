import CMicroHTTPD
import Foundation

/// What every connection of one server shares.
final class Context: Sendable {
    let application: any Server.Application

    let crowd: Crowd

    init(application: any Server.Application, crowd: Crowd) {
        self.application = application
        self.crowd = crowd
    }
}

/// One request while its body arrives.
final class Exchange {
    var request: Request
    let limit: Int
    var received = 0
    var partsReader: PartsReader?

    init(request: Request, limit: Int, on connection: OpaquePointer?) {
        partsReader = request.contentType == "multipart/form-data" ? PartsReader(connection) : nil
        self.request = request
        self.limit = limit
    }
}

/// libmicrohttpd calls this once after the headers, once for each piece of the body, and once at the end.
let handleAccess: MHD_AccessHandlerCallback = { closure, connection, path, method, _, piece, pieceSize, state in
    guard let closure, let path, let method, let pieceSize, let state else { return result_no }
    let context = Unmanaged<Context>.fromOpaque(closure).takeUnretainedValue()
    let application = context.application

    guard let known = state.pointee else {
        var request = Request(connection, method: String(cString: method), path: String(cString: path))
        let limit = application.bodyLimit(for: request)
        request.isTooLarge = request.headers["content-length"].map { Int($0) ?? .max > limit } ?? false
        if request.isTooLarge { return send(application.respond(to: request), on: connection) }
        state.pointee = Unmanaged.passRetained(Exchange(request: request, limit: limit, on: connection)).toOpaque()
        return result_yes
    }

    let exchange = Unmanaged<Exchange>.fromOpaque(known).takeUnretainedValue()
    guard let piece, pieceSize.pointee > 0 else {
        if let parts = exchange.partsReader?.finish() {
            exchange.request.parts = Dictionary(parts.map { ($0.name, $0.part) }) { $1 }
            exchange.request.files = parts.map(\.part).filter { !$0.fileName.isEmpty }
        }
        return context.crowd.answering(connection) { send(application.respond(to: exchange.request), on: connection) }
    }
    exchange.received += pieceSize.pointee
    if exchange.received > exchange.limit {
        // No reply can be sent in the middle of a chunked body, so the excess is dropped, though not for ever.
        exchange.request.isTooLarge = true
        exchange.request.body = Data()
        exchange.partsReader = nil
        if exchange.received > exchange.limit + (16 << 20) { return result_no }
    } else if let reader = exchange.partsReader {
        reader.read(piece, count: pieceSize.pointee)
    } else {
        exchange.request.body.append(Data(bytes: piece, count: pieceSize.pointee))
    }
    pieceSize.pointee = 0
    return result_yes
}

private func send(_ response: Response, on connection: OpaquePointer?) -> MHD_Result {
    let reply = response.body.withUnsafeBytes {
        libmicrohttpd.MHD_create_response_from_buffer(
            $0.count, UnsafeMutableRawPointer(mutating: $0.baseAddress), memory_must_copy)
    }
    defer { libmicrohttpd.MHD_destroy_response(reply) }
    // libmicrohttpd refuses a value with a line break, so none can add a header of its own.
    for (name, value) in response.headers { _ = libmicrohttpd.MHD_add_response_header(reply, name, value) }
    return libmicrohttpd.MHD_queue_response(connection, UInt32(response.status), reply)
}

extension Request {
    fileprivate init(_ connection: OpaquePointer?, method: String, path: String) {
        let headers = values(header_values, of: connection).pairs.map { ($0.lowercased(), $1) }
        self.init(
            method: method == "HEAD" ? .get : Method(rawValue: method), path: path,
            query: values(query_values, of: connection), headers: Dictionary(headers) { "\($0); \($1)" })
    }
}

private func values(_ kind: MHD_ValueKind, of connection: OpaquePointer?) -> Fields {
    var fields = Fields()
    let collect: MHD_KeyValueIterator = { closure, _, name, value in
        guard let closure, let name else { return result_yes }
        closure.assumingMemoryBound(to: Fields.self).pointee.append(
            String(cString: name), value.map { String(cString: $0) } ?? "")
        return result_yes
    }
    _ = withUnsafeMutablePointer(to: &fields) { libmicrohttpd.MHD_get_connection_values(connection, kind, collect, $0) }
    return fields
}
