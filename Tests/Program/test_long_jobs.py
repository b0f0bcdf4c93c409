"""Long work shows how it is going, and can be stopped with nothing half done."""

import os
import pty
import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from backups import file_of, fill
from faults import multipart

ROWS = "Date,Description,Amount\n" + "".join(f"2026-03-14,Shop {row},-{row + 1}.00\n" for row in range(20_000))


def test_a_terminal_is_told_and_ctrl_c_leaves_nothing(subject, tmp_path):
    (tmp_path / "rows.csv").write_text(ROWS)
    screen, terminal = pty.openpty()
    # The import waits for this writer, however fast the machine is.
    with closing(sqlite3.connect(file_of(subject), isolation_level=None)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        with subject.spawn("import", str(tmp_path / "rows.csv"), stderr=terminal) as command:
            os.close(terminal)
            assert "Importing… 1 s" in os.read(screen, 200).decode()
            command.send_signal(signal.SIGINT)
    os.close(screen)
    assert subject.marks() == []


@pytest.mark.parametrize("job", ["import", "currency", "restore"])
def test_the_app_stops_it(subject, tmp_path, job):
    fill(subject, 10_000)
    subject.run("backup", str(tmp_path / "backup.zip"))
    subject.run("add", "5 since")
    before = subject.run("report")
    kind = "multipart/form-data; boundary=edge"
    with subject.serving() as client, subject.client() as stopper, ThreadPoolExecutor(1) as pool:
        if job == "import":
            work = pool.submit(client.post, client.upload("/import", ROWS.encode()).headers["Location"], {})
        elif job == "currency":
            work = pool.submit(client.post, "/settings/currencies", {"currency": "EUR"})
        else:
            backup = multipart((tmp_path / "backup.zip").read_bytes())
            work = pool.submit(client.send, "POST", "/settings/backups/upload", backup, kind)
        while not work.done():
            assert stopper.post("/stop", {}).status == 200
        assert "Stopped. Nothing was changed." in work.result().text
        assert subject.run("report") == before
        assert client.put("afterwards").status == 201
    subject.assert_sound(["since", "afterwards"])
