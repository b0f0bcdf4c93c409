import Core
import Safekeeping
import Zip

extension ZipProblem: Worded {
    var words: String {
        switch self {
        case .damagedMember(let name):
            tr("The archive is damaged: \(name.quoted) cannot be unpacked. Get a fresh copy of it.")
        case .notWritten(let cause):
            tr(
                """
                The archive could not be written (\(cause ?? tr("it cannot be opened"))). Check the folder and its free \
                space.
                """)
        }
    }
}
