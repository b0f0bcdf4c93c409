import Core
import Foundation
import Wording

/// A program that Outlay can do without, until a PDF or a photo comes.
enum Tool: String {
    case pdftotext, pdftoppm, qpdf, vips

    static let statusIfMissing: Int32 = 127
    private static let seconds = 30

    /// What it printed and how it ended, under the caps of a `Child`.
    func run(_ words: [String], input: Data) throws -> Subprocess {
        guard let done = try Child.program.run([rawValue] + words, input: .bytes(input), seconds: Double(Self.seconds))
        else {
            throw Problem(
                "The file could not be unpacked within \(Self.seconds) seconds. Save it again, or in parts.",
                reason: .tooLarge)
        }
        guard done.status != Self.statusIfMissing else {
            let packages: [Tool: String] = [.qpdf: "qpdf", .vips: "libvips-tools (Homebrew: vips)"]
            throw Problem(
                "This file needs the program \(rawValue). Install \(packages[self] ?? "poppler-utils (Homebrew: poppler)").",
                reason: .unavailable)
        }
        return done
    }
}
