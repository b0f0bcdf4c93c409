import Assets
import HTTP
import Ledger

/// The embedded styles, scripts and pictures. Their addresses carry a hash of them all, so they can be cached for good.
enum StaticFiles {
    static let routes = [
        Route(fixed: "/healthz") { _, _ in Response(type: "text/plain", body: "ok\n".utf8) },
        Route(fixed: "/api/v1/openapi.json") { _, _ in try file("openapi.json") },
        Route(fixed: "/favicon.ico") { _, _ in try file("logo.svg") },
        Route(fixed: "/assets/{version}/{name}") { _, parameters in
            let response = try file(parameters["name"] ?? "")
            return parameters["version"] == version
                ? response.with("Cache-Control", "max-age=31536000, immutable") : response
        },
    ]

    static let version = String(Secret.hash(bytes: files.sorted { $0.key < $1.key }.flatMap(\.value)).prefix(10))

    static func address(_ name: String) -> String { "/assets/\(version)/\(name)" }

    /// By name alone, whatever folder they are in. The style sheets are served as one.
    private static let files: [String: [UInt8]] = {
        var files: [String: [UInt8]] = [:]
        for asset in Asset.all(in: "web") {
            let name =
                asset.path.hasPrefix("web/styles/") ? "app.css" : String(asset.path.split(separator: "/").last ?? "")
            files[name, default: []] += asset.bytes
        }
        return files
    }()

    private static func file(_ name: String) throws -> Response {
        let types = [
            "css": "text/css; charset=utf-8", "js": "text/javascript; charset=utf-8", "json": "application/json",
            "svg": "image/svg+xml", "png": "image/png",
        ]
        guard let bytes = files[name], let type = name.split(separator: ".").last.flatMap({ types[String($0)] }) else {
            throw Refusal.noSuchPage
        }
        return Response(type: type, body: bytes)
    }
}
