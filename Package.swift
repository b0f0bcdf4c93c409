// swift-tools-version: 6.2
import PackageDescription

/// The system libraries, each with its pkg-config name. `scripts/install-libraries` installs them.
let libraries = [
    "CSQLite": "sqlite3", "CMicroHTTPD": "libmicrohttpd", "CSodium": "libsodium", "CQREncode": "libqrencode",
    "CZlib": "zlib", "CPCRE2": "libpcre2-8", "CZip": "libzip", "CXML2": "libxml-2.0",
    "CGnuTLS": "hogweed", "CUchardet": "uchardet",
]

let strict: [SwiftSetting] = [.treatAllWarnings(as: .error)]

func module(_ name: String, uses dependencies: [Target.Dependency] = [], exclude: [String] = []) -> Target {
    .target(name: name, dependencies: dependencies, exclude: exclude, swiftSettings: strict)
}

/// The modules that keep the ledger. Each may use only those before it.
let subjectNames = ["Store", "Entries", "Reports", "Plans", "Intake", "Safekeeping", "Wording"]
let subjects = subjectNames.map { Target.Dependency.target(name: $0) }

let modules: [Target] = [
    module("Core"),
    module("Phrases", uses: ["Assets", "Core"]),
    module("BankMessages", uses: ["Assets", "Core", "Merchants", "Phrases", "XML", "CPCRE2"]),
    module("Merchants", uses: ["Assets", "Core", "Phrases"]),
    module("Matching", uses: ["Core", "Merchants"]),
    module("XML", uses: ["CXML2"]),
    module("Zip", uses: ["Core", "CZip"]),
    .target(
        name: "Statements", dependencies: ["Assets", "Core", "Merchants", "Phrases", "XML", "Zip", "CUchardet"],
        swiftSettings: strict,
        linkerSettings: [.linkedLibrary("iconv", .when(platforms: [.macOS]))]),
    module("MIME"),
    module("Mail", uses: ["Assets", "BankMessages", "Core", "MIME", "Merchants", "Phrases", "Statements", "XML"]),
    module("OCR", uses: ["Core"]),
    module("Receipts", uses: ["Assets", "Core", "Merchants", "Phrases"]),
    module("SQLite", uses: ["CSQLite"]),
    module("Store", uses: ["Core", "SQLite", "CSodium"]),
    module("Entries", uses: ["BankMessages", "Core", "Matching", "Merchants", "Phrases", "SQLite", "Store"]),
    module("Reports", uses: ["Core", "Entries", "Phrases", "SQLite", "Store"]),
    module("Plans", uses: ["Core", "Entries", "Matching", "Phrases", "Reports", "SQLite", "Store"]),
    module(
        "Intake",
        uses: [
            "BankMessages", "Core", "Entries", "Mail", "Matching", "Merchants", "Phrases", "Plans", "Receipts",
            "Reports", "SQLite", "Statements", "Store",
        ]),
    module(
        "Safekeeping", uses: ["Core", "Entries", "Intake", "Plans", "Reports", "SQLite", "Statements", "Store", "Zip"]),
    module(
        "Wording",
        uses: subjects.dropLast() + [
            "Assets", "BankMessages", "Core", "Mail", "Matching", "Merchants", "Phrases", "Statements", "Zip",
        ]),
    module(
        "Services",
        uses: subjects + ["Assets", "Core", "Mail", "OCR", "Receipts", "Signing", "Statements", "Zip", "CCurl"]),
    module("HTTP", uses: ["CMicroHTTPD", "CZlib"]),
    module("HTML"),
    module("Signing", uses: ["CGnuTLS"]),
    module("Assets", uses: ["CAssets"], exclude: ["Files"]),
    module(
        "Web",
        uses: subjects + [
            "Assets", "BankMessages", "Core", "HTML", "HTTP", "Mail", "Phrases", "Receipts", "Services", "Statements",
            "CQREncode",
        ]),
    module(
        "CLI",
        uses: subjects + ["Assets", "BankMessages", "Core", "HTTP", "Mail", "Phrases", "Services", "Statements", "Web"]),
    .target(name: "CAssets"),
    // It is loaded when it is needed, so pkg-config must not link it.
    .systemLibrary(name: "CCurl", path: "Sources/CLibraries/CCurl"),
    .executableTarget(name: "outlay", dependencies: ["CLI"], swiftSettings: strict),
    .executableTarget(
        name: "reader-benchmark", dependencies: ["BankMessages", "Core"], path: "Benchmarks/Reader",
        swiftSettings: strict),
    .executableTarget(
        name: "reader-trainer", dependencies: ["BankMessages", "Core", "Phrases"], path: "Training/Trainer",
        swiftSettings: strict),
    .testTarget(name: "TestSupport", dependencies: ["CLI"], swiftSettings: strict),
]

let readerTests: [Target] = ["Core", "Phrases", "BankMessages", "Statements", "Mail", "Receipts", "Matching"].map {
    .testTarget(name: "\($0)Tests", dependencies: [.target(name: $0), "Wording"], swiftSettings: strict)
}

/// These set up a real ledger with the commands and routes that a user has.
let ledgerTests: [Target] = (subjectNames + ["Services", "Web", "CLI"]).map {
    .testTarget(name: "\($0)Tests", dependencies: [.target(name: $0), "TestSupport"], swiftSettings: strict)
}

/// It links only with libFuzzer, so it is there only when `scripts/fuzz` builds it.
let fuzzer: [Target] =
    Context.environment["OUTLAY_FUZZER"] == nil
    ? []
    : [
        .executableTarget(
            name: "fuzz", dependencies: ["BankMessages", "HTTP", "Receipts", "Statements"], path: "Tests/Fuzz",
            exclude: ["seeds"])
    ]

let package = Package(
    name: "Outlay",
    platforms: [.macOS(.v15)],
    products: [.executable(name: "outlay", targets: ["outlay"])],
    targets: modules + readerTests + ledgerTests + fuzzer
        + libraries.sorted(by: <).map { .systemLibrary(name: $0, path: "Sources/CLibraries/\($0)", pkgConfig: $1) }
)
