"""When backups are made, which are kept, and the warning when they fail."""

import shutil
from datetime import date, timedelta

import pytest
from backups import (
    FORMAT_4,
    amounts_in,
    archives,
    days,
    eventually,
    file_of,
    leave_alone,
    refused,
    spoil,
    sql,
    unpacked_ledger,
)
from harness import Outlay
from plans import run, serving
from statements import entries

WARNING = "Backups have been failing for days"


def test_the_server_makes_and_copies_one_by_itself(ledger, tmp_path):
    run(ledger, "add 4.50")
    ledger.run("config", "set", "backup-to", str(tmp_path / "copies"))
    with serving(ledger) as app:
        assert "No automatic backup yet" in app.text("/settings/backups")
    leave_alone(ledger)
    ledger.start("--today", "2027-03-10")
    try:
        eventually(lambda: f"copied to {tmp_path}/copies" in app.text("/settings/backups"))
    finally:
        ledger.stop()
    assert [amounts_in(archive) for archive in archives(tmp_path / "copies")] == [["-4.50"]]


@pytest.mark.parametrize("place", ["data/backups", "copies"])
def test_7_daily_4_weekly_and_12_monthly_are_kept(ledger, tmp_path, place):
    folder = tmp_path / place
    ledger.run("config", "set", "backup-to", str(tmp_path / "copies"))
    run(ledger, "backup", "2027-03-09")
    [first] = archives(folder)
    for back in range(1, 500):
        (folder / first.name.replace("2027-03-09", str(date(2027, 3, 9) - timedelta(back)))).write_bytes(b"old")
    others = [folder / "holiday.zip", folder / "outlay-2020-01-01-120000-other1.zip"]
    for other in others:
        other.write_bytes(b"not this ledger's")
    run(ledger, "backup", "2027-03-10")
    monthly = ["04-30", "05-31", "06-30", "07-31", "08-31", "09-30", "10-31", "11-30", "12-31"]
    recent = ["01-31", "02-21", "02-28", "03-04", "03-05", "03-06", "03-07", "03-08", "03-09", "03-10"]
    assert days(folder) == ["2020-01-01", *(f"2026-{day}" for day in monthly), *(f"2027-{day}" for day in recent)]
    assert all(other.exists() for other in others)


def test_a_backup_dated_by_a_wrong_clock_does_not_stop_the_copies(ledger, tmp_path):
    ledger.run("config", "set", "backup-to", str(tmp_path / "copies"))
    run(ledger, "backup", "2031-01-01")
    run(ledger, "add 4.50")
    run(ledger, "backup", "2027-03-10")
    assert "2027-03-10" in days(tmp_path / "copies")


def test_a_change_after_a_damaged_ledger_was_restored_is_backed_up(ledger):
    run(ledger, "add 1")
    older = run(ledger, "backup", "2027-03-08")["file"]
    run(ledger, "add 2")
    run(ledger, "backup", "2027-03-09")
    spoil(file_of(ledger))
    ledger.run("restore", older)
    run(ledger, "add 3")
    leave_alone(ledger)
    run(ledger, "sync", "2027-03-10")
    assert amounts_in(archives(ledger.folder / "backups")[-1]) == ["-1.00", "-3.00"]


@pytest.fixture
def old(tmp_path):
    """A ledger in format 4, with three entries."""
    (tmp_path / "old").mkdir()
    shutil.copy(FORMAT_4, tmp_path / "old")
    return Outlay(tmp_path / "old")


def test_one_is_made_before_a_migration_and_can_be_restored(old, tmp_path):
    assert entries(old, "signed") == ["-4.50", "-30.00", "2480.00"]
    assert old.run("check")["ok"]
    [archive] = archives(old.folder / "backups")
    assert archive.name.endswith("-before-update.zip")
    assert sql(unpacked_ledger(archive, tmp_path), "PRAGMA user_version") == [(4,)]
    assert amounts_in(archive) == ["-30.00", "-4.50", "2480.00"]
    fresh = Outlay(tmp_path / "fresh")
    fresh.run("restore", str(archive))
    assert fresh.run("list") == old.run("list")


def test_without_its_backup_a_migration_does_not_start(old):
    (old.folder / "backups").write_text("in the way")
    refused(old, "list")
    assert sql(file_of(old), "PRAGMA user_version") == [(4,)]


@pytest.mark.parametrize("failing", ["backup", "copy"])
def test_home_warns_after_two_days_of_failure(ledger, tmp_path, failing):
    obstacle = ledger.folder / "backups" if failing == "backup" else tmp_path / "copies"
    obstacle.write_text("in the way")
    ledger.run("config", "set", "backup-to", str(tmp_path / "copies"))
    leave_alone(ledger)
    for day, warns in [("2027-03-10", False), ("2027-03-11", False), ("2027-03-12", True)]:
        refused(ledger, "sync", "--retry", "--today", day)
        with serving(ledger, day) as app:
            assert (WARNING in app.text("/")) == warns
            assert str(obstacle) in app.text("/settings/backups")
    obstacle.unlink()
    run(ledger, "sync --retry", "2027-03-12")
    with serving(ledger, "2027-03-12") as app:
        assert WARNING not in app.text("/")
