import Foundation

extension Request {
    /// The parts of a `multipart/form-data` body as text, by name; nil for any other body.
    package var multipartFields: Fields? {
        guard contentType == "multipart/form-data",
            let boundary = headers["content-type"]?.components(separatedBy: "boundary=").dropFirst().first?.split(
                whereSeparator: "\";".contains
            ).first
        else { return nil }
        var fields = Fields()
        for part in ("\r\n" + String(decoding: body, as: UTF8.self)).components(separatedBy: "\r\n--\(boundary)") {
            guard let gap = part.range(of: "\r\n\r\n"),
                let name = part[..<gap.lowerBound].components(separatedBy: " name=").dropFirst().first?.split(
                    whereSeparator: "\";\r\n".contains
                ).first
            else { continue }
            fields.append(String(name), String(part[gap.upperBound...]))
        }
        return fields
    }
}
