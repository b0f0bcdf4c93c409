import Foundation

/// GMime 3, loaded only when it is needed, so that no other command pays for it or for GLib.
///
/// It frees nothing, and so belongs in a process that ends with its one mail.
struct GMime {
    typealias Object = UnsafeMutableRawPointer?

    #if os(macOS)
        private static let file = "/opt/homebrew/lib/libgmime-3.0.0.dylib"
    #else
        private static let file = "libgmime-3.0.so.0"
    #endif

    private let library: UnsafeMutableRawPointer

    /// Nil if it is not installed.
    init?() {
        guard let library = dlopen(Self.file, RTLD_NOW) else { return nil }
        self.library = library
        _ = object("g_mime_init")
    }

    /// Calls a function whose arguments are pointers and integers. C passes those in registers, so it takes no
    /// notice of any that it does not have.
    func object(_ name: String, _ first: UnsafeRawPointer? = nil, _ second: Int = 0) -> Object {
        unsafeBitCast(dlsym(library, name), to: (@convention(c) (UnsafeRawPointer?, Int) -> Object).self)(first, second)
    }

    /// For a function that returns an `int`.
    func count(_ name: String, _ object: Object) -> Int { Int(Int32(truncatingIfNeeded: number(name, object))) }

    /// For one that returns 64 bits.
    func number(_ name: String, _ object: Object) -> Int { Int(bitPattern: self.object(name, object)) }

    func text(_ name: String, _ object: Object, _ second: Int = 0) -> String {
        self.object(name, object, second).map { String(cString: $0.assumingMemoryBound(to: CChar.self)) } ?? ""
    }

    /// - Parameter type: As it stands in `g_mime_multipart_get_type`.
    func isInstance(_ instance: Object, of type: String) -> Bool {
        let answer = object("g_type_check_instance_is_a", instance, number("\(type)_get_type", nil))
        return Int32(truncatingIfNeeded: Int(bitPattern: answer)) != 0
    }
}
