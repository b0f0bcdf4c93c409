"""What this release stores must open, whole, in every later one. The fixtures are never rewritten."""

import json
import shutil

import pytest
from harness import ROOT, Outlay
from statements import bring, counts, entries, table

FIXTURES = ROOT / "Tests/Fixtures"
TODAY = ["--today", "2026-12-21"]


def holds(now, then, but):
    """A later release may add to what it reports."""
    if isinstance(then, dict):
        return all(holds(now[key], value, but) for key, value in then.items() if key not in but)
    if isinstance(then, list):
        return len(now) == len(then) and all(holds(*both, but) for both in zip(now, then, strict=True))
    return now == then


@pytest.fixture(params=[7, 8, 9])
def stored(request):
    return FIXTURES / f"format-{request.param}"


def assert_as_stored(outlay, stored, commands=None, but=()):
    expected = json.loads((stored / "expected.json").read_text())
    for command in commands or expected:
        assert holds(outlay.run(*command.split(), *TODAY), expected[command], but), command
    assert outlay.run("check")["ok"]


def test_the_ledger_opens_and_its_last_change_can_be_undone(tmp_path, stored):
    outlay = Outlay(shutil.copytree(stored, tmp_path / "data"))
    assert_as_stored(outlay, stored)
    assert outlay.run("undo")["message"].startswith("Undone: Imported")


def test_the_backup_is_restored(tmp_path, stored):
    outlay = Outlay(tmp_path / "data")
    outlay.run("restore", shutil.copy(stored / "backup.zip", tmp_path))
    assert_as_stored(outlay, stored)


@pytest.mark.parametrize("name", ["export.csv", "export.json"])
def test_the_exports_come_back(ledger, stored, name):
    ledger.run("import", str(stored / name))
    assert_as_stored(ledger, stored, ["list --all", "report"], but=["attachments", "person"])


def test_old_messages_and_rows_are_known_again_and_old_questions_answered(tmp_path):
    """The ledger had these two messages, a doubtful one, and this statement, whose second row is a near miss."""
    outlay = Outlay(tmp_path / "data")
    outlay.folder.mkdir()
    shutil.copy(FIXTURES / "format-7/waiting.sqlite", outlay.folder / "ledger.sqlite")
    for text in ["You spent £4.10 at Oak Bakery", "You spent £36.00 at Olive Yard"]:
        assert outlay.run("capture", text, "--app", "Amex", "--at", "2026-11-10T20:00:00Z")["status"] == "duplicate"
    statement = table("2026-11-13,OAK BAKERY,-4.10", "2026-11-13,OLIVE YARD 0417,-41.40", "2026-11-14,BOOTS,-9.00")
    assert counts(bring(outlay, statement)) == {"skipped": 3}
    for question in outlay.run("inbox"):
        outlay.run("inbox", "accept", str(question["id"]))
    assert sorted(entries(outlay, "amount")) == ["4.10", "41.40", "52.00", "9.00"]
