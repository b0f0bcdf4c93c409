import Core
import Foundation

/// A tilted rectangle around a run of text.
struct Region {
    typealias Point = SIMD2<Double>

    var centre: Point
    /// Of the direction in which it reads, in radians.
    var angle = 0.0
    var length: Double
    var thickness: Double

    var along: Point { Point(cos(angle), sin(angle)) }
    var down: Point { Point(-sin(angle), cos(angle)) }
}

extension Region {
    /// The detector marks only the core of the text; its makers grow that by this much.
    private static let growth = 1.4

    /// - Parameter angle: Nil for the points' own long axis.
    init(around points: [Point], angle given: Double?) {
        let mean = points.reduce(.zero, +) / Double(points.count)
        let squares = points.reduce(Point.zero) { $0 + ($1 - mean) * ($1 - mean) }
        let product = points.reduce(0) { $0 + ($1.x - mean.x) * ($1.y - mean.y) }
        self.init(centre: mean, angle: given ?? atan2(2 * product, squares.x - squares.y) / 2, length: 0, thickness: 0)
        let along = along
        let down = down
        let turned = points.map { Point(($0 * along).sum(), ($0 * down).sum()) }
        let least = turned.reduce(turned[0], pointwiseMin)
        let most = turned.reduce(turned[0], pointwiseMax)
        let size = most - least + 1
        let margin = Self.growth * size.x * size.y / (2 * size.sum())
        centre = along * (least.x + most.x) / 2 + down * (least.y + most.y) / 2
        length = size.x + 2 * margin
        thickness = size.y + 2 * margin
    }

    /// The connected patches of a map of chances, each as its points.
    static func patches(in chances: [Float], width: Int, scale: Point) -> [[Point]] {
        var isOpen = chances.map { $0 > 0.2 }
        var patches: [[Point]] = []
        for start in chances.indices where isOpen[start] {
            var places = [start]
            isOpen[start] = false
            var next = 0
            while next < places.count {
                let place = places[next]
                next += 1
                for neighbour in [
                    place - width, place + width, place % width > 0 ? place - 1 : -1,
                    (place + 1) % width > 0 ? place + 1 : -1,
                ]
                where isOpen.indices.contains(neighbour) && isOpen[neighbour] {
                    isOpen[neighbour] = false
                    places.append(neighbour)
                }
            }
            let mean = places.reduce(0) { $0 + chances[$1] } / Float(places.count)
            if places.count >= 12, mean >= 0.45 {
                patches.append(places.map { (Point(Double($0 % width), Double($0 / width)) + 0.5) * scale - 0.5 })
            }
        }
        return patches
    }
}
