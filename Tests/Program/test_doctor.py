import json
import os
import subprocess

from faults import needs_linux
from harness import PROGRAM


def states(ledger):
    done = ledger.attempt("doctor", "--json")
    return done.returncode, {line["key"]: line["state"] for line in json.loads(done.stdout)}


def test_what_is_not_set_up_is_no_fault(ledger, tmp_path):
    assert states(ledger)[1]["age"] == "works"
    ledger.environment["PATH"] = str(tmp_path)
    status, found = states(ledger)
    assert status == 0
    assert {found[key] for key in ["address", "https", "source", "backups", "copies", "age", "pdftotext"]} == {"off"}


def test_the_server_is_called(ledger):
    ledger.start()
    try:
        assert states(ledger)[1]["address"] == "works"
    finally:
        ledger.stop()
    status, found = states(ledger)
    assert (status, found["address"]) == (1, "broken")


def test_a_copy_that_fails_is_named(ledger, tmp_path):
    ledger.run("config", "set", "backup-to", str(tmp_path / "disk" / "copies"))
    ledger.attempt("backup")
    status, found = states(ledger)
    assert (status, found["backups"], found["copies"]) == (1, "works", "broken")
    (tmp_path / "disk").mkdir()
    ledger.run("backup")
    assert states(ledger)[1]["copies"] == "works"


@needs_linux
def test_other_programs_run_from_a_folder_that_cannot_be_entered(ledger, tmp_path):
    closed = tmp_path / "closed"
    closed.mkdir()
    as_user = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] if os.geteuid() == 0 else []
    backup = [*as_user, PROGRAM, "backup", tmp_path / "sealed", "--encrypt"]
    words = ["sh", "-c", 'chmod 0 . && exec "$@"', "sh", *backup]
    done = subprocess.run(words, cwd=closed, env=ledger.environment, input=b"owl", capture_output=True, timeout=60)
    closed.chmod(0o700)
    assert done.returncode == 0, done.stderr
