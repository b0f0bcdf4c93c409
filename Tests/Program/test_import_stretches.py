"""A file of more rows than are compared with the ledger at once gives what a short one does."""

import random
from datetime import date, timedelta

DAYS = [date(2026, 1, 1) + timedelta(day) for day in range(300)]
# A daily fare finds an entry on every day, so it shows a row that takes its neighbour's where two stretches meet.
FARES = [f"{day},HARBOUR TRAM,-2.80" for day in DAYS]
OTHERS = [f"{day},SHOP {shop},-{10 + (day.toordinal() * 61 + shop) % 9000}.15" for day in DAYS for shop in range(60)]


def bring(ledger, path, rows, heading="Date,Description,Amount"):
    path.write_text("\n".join([heading, *rows]))
    result = ledger.run("import", str(path))
    return result["added"], result["matched"], result["skipped"], result["review"]


def test_each_row_takes_its_own_entry_and_is_known_again(ledger, tmp_path):
    path = tmp_path / "rows.csv"
    typed = [f"{day},Harbour Tram Company,Transport,-2.80" for day in DAYS[::2]]
    bring(ledger, path, typed, "Date,Merchant,Category,Amount")
    rows = FARES + OTHERS
    random.Random(1).shuffle(rows)
    assert bring(ledger, path, rows) == (len(rows) - len(typed), len(typed), 0, 0)
    fares = ledger.run("list", "--all", "--search", "harbour")
    assert sorted(fare["day"] for fare in fares) == [str(day) for day in DAYS]
    assert bring(ledger, path, [*sorted(rows), FARES[-1]]) == (1, 0, len(rows), 0)
    assert ledger.run("report")["count"] == len(rows) + 1
