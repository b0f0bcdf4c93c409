import Core
import Foundation

/// Reads the text in a picture with PP-OCR's two models: one finds where text is, and one spells it.
package struct TextFinder {
    private static let longestSide = 960.0
    private static let lineHeight = 48
    private static let mostRegions = 400

    private let runtime: ONNXRuntime
    private let folder: String

    /// - Parameter folder: Holds `det.onnx`, `rec.onnx` and, unless that has its own alphabet, `rec.yml`.
    package init(runtime library: String, models folder: String) throws {
        runtime = try ONNXRuntime(library: library)
        self.folder = folder
    }

    package func text(in pixels: Pixels) throws -> [SeenText] {
        var regions = try regions(in: pixels)
        let model = try runtime.load(model: "\(folder)/rec.onnx")
        let alphabet = try [""] + alphabet(of: model) + [" "]
        func sureness(_ regions: [Region]) throws -> Float {
            try regions.sorted { $0.length > $1.length }.dropFirst(regions.count / 3).prefix(3).reduce(0) {
                try $0 + spell($1, in: pixels, model, alphabet).sureness
            } / 3
        }
        let turned = regions.map {
            Region(centre: $0.centre, angle: $0.angle + .pi, length: $0.length, thickness: $0.thickness)
        }
        let upright = try sureness(regions)
        if upright < 0.85, try sureness(turned) > upright + 0.1 { regions = turned }

        let page = Region(
            centre: .zero, angle: regions.map(\.angle).sorted().dropFirst(regions.count / 2).first ?? 0, length: 0,
            thickness: 0)
        let size = Region.Point(Double(pixels.width), Double(pixels.height))
        return try regions.compactMap { region in
            let (text, sureness) = try spell(region, in: pixels, model, alphabet)
            guard sureness >= 0.5, !text.isEmpty else { return nil }
            let level = Region.Point((region.centre * page.along).sum(), (region.centre * page.down).sum())
            let along = region.along * region.length
            let down = region.down * region.thickness
            let reach = pointwiseMax(along, -along) / 2 + pointwiseMax(down, -down) / 2
            let start = (region.centre - reach) / size
            let end = (region.centre + reach) / size
            return SeenText(
                level: PrintedWord(
                    text, left: level.x - region.length / 2, top: level.y - region.thickness / 2,
                    right: level.x + region.length / 2, bottom: level.y + region.thickness / 2),
                frame: [start.x, start.y, end.x, end.y].map { Int($0 * 1000) })
        }
    }

    private func regions(in pixels: Pixels) throws -> [Region] {
        let size = Region.Point(Double(pixels.width), Double(pixels.height))
        // A long strip of paper keeps the area that a page would get.
        let shrink = min(
            1, max(Self.longestSide / size.max(), 0.75 * Self.longestSide / (size.x * size.y).squareRoot()))
        let scaled = pointwiseMax((size * shrink / 32).rounded(.toNearestOrEven), .one) * 32
        let width = Int(scaled.x)
        let height = Int(scaled.y)
        var planes = pixels.planes(
            of: Region(centre: (size - 1) / 2, length: size.x, thickness: size.y), width: width, height: height)
        let means: [Float] = [0.485, 0.456, 0.406]
        let spreads: [Float] = [0.229, 0.224, 0.225]
        for place in planes.indices {
            planes[place] = (planes[place] - means[place / (width * height)]) / spreads[place / (width * height)]
        }
        let model = try runtime.load(model: "\(folder)/det.onnx")
        defer { runtime.unload(model) }
        let chances = try runtime.run(model, on: ONNXRuntime.Tensor(shape: [1, 3, height, width], values: planes))
        let patches = Region.patches(in: chances.values, width: width, scale: size / scaled).prefix(Self.mostRegions)

        // A short run has no direction of its own, so it takes that of the long ones. Doubling makes opposite directions one.
        let own = patches.map { Region(around: $0, angle: nil) }
        let pull = own.filter { $0.length > 2.5 * $0.thickness }.reduce(Region.Point.zero) {
            $0 + Region.Point(cos(2 * $1.angle), sin(2 * $1.angle)) * $1.length
        }
        let usual = atan2(pull.y, pull.x) / 2
        return zip(patches, own).map { patch, region in
            let turn = remainder(region.angle - usual, .pi)
            return Region(
                around: patch, angle: region.length > 2.5 * region.thickness && abs(turn) < 0.3 ? usual + turn : usual)
        }
    }

    /// Each step along the text gives a chance for every character; repeats are merged, and the first is a blank.
    private func spell(_ region: Region, in pixels: Pixels, _ model: ONNXRuntime.Pointer, _ alphabet: [String]) throws
        -> (text: String, sureness: Float)
    {
        let width = min(2000, max(16, Int(Double(Self.lineHeight) * region.length / region.thickness)))
        let planes = pixels.planes(of: region, width: width, height: Self.lineHeight).map { 2 * $0 - 1 }
        let steps = try runtime.run(
            model, on: ONNXRuntime.Tensor(shape: [1, 3, Self.lineHeight, width], values: planes))
        guard steps.shape.last == alphabet.count else {
            throw ONNXRuntime.Failure(message: "its alphabet does not fit its model")
        }
        var text = ""
        var chances: [Float] = []
        var last = 0
        for start in stride(from: 0, to: steps.values.count, by: alphabet.count) {
            var best = 0
            for index in alphabet.indices where steps.values[start + index] > steps.values[start + best] {
                best = index
            }
            if best != last, best != 0 {
                text += alphabet[best]
                chances.append(steps.values[start + best])
            }
            last = best
        }
        return (text.trimmed, chances.reduce(0, +) / Float(max(1, chances.count)))
    }

    private func alphabet(of model: ONNXRuntime.Pointer) throws -> [String] {
        func lines(_ text: String) -> [String] { text.utf8.split(separator: 10).map { String(Substring($0)) } }
        if let own = try runtime.metadata("character", of: model) { return lines(own) }
        return Self.alphabet(inSettings: lines(try String(contentsOfFile: "\(folder)/rec.yml", encoding: .utf8)))
    }

    /// The list under `character_dict`, in which YAML puts some entries in quotes.
    package static func alphabet(inSettings lines: [String]) -> [String] {
        let items = lines.drop { !$0.hasSuffix("character_dict:") }.dropFirst().map {
            $0.unicodeScalars.drop { $0 == " " }
        }
        return items.prefix { $0.first == "-" }.map { item in
            let value = item.dropFirst(2)
            guard value.count >= 3, let quote = value.first, quote == value.last, quote == "'" || quote == "\"" else {
                return String(value)
            }
            return String(value.dropFirst().dropLast()).replacing("''", with: "'").replacing("\\\"", with: "\"")
                .replacing("\\\\", with: "\\")
        }
    }
}
