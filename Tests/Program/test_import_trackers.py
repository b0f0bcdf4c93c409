"""Other trackers' exports keep their categories and notes. Opening balances and planned rows are left out."""

import pytest
from harness import ROOT
from statements import bring, counts, entries, read

DINNER = ("2026-11-14", "-12.50", "Eating out", "with Sam")
BUS = ("2026-11-23", "-3.20", "Transport", "")
SHOP = ("2026-11-05", "-38.40", "Groceries", "weekly shop")
SAVED = ["-150.00", "150.00"]


def noted(entry, note):
    return (*entry[:3], note)


def split_shop(note, other_category, other_note):
    return [("2026-11-05", "-30.00", "Groceries", note), ("2026-11-05", "-8.40", other_category, other_note)]


# Each file's expenses, and its transfers.
TRACKERS = {
    "actual": ([DINNER, *split_shop("(SPLIT 1 OF 2) weekly shop", "Household", "(SPLIT 2 OF 2)")], SAVED),
    "cashew": ([DINNER, BUS, SHOP], SAVED),
    "dime": (
        [
            DINNER,
            noted(BUS, "bus"),
            SHOP,
            ("2026-11-18", "-9.00", "Eating out", '12" pizza'),
            ("2026-11-02", "-1.70", "Other", "stamps"),
        ],
        [],
    ),
    "ivy": ([DINNER, BUS, SHOP], ["-150.00"]),
    "mint": ([DINNER, *split_shop("weekly shop", "Home Supplies", "#Reimbursable")], [*SAVED, "-60.00", "60.00"]),
    "monefy": ([DINNER, noted(BUS, "bus"), SHOP], SAVED),
    "money-manager": ([DINNER, BUS, SHOP], SAVED),
    "spendee": ([DINNER, noted(BUS, "bus"), noted(SHOP, "weekly shop #home #food")], SAVED),
    "ynab": ([DINNER, BUS, *split_shop("Split (1/2) weekly shop", "Household", "Split (2/2)")], SAVED),
}


@pytest.mark.parametrize("name", TRACKERS)
def test_a_trackers_export(ledger, name):
    content = (ROOT / f"Tests/Fixtures/trackers/{name}.csv").read_bytes()
    # Its only letter beyond ASCII is an emoji, which uchardet 0.0.7 takes for Windows-1252.
    options = ["--encoding", "UTF-8"] if name == "money-manager" else []
    found = read(ledger, content, *options, fields=["kind", "day", "signed", "category", "note"])
    expenses, transfers = TRACKERS[name]
    assert sorted(entry[1:] for entry in found if entry[0] == "expense") == sorted(expenses)
    assert sorted(entry[2] for entry in found if entry[0] == "transfer") == sorted(transfers)
    assert [entry[:4] for entry in found if entry[0] in ["income", "refund"]] == [
        ("income", "2026-11-27", "2000.00", "Salary")
    ]
    assert list(counts(bring(ledger, content, *options))) == ["skipped"]
    assert len(entries(ledger, "id")) == len(found)
