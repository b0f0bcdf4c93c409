import Core
import Foundation
import Store
import Wording

/// A PDF, by poppler's programs and qpdf.
package struct PDF {
    /// Thrown where it needs a password, or another one.
    package struct Locked: Error, CustomStringConvertible {
        package let wasTried: Bool
        package var description: String {
            wasTried ? "That is not the PDF's password." : "The PDF is locked, and needs its password."
        }
    }

    static let maximumPages = 200
    private static let maximumBytes = 32 << 20
    private static var damaged: Problem { Problem(tr("The PDF is damaged or cut off. Download it again.")) }

    package let bytes: Data

    /// Nil for any other file.
    package init?(_ bytes: some Collection<UInt8>) throws {
        guard String(decoding: bytes.prefix(20), as: UTF8.self).trimmed.hasPrefix("%PDF") else { return nil }
        guard bytes.count <= Self.maximumBytes else {
            throw Problem(
                tr("The PDF is larger than \(Self.maximumBytes >> 20) MB. Download it in parts."), reason: .tooLarge)
        }
        self.bytes = Data(bytes)
    }

    /// A copy that needs no password. The password goes in on standard input, where no other user can see it.
    package func unlocked(with password: String, in folder: DataFolder) throws -> PDF {
        guard (try? pages(upTo: 1)) == nil else { return self }
        let work = try Workspace(in: folder)
        defer { withExtendedLifetime(work) {} }
        try SafeFile.write(to: "\(work.path)/locked.pdf") { try $0(bytes) }
        let done = try Tool.qpdf.run(
            ["--password-file=-", "--decrypt", "\(work.path)/locked.pdf", "-"], input: Data(password.utf8))
        guard !done.errors.contains("invalid password") else { throw Locked(wasTried: true) }
        guard let copy = try PDF(done.bytes) else { throw Self.damaged }
        return copy
    }

    /// As a PPM file.
    func picture(ofPage page: Int) throws -> Data {
        let done = try Tool.pdftoppm.run(
            ["-f", String(page), "-l", String(page), "-scale-to", "2000", "-"], input: bytes)
        guard done.status == 0 else { throw Self.damaged }
        return done.bytes
    }

    /// The words of each page. A scanned page has none.
    func pages(upTo last: Int = maximumPages + 1) throws -> [[PrintedWord]] {
        let done = try Tool.pdftotext.run(["-tsv", "-l", String(last), "-", "-"], input: bytes)
        guard done.status == 0 else {
            throw done.errors.contains("Incorrect password") ? Locked(wasTried: false) as any Error : Self.damaged
        }
        var pages: [[PrintedWord]] = []
        for line in done.output.split(separator: "\n") {
            let cells = line.split(separator: "\t", omittingEmptySubsequences: false)
            if cells.first == "1" { pages.append([]) }
            let box = cells.dropFirst(6).prefix(4).compactMap { Double($0) }.filter(\.isFinite)
            guard cells.first == "5", cells.count == 12, box.count == 4, !pages.isEmpty, !cells[11].isEmpty else {
                continue
            }
            pages[pages.count - 1].append(
                PrintedWord(
                    String(cells[11]), left: box[0], top: box[1], right: box[0] + box[2], bottom: box[1] + box[3]))
        }
        guard pages.count <= Self.maximumPages else {
            throw Problem(
                tr("The PDF has more than \(Self.maximumPages) pages. Download it in parts."), reason: .tooLarge)
        }
        return pages
    }
}
