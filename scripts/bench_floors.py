"""What starting the program, and SQLite alone with this schema, take of Outlay's slower jobs."""

import sqlite3
from contextlib import closing
from pathlib import Path

from harness import PROGRAM, Outlay
from timing import Figures, median, once, output

STORING = """
    PRAGMA synchronous = FULL;
    PRAGMA cache_size = -32768;
    BEGIN;
    INSERT INTO entry SELECT * FROM full.entry WHERE TRUE;
    INSERT INTO sighting SELECT * FROM full.sighting WHERE TRUE;
    INSERT INTO entry_search (rowid, words) SELECT number, words FROM entry;
    COMMIT;
"""
SUMMING = "SELECT sum(converted) FROM entry_search('birthday') CROSS JOIN entry ON number = entry_search.rowid"


def measure(full: Outlay, folder: Path) -> Figures:
    """`WHERE TRUE` has SQLite index each row, where it would otherwise copy the finished indexes."""
    empty = Outlay(folder / "empty")
    empty.run("config")
    with closing(sqlite3.connect(empty.folder / "ledger.sqlite")) as ledger:
        ledger.execute("ATTACH ? AS full", [str(full.folder / "ledger.sqlite")])
        return {
            "Floor: SQLite alone stores the rows": once(lambda: ledger.executescript(STORING)),
            "Floor: SQLite alone sums the common note": median(lambda: ledger.execute(SUMMING).fetchone(), 5),
            "Floor: outlay --version": median(lambda: output(PROGRAM, "--version"), 40),
        }
