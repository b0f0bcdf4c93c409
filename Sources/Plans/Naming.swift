import Core
import SQLite

extension Array {
    /// The one with that id or that name.
    func one(named wanted: String, _ what: String, id: (Element) -> Int, name: (Element) -> String) throws -> Element {
        if let byID = first(where: { String(id($0)) == wanted }) { return byID }
        let named = filter { name($0).folded == wanted.oneLine.folded }
        guard let found = named.first else {
            throw Problem("There is no \(what) \(wanted.quoted). List the \(what)s to find it.", reason: .notFound)
        }
        guard named.count == 1 else {
            throw Problem(
                "\(named.count) have that name. Give the id: \(named.map { String(id($0)) }.listed(with: "or")).",
                reason: .ambiguous)
        }
        return found
    }
}
