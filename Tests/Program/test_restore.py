"""What `outlay restore` brings back, keeps and refuses."""

import json
import uuid
from pathlib import Path

import pytest
from backups import amounts_in, archives, back_up, file_of, members, pack, refused, spoil, sql, tables, unpacked_ledger
from plans import TODAY, run, serving
from statements import entries


@pytest.fixture
def archive(ledger):
    """It holds 1.00, and the ledger has had 2.00 added since."""
    run(ledger, "add '1 at Costa'")
    archive = back_up(ledger)
    run(ledger, "add '2 at Tesco'")
    return archive


def test_the_present_ledger_is_set_aside_and_can_be_brought_back(ledger, archive):
    aside = ledger.run("restore", str(archive))["set_aside"]
    assert entries(ledger, "amount") == ["1.00"]
    assert ledger.run("list", "--search", "tesco") == []
    assert ledger.run("check")["ok"]
    ledger.run("restore", aside)
    assert entries(ledger, "amount") == ["1.00", "2.00"]


def test_the_last_five_that_were_set_aside_are_kept(ledger, archive):
    asides = [Path(run(ledger, f"restore {archive}", f"2027-03-1{day}")["set_aside"]) for day in range(7)]
    assert archives(ledger.folder / "backups") == asides[2:]


def test_a_running_server_carries_on_with_the_restored_ledger(ledger, archive):
    with serving(ledger) as app:
        assert "Tesco" in app.text("/")
        ledger.run("restore", str(archive))
        assert "Tesco" not in app.text("/")
        app.call("PUT", f"/entries/{uuid.uuid4()}", {"day": TODAY, "amount": "4.00", "currency": "GBP"}, status=201)
    assert sorted(entries(ledger, "amount")) == ["1.00", "4.00"]
    assert ledger.run("check")["ok"]


def test_a_deleted_posting_of_a_bill_does_not_return(ledger, new_ledger):
    run(ledger, "bills add '32 gym' --auto")
    run(ledger, "sync")
    run(ledger, "sync")
    [posted] = entries(ledger, "id")
    run(ledger, f"delete {posted}")
    archive = back_up(ledger)
    for outlay in [ledger, new_ledger("other")]:
        outlay.run("restore", str(archive))
        run(outlay, "sync")
        assert entries(outlay, "amount") == []
        run(outlay, "sync", "2027-04-10")
        assert entries(outlay, "day") == ["2027-04-10"]


def test_bad_archives_are_refused_and_change_nothing(ledger, archive, tmp_path):
    whole, good, bad = archive.read_bytes(), members(archive), tmp_path / "bad.zip"
    before = tables(ledger)

    def assert_refused(reason):
        assert reason in refused(ledger, "restore", bad)
        assert tables(ledger) == before
        assert archives(ledger.folder / "backups") == list((ledger.folder / "scratch").iterdir()) == []

    assert_refused("cannot be read")
    # Within the packed ledger: a zip has fields that nothing reads.
    middle = whole.index(b"ledger.sqlite") + 500
    for content in [b"", b"Dear Sam", whole[:middle], whole[:middle] + bytes(8) + whole[middle + 8 :]]:
        bad.write_bytes(content)
        assert_refused("damaged")
    newer = json.dumps(json.loads(good["manifest.json"]) | {"version": 2})
    for contents, reason in [
        ({"letter.txt": "Dear Sam"}, "not one of Outlay's backups"),
        (good | {"manifest.json": newer}, "newer Outlay"),
        (good | {"ledger.sqlite": b""}, "holds no ledger"),
        (good | {"ledger.sqlite": good["ledger.sqlite"][:20_000]}, "damaged"),
    ]:
        pack(bad, contents)
        assert_refused(reason)
    for statement, reason in [
        ("PRAGMA user_version = 999", "newer Outlay"),
        ("PRAGMA application_id = 1", "holds no ledger"),
        ("CREATE TABLE extra (value)", "altered"),
        (None, "damaged"),
    ]:
        copy = unpacked_ledger(archive, tmp_path)
        sql(copy, statement) if statement else spoil(copy)
        pack(bad, good | {"ledger.sqlite": copy.read_bytes()})
        assert_refused(reason)


def statuses(ledger, *tokens):
    with serving(ledger) as app:
        return [app.send("GET", "/api/v1/summary", headers={"Authorization": f"Bearer {token}"})[0] for token in tokens]


def token(ledger, name):
    return ledger.run("tokens", "create", name, "--scope", "full")["token"]


def test_revoked_tokens_stay_revoked_and_newer_ones_stay_valid(ledger):
    kept, revoked = token(ledger, "kept"), token(ledger, "revoked")
    archive = back_up(ledger)
    ledger.run("tokens", "revoke", "revoked")
    newer = token(ledger, "newer")
    for _ in range(2):
        ledger.run("restore", str(archive))
        assert statuses(ledger, kept, revoked, newer) == [200, 401, 200]


@pytest.mark.parametrize("part", ["entry", "device", None])
def test_a_token_stays_revoked_when_the_ledger_was_damaged(ledger, part):
    revoked = token(ledger, "revoked")
    archive = back_up(ledger)
    ledger.run("tokens", "revoke", "revoked")
    ledger.run("backup")
    spoil(file_of(ledger), part)
    ledger.run("restore", str(archive))
    assert statuses(ledger, revoked) == [401]


@pytest.mark.parametrize("part", ["entry", "change", "setting", "day_total", None])
def test_a_damaged_ledger_is_moved_aside_whole(ledger, archive, part):
    spoil(file_of(ledger), part)
    damaged = file_of(ledger).read_bytes()
    aside = Path(ledger.run("restore", str(archive))["set_aside"])
    assert (aside / "ledger.sqlite").read_bytes() == damaged
    assert entries(ledger, "amount") == ["1.00"]
    assert ledger.run("check")["ok"]


def test_a_server_stores_nothing_in_a_damaged_ledger_that_was_moved_aside(ledger, archive):
    with serving(ledger) as app:
        ledger.run("backup", str(archive))
        spoil(file_of(ledger), "picture")
        ledger.run("restore", str(archive))
        body = {"day": TODAY, "amount": "4.00", "currency": "GBP"}
        status, _ = app.send("PUT", f"/api/v1/entries/{uuid.uuid4()}", body)
    assert ("4.00" in entries(ledger, "amount")) == (status == 201), status


def test_another_ledgers_backup_takes_the_place_of_this_one(archive, new_ledger):
    other = new_ledger("other")
    run(other, "add 9")
    aside = other.run("restore", str(archive))["set_aside"]
    assert entries(other, "amount") == ["1.00"]
    assert amounts_in(aside) == ["-9.00"]
