import Core
import Entries
import Wording

extension Command {
    static let categorise = Command(
        name: "categorise", summary: "Show the name and category that card descriptors would get",
        usage: ["categorise < descriptors.txt", "categorise DESCRIPTOR"],
        details: "It answers each line with a line, and stores nothing."
    ) { invocation in
        try invocation.read { ledger in
            for descriptor in invocation.words.isEmpty
                ? invocation.lines : AnyIterator([invocation.words.joined(separator: " ")].makeIterator())
            {
                let (merchant, category) = try ledger.categoriser.categorise(descriptor: descriptor)
                invocation.say(
                    "\(merchant)\t\(category?.name ?? "")",
                    json: ["merchant": JSON(merchant), "category": JSON(category?.name)])
            }
        }
    }
}
