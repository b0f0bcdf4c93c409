"""`outlay check`, on ledgers that were altered behind Outlay's back."""

import pytest
from backups import file_of, refused, spoil, sql, tables
from documents import pdf
from plans import run


@pytest.fixture(autouse=True)
def spending(ledger):
    for command in ["rates set EUR 0.85 --on 2027-01-01", "add '€12 at Costa #rome'", "add '30 at Tesco'"]:
        run(ledger, command)


def test_a_sound_ledger_is_left_as_it_is(ledger):
    ledger.run("delete", ledger.run("add", "9 #gone")["id"])
    before = tables(ledger)
    assert ledger.run("check") == {"ok": True, "problems": []}
    assert tables(ledger) == before


@pytest.mark.parametrize(
    ("statement", "finding"),
    [
        ("UPDATE day_total SET amount = amount + 1", "2 daily totals"),
        ("DELETE FROM month_total", "2 monthly totals"),
        ("UPDATE merchant_total SET count = 9", "2 merchant's totals"),
        ("DELETE FROM entry_tag", "1 tag"),
        ("DELETE FROM subject_total", "3 tag, place or account totals"),
        ("UPDATE entry SET converted = 1 WHERE currency = 'EUR'", "1 converted amount"),
        ("UPDATE entry SET merchant_key = 'x' WHERE currency = 'EUR'", "1 search key"),
        ("INSERT INTO entry_search (entry_search) VALUES ('delete-all')", "1 search index"),
    ],
)
def test_a_wrong_derived_figure_is_found_and_rebuilt(ledger, statement, finding):
    def figures():
        found = tables(ledger)
        derived = [found[name] for name in ["day_total", "month_total", "merchant_total", "entry_tag"]]
        return derived, run(ledger, "list --search costa"), run(ledger, "list --merchant costa")

    right = figures()
    sql(file_of(ledger), statement)
    wrong = tables(ledger)
    assert finding in refused(ledger, "check")
    assert tables(ledger) == wrong
    assert finding in ledger.run("check", "--rebuild")["problems"]
    assert figures() == right
    assert ledger.run("check")["ok"]


@pytest.mark.parametrize("part", ["entry", "entry_by_day", None])
def test_damage_calls_for_a_restore(ledger, part):
    spoil(file_of(ledger), part)
    for options in [[], ["--rebuild"]]:
        assert "outlay restore" in refused(ledger, "check", *options)


def test_a_ledger_cut_to_nothing_is_not_taken_for_a_new_one(ledger):
    ledger.run("backup")
    file_of(ledger).write_bytes(b"")
    assert "outlay restore" in refused(ledger, "check")


@pytest.mark.parametrize(
    ("statement", "finding"),
    [
        ("UPDATE sighting SET entry_number = 999", "1 sighting"),
        ("UPDATE entry SET pair_id = 'gone' WHERE currency = 'EUR'", "1 transfer"),
        ("INSERT INTO owed VALUES ('gone', 'Sam')", "1 debt"),
    ],
)
def test_a_link_that_leads_nowhere_is_found_and_dropped(ledger, statement, finding):
    ledger.run("capture", "You spent £4.10 at Oak Bakery")
    sql(file_of(ledger), statement)
    assert finding in refused(ledger, "check")
    ledger.run("check", "--rebuild")
    assert ledger.run("check")["ok"]


def test_an_altered_attachment_is_found_and_a_restore_mends_it(ledger, tmp_path):
    (tmp_path / "receipt.pdf").write_bytes(pdf(["Receipt"]))
    ledger.run("attach", ledger.run("add", "5")["id"], str(tmp_path / "receipt.pdf"))
    ledger.run("backup", str(tmp_path / "backup.zip"))
    [kept] = (ledger.folder / "attachments").iterdir()
    kept.write_bytes(b"altered")
    assert kept.name in refused(ledger, "check")
    ledger.run("restore", str(tmp_path / "backup.zip"))
    assert ledger.run("check")["ok"]
