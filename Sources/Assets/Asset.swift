import CAssets

/// A file from `Files/`, embedded in the program.
package struct Asset: Sendable {
    /// Relative to `Files/`.
    package let path: String
    private let index: Int

    /// The files in a folder and below it, in order of their paths.
    package static func all(in folder: String) -> [Asset] { all.filter { $0.path.hasPrefix(folder + "/") } }

    package static func named(_ path: String) -> Asset? { all.first { $0.path == path } }

    package var bytes: UnsafeBufferPointer<UInt8> {
        UnsafeBufferPointer(start: embedded_assets[index].bytes, count: embedded_assets[index].size)
    }

    package var text: String { String(decoding: bytes, as: UTF8.self) }

    private static let all = (0..<embedded_asset_count).map {
        Asset(path: String(cString: embedded_assets[$0].path), index: $0)
    }
}
