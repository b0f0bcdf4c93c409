"""Mail, feeds, attachments and an update of the ledger, when they are killed or run twice at once."""

import random
import shutil
import time
from concurrent.futures import ThreadPoolExecutor

from documents import pdf
from faults import SCALE, Subject
from feeds import EnableBanking, row
from harness import ROOT
from mail import alert, dovecot

TODAY = "2027-03-10"


def kill_soon(subject, chance, *words, within=0.25):
    with subject.spawn(*words) as command:
        time.sleep(chance.uniform(0, within))
        command.kill()


def twice_at_once(subject, *words):
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda _: subject.attempt(*words), range(2)))


def test_each_mail_counts_once(subject):
    chance = random.Random(4)
    with dovecot() as mailbox:
        mailbox.connect_and_trust_alerts(subject)
        mailbox.deliver(*(alert(f"{pounds}.00", "BOOTS") for pounds in range(2, 21)))
        for _ in range(5 * SCALE):
            kill_soon(subject, chance, "sources", "check", within=0.8)
            subject.free_leases()
        twice_at_once(subject, "sources", "check")
    assert subject.amounts() == list(range(1, 21))
    subject.assert_sound()


def test_each_row_of_a_feed_counts_once(subject, tmp_path):
    chance = random.Random(5)
    with EnableBanking(tmp_path) as bank:
        rows = next(iter(bank.accounts.values()))
        bank.connect(subject, TODAY)
        for turn in range(1, 7):
            rows.append(row(f"2027-03-{10 + turn}", -100 * turn, f"Shop {turn}"))
            kill_soon(subject, chance, "feeds", "fetch", "--today", f"2027-03-{10 + turn}")
            subject.free_leases()
        twice_at_once(subject, "feeds", "fetch", "--today", "2027-03-18")
    assert subject.amounts() == list(range(1, 7))
    subject.assert_sound()


def test_an_attachment_is_whole_or_absent(subject, tmp_path):
    chance, entry = random.Random(6), subject.run("add", "5")["id"]
    for turn in range(8):
        (tmp_path / "receipt.pdf").write_bytes(pdf([f"Receipt {turn}"]))
        kill_soon(subject, chance, "attach", entry, str(tmp_path / "receipt.pdf"))
        subject.assert_sound()


def test_files_that_are_attached_at_once_are_each_kept_once(subject, tmp_path):
    entry = subject.run("add", "5")["id"]
    for turn in range(3):
        (tmp_path / f"{turn}.pdf").write_bytes(pdf([f"Receipt {turn}"]))
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda turn: subject.run("attach", entry, str(tmp_path / f"{turn % 3}.pdf")), range(6)))
    assert len(subject.run("show", entry)["attachments"]) == 3
    subject.assert_sound()


def test_a_ledger_that_is_killed_while_it_updates_opens_whole(tmp_path):
    def old(name):
        (tmp_path / name).mkdir()
        shutil.copy(ROOT / "Tests/Fixtures/format-7/ledger.sqlite", tmp_path / name)
        return Subject(tmp_path / name, tmp_path / "log")

    start = time.monotonic()
    whole = old("whole").run("list", "--all")
    usual, chance = time.monotonic() - start, random.Random(7)
    for turn in range(10 * SCALE):
        subject = old(f"killed{turn}")
        kill_soon(subject, chance, "report", within=usual)
        assert subject.run("list", "--all") == whole
        assert subject.run("check")["ok"]
    shared = old("shared")
    twice_at_once(shared, "report")
    assert shared.run("list", "--all") == whole
