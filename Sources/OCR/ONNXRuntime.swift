import Core
import Foundation

/// ONNX Runtime's C API, loaded when it is needed. Its maker's wheel has no headers, but the order of the API's table
/// of functions never changes, so each is called by its place there.
final class ONNXRuntime {
    typealias Pointer = UnsafeMutableRawPointer?

    struct Failure: Error, CustomStringConvertible {
        let message: String
        var description: String { message }
    }

    struct Tensor {
        let shape: [Int]
        let values: [Float]
    }

    private enum Function: Int {
        case errorMessage = 2
        case createEnvironment = 3
        case createSession = 7
        case run = 9
        case createOptions = 10
        case disableMemoryPattern = 17
        case disableArena = 19
        case setThreads = 24
        case outputName = 37
        case createTensor = 49
        case tensorData = 51
        case dimensionCount = 61
        case dimensions = 62
        case tensorShape = 65
        case createMemoryInfo = 69
        case defaultAllocator = 78
        case releaseSession = 95
        case releaseValue = 96
        case metadata = 111
        case lookUpMetadata = 116
    }

    private static let version: UInt32 = 17
    private let functions: UnsafePointer<UnsafeRawPointer>
    private var environment: Pointer = nil
    private var allocator: Pointer = nil

    init(library path: String) throws {
        setenv("ORT_DISABLE_TELEMETRY", "1", 1)
        guard let library = dlopen(path, RTLD_NOW), let symbol = dlsym(library, "OrtGetApiBase") else {
            throw Failure(message: "\(path) could not be loaded")
        }
        let base = unsafeBitCast(symbol, to: (@convention(c) () -> UnsafePointer<UnsafeRawPointer>).self)()
        guard
            let table = unsafeBitCast(base[0], to: (@convention(c) (UInt32) -> UnsafePointer<UnsafeRawPointer>?).self)(
                Self.version)
        else { throw Failure(message: "\(path) is too old") }
        functions = table
        let onlyFatalErrors = 4
        environment = try make(.createEnvironment, onlyFatalErrors, Int(bitPattern: strdup("outlay")))
        allocator = try make(.defaultAllocator)
    }

    func load(model path: String) throws -> Pointer {
        let options = Int(bitPattern: try make(.createOptions))
        // Each line of text has another width, so memory that was kept for one would only pile up.
        try call(.disableMemoryPattern, [options])
        try call(.disableArena, [options])
        try call(.setThreads, [options, 2])
        return try make(.createSession, Int(bitPattern: environment), Int(bitPattern: strdup(path)), options)
    }

    func unload(_ model: Pointer) { _ = invoke(.releaseSession, [Int(bitPattern: model)]) }

    func metadata(_ key: String, of model: Pointer) throws -> String? {
        let all = try make(.metadata, Int(bitPattern: model))
        return try make(.lookUpMetadata, Int(bitPattern: all), Int(bitPattern: allocator), Int(bitPattern: strdup(key)))
            .map { String(cString: $0.assumingMemoryBound(to: CChar.self)) }
    }

    /// For a model with the one input `x` and one output.
    func run(_ model: Pointer, on input: Tensor) throws -> Tensor {
        let float = 1
        let memory = try make(.createMemoryInfo, 0, 0)
        let outputName = try make(.outputName, Int(bitPattern: model), 0, Int(bitPattern: allocator))
        let output = try input.values.withUnsafeBytes { values in
            let given = try input.shape.withUnsafeBytes { shape in
                try make(
                    .createTensor, Int(bitPattern: memory), Int(bitPattern: values.baseAddress), values.count,
                    Int(bitPattern: shape.baseAddress), input.shape.count, float)
            }
            defer { _ = invoke(.releaseValue, [Int(bitPattern: given)]) }
            return try [UnsafeMutableRawPointer(strdup("x")), given, outputName].withUnsafeBytes { lists in
                let start = Int(bitPattern: lists.baseAddress)
                let step = MemoryLayout<Pointer>.stride
                return try make(.run, Int(bitPattern: model), 0, start, start + step, 1, start + 2 * step, 1)
            }
        }
        defer { _ = invoke(.releaseValue, [Int(bitPattern: output)]) }
        let facts = Int(bitPattern: try make(.tensorShape, Int(bitPattern: output)))
        var shape = [Int](repeating: 0, count: Int(bitPattern: try make(.dimensionCount, facts)))
        try shape.withUnsafeMutableBufferPointer {
            try call(.dimensions, [facts, Int(bitPattern: $0.baseAddress), $0.count])
        }
        let values = try make(.tensorData, Int(bitPattern: output))?.assumingMemoryBound(to: Float.self)
        return Tensor(shape: shape, values: Array(UnsafeBufferPointer(start: values, count: shape.reduce(1, *))))
    }

    /// Calls a function whose last argument takes its result.
    private func make(_ function: Function, _ arguments: Int...) throws -> Pointer {
        var result: Pointer = nil
        try withUnsafeMutablePointer(to: &result) { try call(function, arguments + [Int(bitPattern: $0)]) }
        return result
    }

    private func call(_ function: Function, _ arguments: [Int]) throws {
        guard let status = invoke(function, arguments) else { return }
        throw Failure(
            message: invoke(.errorMessage, [Int(bitPattern: status)]).map {
                String(cString: $0.assumingMemoryBound(to: CChar.self))
            } ?? "")
    }

    /// Every argument is a pointer or an integer, and C takes no notice of any that a function does not have.
    private func invoke(_ function: Function, _ arguments: [Int]) -> Pointer {
        let all = arguments + repeatElement(0, count: 8 - arguments.count)
        let call = unsafeBitCast(
            functions[function.rawValue], to: (@convention(c) (Int, Int, Int, Int, Int, Int, Int, Int) -> Pointer).self)
        return call(all[0], all[1], all[2], all[3], all[4], all[5], all[6], all[7])
    }
}
