import Core

extension Place {
    /// For a row: the town, or the best that there is.
    package var shortName: String {
        isPending ? tr("Finding the address…") : town.nonEmpty ?? country.nonEmpty ?? street
    }
}
