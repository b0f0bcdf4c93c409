import Core
import Merchants

/// Money that left one of the household's accounts and reached another, or may have.
package struct Transfer: Sendable {
    package let leaving: Entry
    package let arriving: Entry
    /// Whether more than the amounts and the days agree.
    package let isSure: Bool
}

extension Matcher {
    package static let daysInTransit = 4
    private static let mostTried = 50

    /// Pairs off equal and opposite payments, the surest first.
    ///
    /// - Parameter isDenied: Whether the user has said that payments like those two are unrelated.
    package func transfers(among sides: [Candidate], isDenied: (Entry, Entry) throws -> Bool) rethrows -> [Transfer] {
        struct Slot: Hashable {
            let day: Day
            let money: Money
        }
        let open = sides.filter { $0.entry.pairID == nil && !($0.isKindChosen && $0.entry.kind != .transfer) }
        let leaving = Dictionary(grouping: open.filter { $0.entry.direction == .out }) {
            Slot(day: $0.entry.day, money: $0.entry.cost)
        }
        var found: [(rank: (Int, Int, Int, Int), transfer: Transfer)] = []
        for arrival in open where arrival.entry.direction == .in {
            for lag in -Self.daysInTransit...Self.daysInTransit {
                let slot = Slot(day: arrival.entry.day - lag, money: arrival.entry.cost)
                for departure in leaving[slot]?.prefix(Self.mostTried) ?? [] {
                    guard let isSure = isSure(departure, reaches: arrival),
                        try !isDenied(departure.entry, arrival.entry)
                    else { continue }
                    let rank = (isSure ? 0 : 1, -sharedWords(departure, arrival), lag < 0 ? 2 - lag : lag, found.count)
                    found.append((rank, Transfer(leaving: departure.entry, arriving: arrival.entry, isSure: isSure)))
                }
            }
        }
        var taken = Set<String>()
        return found.sorted { $0.rank < $1.rank }.map(\.transfer).filter { transfer in
            guard !taken.contains(transfer.leaving.id), !taken.contains(transfer.arriving.id) else { return false }
            taken.formUnion([transfer.leaving.id, transfer.arriving.id])
            return true
        }
    }

    /// Nil if it is not worth a question.
    private func isSure(_ departure: Candidate, reaches arrival: Candidate) -> Bool? {
        let from = accounts[departure.entry.accountID]
        let to = accounts[arrival.entry.accountID]
        guard from == nil || from?.id != to?.id, !merchants.party(departure.entry.descriptor).isCashMachine else {
            return nil
        }
        let sides = [departure, arrival]
        let known = sides.count { $0.entry.kind == .transfer }
        let messages = departure.messages.flatMap { one in arrival.messages.map { (one, $0) } }
        if messages.contains(where: { $0.reference != 0 && $0.reference == $1.reference }) { return true }
        if known > 0, messages.contains(where: { abs($0.at - $1.at) <= 5 * Milliseconds.minute }) { return true }
        guard let from, let to else { return nil }
        if names(to, in: departure) || names(from, in: arrival) { return true }
        guard !namesThirdBank(departure, besides: [from, to]), !namesThirdBank(arrival, besides: [from, to]) else {
            return known == 2 ? false : nil
        }
        let withOutsiders = sides.filter { $0.entry.kind != .transfer && isWithOutsider($0.entry) }
        guard withOutsiders.isEmpty else { return known > 0 && arrival.entry.kind == .transfer ? false : nil }
        return known > 0 || sides.allSatisfy(namesHolder)
            || (sides.contains(where: namesHolder) && sides.allSatisfy(namesHolderOrNobody))
    }

    /// By its digits or its bank's name.
    private func names(_ account: Account, in side: Candidate) -> Bool {
        let isOwnBank = accounts[side.entry.accountID]?.bank == account.bank
        let bankWords = merchants.words(of: account.bank)
        return side.sightings.contains { sighting in
            let said = "\(sighting.entry.descriptor) \(sighting.entry.note)"
            let numbers = said.split { !$0.isNumber }.map { String($0.suffix(4)) } + [sighting.otherDigits]
            let isShop = merchants[sighting.entry.descriptor].isChain && merchants.bank(in: said) == nil
            // A bank that is not in the lists is known by its app's name.
            let isSpeltOut = bankWords.count > 1 && merchants.words(of: said).contains(bankWords)
            let namesBank = !isOwnBank && (isSpeltOut || merchants.bank(in: said)?.name == account.bank)
            return namesBank || (!isShop && account.digits.contains(where: numbers.contains))
        }
    }

    /// Money for a savings bank that Outlay never sees did not reach another of the household's accounts.
    private func namesThirdBank(_ side: Candidate, besides pair: [Account]) -> Bool {
        guard let bank = merchants.bank(in: side.entry.descriptor), !bank.isWallet else { return false }
        return pair.allSatisfy { !$0.bank.isEmpty && $0.bank != bank.name }
    }

    private func isWithOutsider(_ entry: Entry) -> Bool {
        let isShop = merchants[entry.descriptor].isChain && merchants.bank(in: entry.descriptor) == nil
        return isShop || (entry.direction == .in && Merchant.meansSalary("\(entry.descriptor) \(entry.note)"))
    }

    /// By a holder's surname and first name, or its initial.
    private func namesHolder(_ side: Candidate) -> Bool {
        let said = merchants.words(of: side.entry.descriptor)
        return accounts.all.contains { account in
            let name = merchants.words(of: account.holder).suffix(3)
            guard name.count >= 2, let surname = name.last, said.contains(surname) else { return false }
            return name.dropLast().contains { said.contains($0) || said.contains(String($0.prefix(1))) }
        }
    }

    /// The other side of a move names the partner, whose surname may be the holder's, or says only "transfer".
    private func namesHolderOrNobody(_ side: Candidate) -> Bool {
        let said = merchants.party(side.entry.descriptor).words
        let surnames = accounts.all.compactMap { merchants.words(of: $0.holder).last }
        return said.isEmpty || said.contains(where: surnames.contains)
    }

    private func sharedWords(_ one: Candidate, _ other: Candidate) -> Int {
        Set(merchants.words(of: one.entry.descriptor)).intersection(merchants.words(of: other.entry.descriptor)).count
    }
}
