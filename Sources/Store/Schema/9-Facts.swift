import Core

extension Schema {
    static let facts = """
        -- A lesson's keyword is only its party, or the start of its message.
        UPDATE rule SET keyword = substr(keyword, iif(keyword GLOB 'Money to *', 10, 12))
        WHERE sort = 'kind' AND keyword GLOB 'Money *';
        UPDATE rule SET keyword = substr(keyword, 17, length(keyword) - 17)
        WHERE sort = 'no-payment' AND keyword GLOB 'A message like “*”';

        -- What a split's parts add up to, in minor units; NULL for one that was made before this was kept.
        ALTER TABLE entry_group ADD COLUMN whole INTEGER;
        """
}
