"""On a full disk a write fails and says why, reads go on, and nothing is lost."""

import os
import re
import resource
import subprocess
from contextlib import suppress

import pytest
from documents import pdf
from faults import SCALE, STATEMENT, needs_linux, new_subject
from feeds import EnableBanking, row
from mail import alert, dovecot

pytestmark = needs_linux


class SmallDisk:
    """A tmpfs, filled by a file."""

    cause = r"is full|[Nn]o space"

    def __init__(self, subject):
        self.subject, self.filler = subject, subject.folder.parent / "filler"

    def fill(self, leaving=0):
        with open(self.filler, "ab", buffering=0) as file:
            with suppress(OSError):
                while True:
                    file.write(bytes(1 << 16))
            file.truncate(max(0, file.tell() - leaving))

    def free(self):
        self.filler.unlink()


class SizeLimit:
    """Where nothing can be mounted: no file can grow past a small size."""

    cause = r"is full|cannot write|(cannot|could not) be written"

    def __init__(self, subject):
        self.subject = subject

    def fill(self, leaving=0):
        # SQLite's index of its log takes 32 KB.
        self.limit((32 << 10) + leaving)

    def free(self):
        self.limit(resource.getrlimit(resource.RLIMIT_FSIZE)[1])

    def limit(self, size):
        self.subject.limits = {resource.RLIMIT_FSIZE: size}
        if self.subject.server:
            hard = resource.getrlimit(resource.RLIMIT_FSIZE)[1]
            resource.prlimit(self.subject.server.pid, resource.RLIMIT_FSIZE, (size, hard))


@pytest.fixture(params=["tmpfs", "size limit"])
def disk(request, tmp_path):
    place = tmp_path / "small"
    place.mkdir()
    if request.param == "tmpfs":
        with suppress(FileNotFoundError):
            subprocess.run(["mount", "-t", "tmpfs", "-o", "size=24m", "tmpfs", place], capture_output=True)
        if not os.path.ismount(place):
            pytest.skip("nothing can be mounted here, so the size limit stands in")
        request.addfinalizer(lambda: subprocess.run(["umount", place], check=True))
    with new_subject(tmp_path, place / "data") as subject:
        subject.run("add", "5 before")
        if request.param == "tmpfs":
            yield SmallDisk(subject)
        else:
            disk = SizeLimit(subject)
            disk.free()
            yield disk


def write_until_refused(client, name, acknowledged):
    for number in range(5000):
        reply = client.put(f"{name}n{number}")
        if reply.status != 201:
            return reply
        acknowledged.append(f"{name}n{number}")
    pytest.fail("The disk never filled")


def test_the_server_refuses_writes_and_recovers(disk):
    subject, acknowledged = disk.subject, ["before"]
    with subject.serving() as client:
        for turn in range(2 * SCALE):
            disk.fill(leaving=turn * 77_777 % 400_000)
            reply = write_until_refused(client, f"r{turn}", acknowledged)
            assert reply.status == 503 and re.search(disk.cause, reply.text), reply.text
            assert client.failing_pages() == {}
            assert sorted(subject.marks()) == sorted(acknowledged)
            disk.free()
            assert client.put(f"after{turn}").status == 201
            acknowledged.append(f"after{turn}")
    subject.assert_sound(acknowledged)


def test_every_way_of_writing_says_why(disk):
    subject, acknowledged = disk.subject, ["before"]
    with subject.serving() as client:
        backup = client.get("/api/v1/backup").body
        disk.fill()
        write_until_refused(client, "w", acknowledged)
        replies = {
            "form": client.post("/entries", {"amount": "3"}),
            "capture": client.send("POST", "/api/v1/capture", {"text": "You spent £4.50 at Tesco"}),
            "import": client.send("POST", "/api/v1/import", STATEMENT),
            "upload": client.upload("/import", STATEMENT * 1000),
            "backup": client.post("/settings/backups/now", {}),
            "download": client.get("/api/v1/backup"),
            "restore": client.upload("/settings/backups/upload", backup),
        }
        unclear = [
            f"{way}: {reply.status} {re.sub(r'(?s)<head>.*</head>|<.*?>', '', reply.text)[:300]}"
            for way, reply in replies.items()
            if reply.status != 503 or not re.search(disk.cause, reply.text)
        ]
        disk.free()
    subject.assert_sound(acknowledged)
    assert not unclear, "\n".join(unclear)


def test_commands_refuse_writes(disk):
    subject = disk.subject
    disk.fill()
    for words in [["add", "5 refused"], ["backup"]]:
        done = subject.attempt(*words)
        assert done.returncode == 1 and re.search(disk.cause, done.stderr), done.stderr
    disk.free()
    assert subject.marks() == ["before"]
    subject.assert_sound()


def test_commands_still_read(disk):
    disk.fill()
    assert disk.subject.marks() == ["before"]
    assert "before" in disk.subject.attempt("export").stdout


def test_the_server_still_starts(disk):
    disk.fill()
    with disk.subject.serving() as client:
        assert client.failing_pages() == {}


def test_a_backup_can_go_to_another_disk(disk, tmp_path):
    if not isinstance(disk, SmallDisk):
        pytest.skip("a size limit holds on every disk")
    disk.fill()
    disk.subject.run("backup", str(tmp_path / "elsewhere.zip"))
    disk.free()
    assert disk.subject.run("restore", str(tmp_path / "elsewhere.zip"))["entries"] > 0


def attempt_with_ever_more_room(disk, *words):
    """So that the disk fills at one step of the work after another."""
    refusals = []
    for leaving in range(0, 600_000, 40_000):
        disk.fill(leaving)
        done = disk.subject.attempt(*words)
        disk.free()
        assert done.returncode in (0, 1), done.stderr
        refusals += [done.stdout + done.stderr] * done.returncode
        disk.subject.free_leases()
    assert refusals
    assert [refusal for refusal in refusals if not re.search(disk.cause, refusal)] == []


def test_no_mail_is_lost_or_doubled(disk):
    subject = disk.subject
    with dovecot() as mailbox:
        mailbox.connect_and_trust_alerts(subject)
        mailbox.deliver(*(alert(f"{pounds}.00", "BOOTS") for pounds in range(6, 16)))
        attempt_with_ever_more_room(disk, "sources", "check")
        subject.run("sources", "check")
    assert subject.amounts() == [1, *range(5, 16)]
    subject.assert_sound()


def test_no_row_of_a_feed_is_lost_or_doubled(disk, tmp_path):
    subject = disk.subject
    with EnableBanking(tmp_path) as bank:
        bank.connect(subject, "2027-03-10")
        next(iter(bank.accounts.values())).extend(row(f"2027-03-{day}", -100 * day, "Shop") for day in range(11, 21))
        attempt_with_ever_more_room(disk, "feeds", "fetch", "--today", "2027-03-21")
        subject.run("feeds", "fetch", "--today", "2027-03-21")
    assert subject.amounts() == [5, *range(11, 21)]
    subject.assert_sound()


def test_an_attachment_is_whole_or_refused(disk, tmp_path):
    subject, receipt = disk.subject, tmp_path / "receipt.pdf"
    receipt.write_bytes(pdf(["Receipt"]) + b"%" * 200_000)
    entry = subject.run("list")[0]["id"]
    attempt_with_ever_more_room(disk, "attach", entry, str(receipt))
    subject.run("attach", entry, str(receipt))
    assert len(subject.run("show", entry)["attachments"]) == 1
    subject.assert_sound()
