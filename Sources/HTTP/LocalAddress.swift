import Foundation

/// This machine's IPv4 address on its local network, if it has one.
package func localNetworkAddress() -> String? {
    var list: UnsafeMutablePointer<ifaddrs>?
    guard getifaddrs(&list) == 0, let first = list else { return nil }
    defer { freeifaddrs(list) }
    let addresses = sequence(first: first) { $0.pointee.ifa_next }.compactMap { interface -> String? in
        let name = String(cString: interface.pointee.ifa_name)
        guard let address = interface.pointee.ifa_addr, Int32(address.pointee.sa_family) == AF_INET,
            interface.pointee.ifa_flags & UInt32(IFF_UP) != 0,
            !["lo", "docker", "br-", "virbr"].contains(where: name.hasPrefix)
        else { return nil }
        return address.withMemoryRebound(to: sockaddr_in.self, capacity: 1) {
            String(cString: inet_ntoa($0.pointee.sin_addr))
        }
    }
    return addresses.first { $0.hasPrefix("192.168.") } ?? addresses.first
}
