import Core
import SQLite

extension Array {
    /// The one with that id or that name.
    func one(named wanted: String, _ sort: PlanSort, id: (Element) -> Int, name: (Element) -> String) throws -> Element
    {
        if let byID = first(where: { String(id($0)) == wanted }) { return byID }
        let named = filter { name($0).folded == wanted.oneLine.folded }
        guard let found = named.first else {
            throw Problem(.noSuchPlan(sort, named: wanted), reason: .notFound)
        }
        guard named.count == 1 else {
            throw Problem(.sharedName(ids: named.map(id)), reason: .ambiguous)
        }
        return found
    }
}
