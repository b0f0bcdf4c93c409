"""Processes that are killed at random moments, or write at once, lose nothing that they acknowledged."""

import random
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count

from faults import BROKEN, SCALE, meanwhile, wait_until


def write_until_ended(subject, name, acknowledged, ended, may_break=False):
    """Adds entries by the API and by the form in turn."""
    with subject.client() as client:
        for number in count():
            mark = f"{name}n{number}"
            try:
                reply = client.put(mark) if number % 2 else client.post("/entries", {"amount": "3", "note": mark})
            except BROKEN:
                if may_break:
                    return
                raise
            assert reply.status in (201, 303), reply.text
            acknowledged.append(mark)
            if ended.wait(0.002):
                return


def add_until_ended(subject, name, acknowledged, ended):
    for number in count():
        acknowledged.append(subject.run("add", f"5 {name}n{number}")["note"])
        if ended.is_set():
            return


def test_killing_the_server(subject):
    chance, acknowledged, rounds = random.Random(1), [], 8 * SCALE
    for turn in range(rounds):
        subject.start()
        writers = [partial(write_until_ended, subject, f"r{turn}w{n}", acknowledged, may_break=True) for n in range(4)]
        with meanwhile(*writers, partial(add_until_ended, subject, f"r{turn}c", acknowledged)):
            start = f"r{turn}w"
            wait_until(lambda start=start: any(mark.startswith(start) for mark in acknowledged), "a first write")
            time.sleep(chance.uniform(0, 0.25))
            assert subject.is_alive, subject.errors
            subject.kill()
        # Most rounds leave the recovery to the next server.
        if turn % (4 * SCALE) == 0:
            subject.assert_sound(acknowledged)
    subject.assert_sound(acknowledged)
    assert len(set(acknowledged)) > rounds
    print(f"{rounds} kills of the server, {len(acknowledged)} writes acknowledged, none lost")


def statement(path, name, rows):
    lines = [f"2026-03-{row % 28 + 1:02},Shop {name} {row},-{row + 11}.{len(name):02}" for row in range(rows)]
    path.write_text("\n".join(["Date,Description,Amount", *lines]))
    return str(path)


def test_killing_commands(subject, tmp_path):
    chance, acknowledged, killed, usual = random.Random(2), [], 0, {}
    with subject.serving(), meanwhile(partial(write_until_ended, subject, "server", acknowledged)):
        for turn in range(24 * SCALE):
            mark = f"command{turn}"
            words = [["add", f"5 {mark}"], ["backup"], ["add", f"6 {mark}"], ["check", "--rebuild"]][turn % 4]
            start = time.monotonic()
            with subject.spawn(*words) as command:
                # The first of each kind runs to its end, which shows how long there is to kill the others in.
                try:
                    command.wait(chance.uniform(0, 1.2 * usual[words[0]]) if words[0] in usual else None)
                    usual[words[0]] = min(0.25, time.monotonic() - start)
                except subprocess.TimeoutExpired:
                    command.kill()
                errors = command.communicate()[1]
            assert command.returncode in (0, -9), errors
            killed += command.returncode == -9
            if command.returncode == 0 and words[0] == "add":
                acknowledged.append(mark)
    subject.assert_sound(acknowledged)
    for backup in (subject.folder / "backups").glob("*.zip"):
        subject.run("restore", str(backup), "--data", str(tmp_path / backup.stem))
    print(f"{killed} kills of commands, {len(acknowledged)} writes acknowledged, none lost")


def test_a_killed_import_or_restore_is_all_or_nothing(subject, tmp_path):
    chance, rows = random.Random(3), 1000
    empty, full = str(tmp_path / "empty.zip"), str(tmp_path / "full.zip")
    subject.run("backup", empty)
    importing = ["import", statement(tmp_path / "statement.csv", "a", rows)]
    start = time.monotonic()
    subject.run(*importing)
    usual = time.monotonic() - start
    subject.run("backup", full)
    for turn in range(4 * SCALE):
        subject.run("restore", empty)
        with subject.spawn(*(["restore", full] if turn % 2 else importing)) as command:
            time.sleep(chance.uniform(0, usual))
            command.kill()
        assert len(subject.marks()) in ([rows] if command.returncode == 0 else [0, rows])
        subject.assert_sound()


def test_commands_and_the_server_write_at_once(subject, tmp_path):
    acknowledged = []
    with subject.serving() as client:
        writers = [
            partial(write, subject, f"{name}{number}", acknowledged)
            for name, write in [("server", write_until_ended), ("command", add_until_ended)]
            for number in range(3)
        ]
        with meanwhile(*writers):
            assert subject.run("import", statement(tmp_path / "statement.csv", "a", 300))["added"] == 300
            for turn in range(1, SCALE + 1):
                wait_until(lambda wanted=100 * turn: len(acknowledged) >= wanted, "the writers")
        assert client.get("/api/v1/report").json["count"] == len(acknowledged) + 300
    subject.assert_sound(acknowledged)


def test_commands_make_a_new_ledger_at_once(subject, tmp_path):
    for turn in range(2 * SCALE):
        data = ["--data", str(tmp_path / f"new{turn}")]
        with ThreadPoolExecutor(6) as pool:
            done = list(pool.map(lambda number, data=data: subject.attempt("add", f"{number + 1}", *data), range(6)))
        assert [each.stderr for each in done if each.returncode] == []
        assert len(subject.run("list", *data)) == 6
