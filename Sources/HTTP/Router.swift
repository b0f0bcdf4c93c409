/// Finds what is registered for a method and a path. A pattern's `{name}` stands for one segment.
package struct Router<Target: Sendable>: Sendable {
    package enum Match {
        case found(Target, parameters: [String: String])
        case wrongMethod(allowed: [Method])
        case notFound
    }

    private var routes: [(method: Method, segments: [Substring], target: Target)] = []

    package init() {}

    /// Where two patterns fit, the one added first wins.
    package mutating func add(_ method: Method, _ pattern: String, _ target: Target) {
        routes.append((method, pattern.split(separator: "/"), target))
    }

    package func match(_ method: Method?, _ path: String) -> Match {
        let segments = path.split(separator: "/")
        var allowed: [Method] = []
        for route in routes where route.segments.count == segments.count {
            let pairs = zip(route.segments, segments)
            guard pairs.allSatisfy({ $0 == $1 || $0.first == "{" }) else { continue }
            guard route.method == method else {
                allowed.append(route.method)
                continue
            }
            let named = pairs.filter { $0.0.first == "{" }.map { (String($0.dropFirst().dropLast()), String($1)) }
            return .found(route.target, parameters: Dictionary(named) { $1 })
        }
        return allowed.isEmpty ? .notFound : .wrongMethod(allowed: allowed)
    }
}
