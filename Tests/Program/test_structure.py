"""Each table is written by one subject, as `docs/architecture.md` says."""

import re
from collections import defaultdict

from harness import ROOT

WRITE = re.compile(r"\b(?:INSERT(?: OR \w+)? INTO|(?<!DO )UPDATE(?: OR \w+)?|DELETE FROM)\s+(\w+)")
# These make a ledger, or work on a copy of one.
WHOLE_LEDGER = {"Schema", "Backups"}


def test_each_table_has_one_owner():
    writers = defaultdict(set)
    for path in (ROOT / "Sources").rglob("*.swift"):
        if path.parent.name not in WHOLE_LEDGER:
            for table in WRITE.findall(path.read_text()):
                writers[table].add(path.stem.split("+")[0])
    assert writers["bill"] == {"Bills"}
    assert {table: names for table, names in writers.items() if len(names) > 1} == {}
