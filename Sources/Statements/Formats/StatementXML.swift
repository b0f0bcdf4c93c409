import Core
import Foundation
import XML

/// Walks a statement's XML, and says what to do about XML that is refused.
func walkXML(
    _ document: Data, inline: Set<String> = [], _ visit: (XMLWalker.Element, [XMLWalker.Element]) throws -> Void
) throws {
    do {
        try XMLWalker.walk(document, inline: inline, visit)
    } catch XMLWalker.Failure.declaresEntities {
        throw Problem(.declaresEntities)
    } catch XMLWalker.Failure.tooDeep {
        throw Problem(.deepXML(limit: XMLWalker.maximumDepth), reason: .tooLarge)
    } catch XMLWalker.Failure.broken(let line) {
        throw Problem(.brokenXML(line: line))
    }
}
