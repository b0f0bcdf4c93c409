/// Spans of time, in the milliseconds that stored moments count.
package enum Milliseconds {
    package static let minute = 60_000
    package static let day = 86_400_000
}
