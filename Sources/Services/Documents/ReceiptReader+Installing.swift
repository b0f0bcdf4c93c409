import Core
import Foundation
import Store
import Wording
import Zip

extension ReceiptReader {
    private struct Download {
        let name: String
        let path: String
        let size: Int
        let checksum: String
    }

    private static let detector =
        "PaddlePaddle/PP-OCRv6_small_det_onnx/resolve/28fe5895c24fd108c19eb3e8479f4ab385fbfc62"
    private static let speller = "PaddlePaddle/PP-OCRv6_small_rec_onnx/resolve/b8f84f0b80c529de40b4fbb3544b84fa7233a513"
    private static let downloads = [
        Download(
            name: "rec.yml", path: "\(speller)/inference.yml", size: 150_579,
            checksum: "ab078671bb49f06228eadccd34f1bb501e157f7a047095ffb943ba81512c77d1"),
        Download(
            name: "det.onnx", path: "\(detector)/inference.onnx", size: 9_880_512,
            checksum: "d73e0058b7a8086bbd57f3d10b8bcd4ff95363f67e06e2762b5e814fe9c9410e"),
        Download(
            name: "rec.onnx", path: "\(speller)/inference.onnx", size: 21_159_378,
            checksum: "5435fd747c9e0efe15a96d0b378d5bd157e9492ed8fd80edf08f30d02fa24634"),
    ]
    private static let wheel = "onnxruntime==1.32.0"

    /// Takes the models from a folder or else from their makers' hub, and the runtime from wherever there is one.
    ///
    /// - Parameter progress: Told how far it is, in percent.
    package func install(from source: String?, for ledger: Ledger, progress: @escaping (Int) -> Void) throws {
        try DataFolder(path: folder).make()
        let variables = ledger.surroundings.variables
        if let source {
            try copyFiles(from: source)
        } else if !has("det.onnx") || !has("rec.onnx") {
            try downloadModels(
                from: variables["OUTLAY_MODEL_HUB"] ?? "https://huggingface.co",
                on: Network(variables: variables, timeLimit: 900), progress: progress)
        }
        if runtime == nil { try fetchRuntime(for: ledger) }
        // Reading a blank picture loads every part.
        _ = try text(in: Data("P5\n32 32\n255\n".utf8) + Data(repeating: 255, count: 32 * 32))
        progress(100)
    }

    private func copyFiles(from source: String) throws {
        let paths = Self.downloads.map { "\(source)/\($0.name)" }.filter(FileManager.default.fileExists)
        guard paths.count(where: { $0.hasSuffix(".onnx") }) == 2 else {
            throw Problem(tr("\(source.quoted) must hold det.onnx, rec.onnx and rec.yml."))
        }
        for path in paths + [Self.runtime(in: source)].compactMap(\.self) {
            try SafeFile.copy(path, to: "\(folder)/\(URL(filePath: path).lastPathComponent)")
        }
    }

    private func downloadModels(from hub: String, on network: Network, progress: @escaping (Int) -> Void) throws {
        let whole = Self.downloads.reduce(0) { $0 + $1.size }
        var done = 0
        for download in Self.downloads {
            let bytes: Data
            do {
                bytes = try network.download("\(hub)/\(download.path)", atMost: download.size) { [done] in
                    progress((done + $0) * 80 / whole)
                }
            } catch let failure as ServiceFailure {
                throw Problem(
                    tr("\(failure) Try again, or give `outlay scan --install` a folder with the models."),
                    reason: .unavailable)
            }
            guard Secret.sha256(of: Array(bytes)) == download.checksum else {
                throw Problem(
                    tr(
                        "\(download.name) is not the file that its makers published, and was not kept. Try again later."
                    ),
                    reason: .unavailable)
            }
            try SafeFile.write(to: "\(folder)/\(download.name)") { try $0(bytes) }
            done += download.size
        }
    }

    private func fetchRuntime(for ledger: Ledger) throws {
        let advice = "Install ONNX Runtime, or put libonnxruntime in \(folder)."
        guard !Network(variables: ledger.surroundings.variables).isOffline else {
            throw Problem(tr("OUTLAY_OFFLINE is set, so no runtime was fetched. \(advice)"), reason: .unavailable)
        }
        let work = try Workspace(in: ledger.folder)
        defer { withExtendedLifetime(work) {} }
        _ = try Subprocess(
            "/usr/bin/env",
            ["python3", "-m", "pip", "download", "--no-deps", "--only-binary=:all:", "--dest", work.path, Self.wheel],
            seconds: 900)
        guard let name = try FileManager.default.contentsOfDirectory(atPath: work.path).first,
            let archive = ZipReader(path: "\(work.path)/\(name)"),
            let library = archive.names.first(where: { $0.contains("/libonnxruntime.") })
        else { throw Problem(tr("pip could not fetch \(Self.wheel). \(advice)"), reason: .unavailable) }
        try SafeFile.write(to: "\(folder)/\(URL(filePath: library).lastPathComponent)") {
            try archive.read(library, $0)
        }
    }
}
