import Core
import Safekeeping
import Zip

extension ZipProblem: Worded {
    var words: String {
        switch self {
        case .damagedMember(let name):
            "The archive is damaged: \(name.quoted) cannot be unpacked. Get a fresh copy of it."
        case .notWritten(let cause):
            """
            The archive could not be written (\(cause ?? "it cannot be opened")). Check the folder and its free \
            space.
            """
        }
    }
}
