"""The manual's shell examples run, page by page, on a ledger that has what they name."""

import re
import subprocess
from pathlib import Path

import pytest
from harness import PROGRAM, ROOT
from statements import bring, ofx, table

# Its examples change the machine.
NOT_RUN = {"install.md"}
EXAMPLE = re.compile(r"^```sh\n(.*?)^```", re.MULTILINE | re.DOTALL)
PAGES = [page for page in sorted((ROOT / "docs").glob("*.md")) if EXAMPLE.search(page.read_text())]


@pytest.fixture
def home(ledger, tmp_path):
    """A folder with the files that the examples read, and an rclone remote that is a folder too."""
    bring(ledger, ofx([("20261102", "-4.50", "PRET", "1")]), "--account", "4821")
    bring(ledger, table("2026-11-03,BOOTS,-7.00"), "--account", "Account 2")
    (tmp_path / "november.csv").write_text(table("2026-11-04,COSTA,-3.00"))
    (tmp_path / "statement.csv").write_text(table("2026-11-05,SHELL,-30.00"))
    bring(ledger, table("2026-03-15,TESCO,-9.00", "2026-03-16,SAVINGS POT,-50.00"))
    for name in ["key.txt", "token.txt"]:
        (tmp_path / name).write_text("a secret\n")
    ledger.environment |= {
        "PATH": f"{Path(PROGRAM).parent}:{ledger.environment['PATH']}",
        "RCLONE_CONFIG_DROPBOX_TYPE": "alias",
        "RCLONE_CONFIG_DROPBOX_REMOTE": str(tmp_path),
    }
    ledger.start()
    yield tmp_path
    ledger.stop()


@pytest.mark.parametrize("page", [page for page in PAGES if page.name not in NOT_RUN], ids=lambda page: page.name)
def test_every_example_succeeds(ledger, home, page):
    script = "".join(EXAMPLE.findall(page.read_text()))
    script = script.replace(":8417", f":{ledger.port}").replace(" ID ", f" {ledger.run('list')[0]['id']} ")
    done = subprocess.run(
        ["bash", "-euxo", "pipefail", "-c", script],
        cwd=home,
        env=ledger.environment,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 0, done.stderr
