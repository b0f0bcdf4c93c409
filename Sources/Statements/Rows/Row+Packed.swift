import Core

extension Statement.Row {
    func pack(into packer: inout Packer) {
        packer.put(line)
        entry.pack(into: &packer)
        packer.put(category)
        packer.put(mark)
        packer.put(holder)
        packer.put(account)
        packer.put(bankID)
        packer.put(serial)
        packer.put(otherDigits)
        packer.put(corrects)
        packer.put(formerName)
        packer.put(onlyCancels)
        packer.put(isPending)
        packer.put(isEarned)
        packer.put(takesBack)
        packer.put(booked) { $0.put($1) }
        packer.put(balance) { $0.put($1) }
        packer.put(batch) { $0.put($1) }
        packer.put(own) { $1.pack(into: &$0) }
    }

    init(from packed: inout Unpacker) {
        self.init(line: packed.number(), entry: Entry(from: &packed))
        category = packed.text()
        mark = packed.text()
        holder = packed.text()
        account = packed.text()
        bankID = packed.text()
        serial = packed.text()
        otherDigits = packed.text()
        corrects = packed.text()
        formerName = packed.text()
        onlyCancels = packed.flag()
        isPending = packed.flag()
        isEarned = packed.flag()
        takesBack = packed.flag()
        booked = packed.optional { $0.day() }
        balance = packed.optional { $0.number() }
        batch = packed.optional { $0.money() }
        own = packed.optional(Statement.OwnFields.init(from:))
    }
}

/// Only what a file can say of an entry. The ledger gives it the rest.
extension Entry {
    fileprivate func pack(into packer: inout Packer) {
        packer.put(id)
        packer.put(kind, among: Kind.allCases)
        packer.put(amount)
        packer.put(day)
        packer.put(source, among: Source.allCases)
        packer.put(direction == .in)
        packer.put(merchant)
        packer.put(descriptor)
        packer.put(note)
        packer.put(charged) { $0.put($1) }
        packer.put(time) { $0.put($1.minutes) }
        packer.put(groupID) { $0.put($1) }
        packer.put(pairID) { $0.put($1) }
    }

    fileprivate init(from packed: inout Unpacker) {
        self.init(
            id: packed.text(), packed.choice(among: Kind.allCases), amount: packed.money(), day: packed.day(),
            source: packed.choice(among: Source.allCases))
        direction = packed.flag() ? .in : .out
        merchant = packed.text()
        descriptor = packed.text()
        note = packed.text()
        charged = packed.optional { $0.money() }
        time = packed.optional { TimeOfDay(minutes: $0.number()) }
        groupID = packed.optional { $0.text() }
        pairID = packed.optional { $0.text() }
    }
}

extension Statement.OwnFields {
    fileprivate func pack(into packer: inout Packer) {
        packer.put(place)
        packer.put(position) { packer, position in
            packer.put(position.latitude)
            packer.put(position.longitude)
        }
        packer.put(converted) { $0.put($1) }
        packer.put(isSplit)
        packer.put(account)
        packer.put(debtor)
    }

    fileprivate init(from packed: inout Unpacker) {
        place = packed.text()
        position = packed.optional { Position(latitude: $0.number(), longitude: $0.number()) }
        converted = packed.optional { $0.money() }
        isSplit = packed.flag()
        account = packed.text()
        debtor = packed.text()
    }
}
