import BankMessages
import Core

extension MailBody {
    private static let mostItems = 4

    /// The shop, where the mail names one apart from its sender.
    var seller: String? {
        let paths = ["Order.merchant.name", "Order.seller.name", "Invoice.provider.name"]
        if let named = paths.lazy.compactMap({ letter.markup[$0] }).first { return named }
        let row = lines.first { $0.cells.count == 2 && $0.figures.isEmpty && $0.value(of: .seller) == $0.cells[1] }
        if let row, !row.cells[1].contains("@") { return row.cells[1] }
        // A marketplace names its sellers too, but the bank knows only the marketplace.
        guard wallet != nil || subject.has(.seller) || !namesItself else { return nil }
        for (place, line) in lines.enumerated() {
            guard let value = line.value(of: .seller),
                let name = value.nonEmpty ?? lines[place...].dropFirst().first?.cells[0]
            else { continue }
            return name.split(separator: " ").prefix { !$0.contains("@") }.joined(separator: " ").nonEmpty
        }
        let refunder = subject.has(.refund) && wallet != nil ? subject.reading.bestGuess.descriptor.nonEmpty : nil
        return opening.lazy.compactMap(name(afterLeadIn:)).first ?? refunder
    }

    /// The sender's name without its words for a department, or else its domain's.
    var shopName: String {
        let name = (try? MailLine([letter.name], context: context)).map { line in
            let common = line.marks(.sender).map(\.tokens)
            let kept = line.tokens.all.indices.filter { index in
                line.tokens.sort(index) != .symbol && !common.contains { $0.contains(index) }
            }
            return kept.first.map { line.tokens.text($0..<kept[kept.count - 1] + 1) } ?? ""
        }
        let labels = letter.address.split(separator: "@").last?.split(separator: ".").dropLast() ?? []
        return name?.nonEmpty ?? labels.last { $0.count > 3 }?.capitalisedFirst ?? letter.name
    }

    var orderNumber: String {
        if let marked = letter.markup["Order.orderNumber"] { return marked }
        for line in [subject] + lines {
            guard let label = line.mark(.order) else { continue }
            let rest = line.tokens.text(label.tokens.upperBound..<line.tokens.count).split(
                whereSeparator: " :#№".contains)
            guard let number = rest.first?.filter({ $0.isLetter || $0.isNumber }), number.count(where: \.isNumber) >= 3
            else { continue }
            return number.uppercased()
        }
        return ""
    }

    /// Nil for the mail's own day. A date further back is that of an order which is charged or refunded only now.
    var day: Day? {
        let labelled = lines.first { $0.mark(.day).map { $0.tokens.lowerBound <= 1 } == true && $0.reading.day != nil }
        guard let day = labelled?.reading.day, !opening.contains(where: { $0.has(.refund) }) else { return nil }
        return ((context.received - 3)...context.received).contains(day) ? day : nil
    }

    /// The rows of the table that are neither a sum nor a charge.
    func items(above end: Int) -> String {
        let names = lines[..<end].compactMap { line -> String? in
            guard line.cells.count > 1, !line.figures.isEmpty, line.mark(.part, .total, .paidTotal, .order) == nil,
                line.value(of: .heading) == nil,
                line.figures.last?.tokens.upperBound == line.tokens.count, line.figures.last?.isNegative == false
            else { return nil }
            return line.cells.dropLast().max { $0.count(where: \.isLetter) < $1.count(where: \.isLetter) }?.shortened(
                to: 50)
        }
        let listed = names.nonEmpty ?? [letter.markup["Order.acceptedOffer.itemOffered.name"] ?? ""]
        let more = listed.count > Self.mostItems ? " +\(listed.count - Self.mostItems)" : ""
        // A shop's `#4` is no tag.
        return (listed.prefix(Self.mostItems).joined(separator: ", ") + more).replacing("#", with: "")
    }

    /// Whether the subject or the opening speaks of the sender as the shop.
    private var namesItself: Bool { opening.contains { $0.text.folded.contains(shopName.folded) } }

    /// The capitalised words after "payment to" and the like.
    private func name(afterLeadIn line: MailLine) -> String? {
        guard let lead = line.mark(.seller) else { return nil }
        let tokens = line.tokens
        let name = (lead.tokens.upperBound..<tokens.count).prefix { index in
            let isInFigure = line.figures.contains { $0.tokens.contains(index) }
            let isSmallWord =
                tokens.all[index].casing == .lower && !tokens.isGlued(index) && tokens.all[index].place.count > 3
            return !isInFigure && !isSmallWord && !tokens.isSymbol(index, in: "#(,:|[!")
        }
        guard let last = name.last(where: { tokens.sort($0) == .word && tokens.all[$0].casing != .lower }) else {
            return nil
        }
        return tokens.text(name.lowerBound..<last + 1)
    }
}
