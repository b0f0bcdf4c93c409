import Core
import Foundation
import OCR
import Store
import Wording

/// The optional reader of pictures: a runtime and two models in a folder, used only by a child process.
package struct ReceiptReader {
    private static let systemFolders = [
        "/usr/lib/x86_64-linux-gnu", "/usr/lib/aarch64-linux-gnu", "/usr/local/lib", "/opt/homebrew/lib",
    ]

    package let folder: String

    package init(for ledger: Ledger) {
        folder = ledger.surroundings.variables["OUTLAY_READER"]?.nonEmpty ?? "\(ledger.folder.path)/reader"
    }

    package var isOn: Bool { has("det.onnx") && has("rec.onnx") && runtime != nil }

    var runtime: String? { ([folder] + Self.systemFolders).lazy.compactMap(Self.runtime(in:)).first }

    func has(_ name: String) -> Bool { FileManager.default.fileExists(atPath: "\(folder)/\(name)") }

    static func runtime(in folder: String) -> String? {
        let names = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
        return names.first { $0.hasPrefix("libonnxruntime.") && !$0.hasSuffix(".partial") && !$0.hasSuffix(".a") }.map {
            "\(folder)/\($0)"
        }
    }

    /// - Parameter picture: A PPM file.
    func text(in picture: Data) throws -> [SeenText] {
        guard let pieces = try Child.picture.answer(to: picture, [runtime ?? "", folder], seconds: 60)?.items else {
            throw Problem(tr("The picture could not be read in time. Take it again, closer."))
        }
        return pieces.map(SeenText.init(stored:))
    }

    /// The child's side.
    static func text(in picture: [UInt8], with paths: [String]) throws -> JSON {
        guard paths.count == 2, let pixels = Pixels(portable: picture) else {
            throw Problem(tr("The picture is too small to read. Take it again."))
        }
        do {
            return .array(try TextFinder(runtime: paths[0], models: paths[1]).text(in: pixels).map(\.stored))
        } catch {
            throw Problem(
                tr(
                    "The reader in \(paths[1]) does not work (\(error)). Remove that folder, and run `outlay scan --install`."
                ),
                reason: .unavailable)
        }
    }
}
