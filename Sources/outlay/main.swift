import CLI
import Foundation

exit(Program(console: .standard, surroundings: .live).run(Array(CommandLine.arguments.dropFirst())))
