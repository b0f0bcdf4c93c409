// The reader's side of `scripts/train.py`: it prints features to fit, and judges what was fitted.
//
// usage: reader-trainer CORPUS amount|name|corrections
//        reader-trainer CORPUS meaning|judge WEIGHTS
// Each line is a message's number, its bank and a label, and then its features, all set apart by tabs.

import BankMessages
import Core
import Foundation

let arguments = CommandLine.arguments
let model = try arguments.dropFirst(3).first.map { path in
    try Array(Data(contentsOf: URL(filePath: path))).withUnsafeBufferPointer(ReaderModel.init)
}

func tag(of index: Int, in name: [Int]) -> String {
    guard name.contains(index) else { return "outside" }
    if name.count == 1 { return "only" }
    return [name[0]: "first", name[name.count - 1]: "last"][index] ?? "inner"
}

/// What booking it and ignoring it would come to, and the two figures that the thresholds are set against.
func judgement(of example: Example, _ reading: Reading) -> [String] {
    let guess = reading.bestGuess
    var figures = [reading.sureness, reading.chanceOfNoPayment]
    if reading.holdsCode || guess.amount == nil {
        if case .ruledOut = reading.verdict { figures = [0, 1] } else { figures = [0, 0] }
    }
    let said = [guess.kind.rawValue, guess.amount.map { "\($0.decimalText) \($0.currency)" } ?? "", guess.descriptor]
        .dotted
    return [example.judge(guess), example.money == nil ? "right" : "lost"] + figures.map { "\($0)" }
        + [example.set, "\(said) <- \(example.meaning.rawValue): \("\(example.title) \(example.text)".oneLine)"]
}

for (number, example) in try Example.all(in: arguments[1]).enumerated() {
    func say(_ label: String, _ fields: [String]?) {
        print((["\(number)", example.bank, label] + (fields ?? [])).joined(separator: "\t"))
    }
    let reading = try example.reading(with: model)
    switch arguments[2] {
    case "amount":
        for figure in example.money.map(reading.amountExamples) ?? [] {
            say("\(figure.isRight)", figure.features.names)
        }
    case "name":
        let name = example.nameTokens(in: reading)
        for (index, features) in (example.money.flatMap(reading.nameExamples) ?? []).enumerated() {
            say(tag(of: index, in: name), features.names)
        }
    case "meaning": say(example.meaning.rawValue, reading.meaningFeatures(isNamed: true).names)
    case "corrections": if let outcome = try example.outcomeAfterCorrection() { say(outcome, [example.text.oneLine]) }
    default: say(example.meaning.rawValue, judgement(of: example, reading))
    }
}
