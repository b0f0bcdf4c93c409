import Core
import SQLite

/// A picture that the user chose.
package enum Picture: String, CaseIterable, Sendable {
    case portrait, backdrop

    package static let maximumBytes = 4 << 20

    /// What the one before it is kept under, for Undo.
    fileprivate var formerName: String { "former \(rawValue)" }
}

/// The pictures that the user chose.
package struct Pictures<Access: Transaction>: Subject {
    package let transaction: Access

    /// What tells each picture that is set from its predecessors.
    package func versions() throws -> [Picture: String] {
        Dictionary(
            try database.rows("SELECT name, hash FROM picture WHERE name IN \(list: Picture.allCases.map(\.rawValue))")
            { (try $0.choice(0) as Picture, $0.text(1)) }
        ) {
            $1
        }
    }

    package func contents(_ picture: Picture) throws -> PictureFile? {
        try database.first("SELECT type, bytes FROM picture WHERE name = \(picture.rawValue)") {
            PictureFile(type: $0.text(0), bytes: $0.blob(1))
        }
    }
}

extension Pictures<Change> {
    /// Nil removes it. The type is told from the bytes, so that nothing but a picture is ever served as one.
    package func set(_ picture: Picture, to bytes: [UInt8]?) throws {
        change.steps.append(.picture(picture, hash: try versions()[picture]))
        try database.execute(
            "UPDATE OR REPLACE picture SET name = \(picture.formerName) WHERE name = \(picture.rawValue)")
        change.outcome = Outcome(bytes == nil ? .removedPicture : .savedPicture)
        guard let bytes else { return }
        guard bytes.count <= Picture.maximumBytes else {
            throw Problem(.pictureTooLarge(bytes: Picture.maximumBytes))
        }
        let types = [
            "image/jpeg": bytes.starts(with: [0xFF, 0xD8, 0xFF]), "image/png": bytes.starts(with: [0x89] + "PNG".utf8),
            "image/webp": bytes.dropFirst(8).starts(with: "WEBP".utf8),
        ]
        guard let type = types.first(where: \.value)?.key else {
            throw Problem(.notAPicture)
        }
        let version = String(Secret.hash(bytes: bytes).prefix(12))
        try database.execute(
            "INSERT INTO picture VALUES (\(picture.rawValue), \(type), \(version), \(SQLValue.blob(bytes)))")
    }

    /// Only the last picture before this one is kept. Undoing further back leaves the picture as it is.
    package func restore(_ picture: Picture, to hash: String?) throws {
        try database.execute("DELETE FROM picture WHERE name = \(picture.rawValue) AND \(hash == nil)")
        try database.execute(
            "UPDATE OR REPLACE picture SET name = \(picture.rawValue) WHERE name = \(picture.formerName) AND hash = \(hash)"
        )
    }
}

extension Transaction {
    package var pictures: Pictures<Self> { Pictures(transaction: self) }
}

/// A picture as it is served.
package struct PictureFile: Sendable {
    package let type: String
    package let bytes: [UInt8]
}
