import Assets
import Core
import HTTP
import Store

/// The embedded styles, scripts and pictures. Their addresses carry a hash of them all, so they can be cached for good.
enum StaticFiles {
    static let routes = [
        Route(fixed: "/healthz") { _, _ in Response(type: "text/plain", body: "ok\n".utf8) },
        Route(fixed: "/api/v1/openapi.json") { _, _ in try file("openapi.json") },
        Route(fixed: "/favicon.ico") { _, _ in try file("logo.svg") },
        Route(fixed: "/manifest.webmanifest") { request, _ in
            try manifest(icon: request.query["icon"].flatMap(AppIcon.init(rawValue:)) ?? .blue)
        },
        Route(fixed: "/sw.js") { _, _ in Response(type: "text/javascript; charset=utf-8", body: worker.utf8) },
        Route(fixed: "/icons/{name}") { _, parameters in try file(parameters["name"] ?? "") },
        Route(fixed: "/logos/{accent}") { _, parameters in try logo(parameters["accent"] ?? "") },
        Route(fixed: "/assets/{version}/{name}") { _, parameters in
            let response = try file(parameters["name"] ?? "")
            return parameters["version"] == version
                ? response.with("Cache-Control", "max-age=31536000, immutable") : response
        },
    ]

    static let version = String(Secret.hash(bytes: files.sorted { $0.key < $1.key }.flatMap(\.value)).prefix(10))

    static func address(_ name: String) -> String { "/assets/\(version)/\(name)" }

    /// The service worker, told which release it belongs to. Its changing is what makes a phone fetch a new one.
    private static let worker: String = {
        let needed = files.keys.filter { ($0.hasSuffix(".js") && $0 != "sw.js") || $0 == "app.css" }.sorted().map {
            JSON(address($0))
        }
        let release: JSON = ["version": JSON("\(outlayVersion)-\(version)"), "files": .array(needed)]
        return String(decoding: files["sw.js"] ?? [], as: UTF8.self).replacing(
            #"{ version: "", files: [""] }"#, with: release.text)
    }()

    private static func manifest(icon: AppIcon) throws -> Response {
        var response = try file("manifest.webmanifest")
        response.body = Array(
            String(decoding: response.body, as: UTF8.self).replacing("/icons/icon-", with: "/icons/\(icon.filePrefix)-")
                .utf8)
        return response
    }

    private static func logo(_ name: String) throws -> Response {
        let colours: [Accent: String] = [
            .teal: "#0b7478", .purple: "#6d45d4", .pink: "#bd2a70", .orange: "#b04b08", .grey: "#3c424c",
        ]
        var response = try file("logo.svg")
        guard let colour = Accent(rawValue: name).flatMap({ colours[$0] }) else { return response }
        response.body = Array(String(decoding: response.body, as: UTF8.self).replacing("#2f5fe0", with: colour).utf8)
        return response
    }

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
            "svg": "image/svg+xml", "png": "image/png", "webmanifest": "application/manifest+json",
        ]
        guard let bytes = files[name], let type = name.split(separator: ".").last.flatMap({ types[String($0)] }) else {
            throw Refusal.noSuchPage
        }
        return Response(type: type, body: bytes)
    }
}

extension AppIcon {
    /// What its files in `icons` start with.
    var filePrefix: String { self == .blue ? "icon" : rawValue }
}
