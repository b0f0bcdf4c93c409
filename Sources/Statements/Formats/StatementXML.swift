import Core
import Foundation
import XML

/// Walks a statement's XML, and says what to do about XML that is refused.
func walkXML(_ document: Data, _ visit: (XMLWalker.Element, [XMLWalker.Element]) throws -> Void) throws {
    do {
        try XMLWalker.walk(document, visit)
    } catch XMLWalker.Failure.declaresEntities {
        throw Problem("The file's XML declares entities, as no statement does. \(Statement.advice)")
    } catch XMLWalker.Failure.tooDeep {
        throw Problem(
            "The file's XML is nested more than \(XMLWalker.maximumDepth) deep. \(Statement.advice)", reason: .tooLarge)
    } catch XMLWalker.Failure.broken(let line) {
        throw Problem("The file's XML is broken near line \(line). Download it again.")
    }
}
