"""Backups under a passphrase, against the real `age`."""

import os
import pty
import subprocess

import pytest
from backups import amounts_in

PASSPHRASE = "tawny öwl; $HOME"


def age(*words):
    """Runs it as a person would, who types the passphrase at a terminal."""
    keyboard, terminal = pty.openpty()
    os.write(keyboard, f"{PASSPHRASE}\n".encode() * 2)
    subprocess.run(["age", *words], stdin=terminal, start_new_session=True, check=True, timeout=60)
    os.close(keyboard)
    os.close(terminal)


@pytest.fixture
def sealed(ledger, tmp_path):
    ledger.run("add", "4.50 at Costa")
    path = tmp_path / "backup.zip.age"
    assert ledger.attempt("backup", str(path), "--encrypt", lines=PASSPHRASE).returncode == 0
    return path


def test_it_opens_without_outlay(sealed, tmp_path):
    age("--decrypt", "--output", tmp_path / "plain.zip", sealed)
    assert amounts_in(tmp_path / "plain.zip") == ["-4.50"]


def test_one_that_age_made_is_restored(ledger, new_ledger, tmp_path):
    ledger.run("add", "7")
    ledger.run("backup", str(tmp_path / "plain.zip"))
    age("--passphrase", "--output", tmp_path / "sealed", tmp_path / "plain.zip")
    other = new_ledger("other")
    assert other.attempt("restore", str(tmp_path / "sealed"), lines=PASSPHRASE).returncode == 0
    assert other.run("report")["spent"] == "7.00"
    assert list((other.folder / "scratch").iterdir()) == []


def test_a_wrong_passphrase_or_a_cut_file_changes_nothing(ledger, sealed):
    ledger.run("add", "1")
    assert "not the backup's passphrase" in ledger.attempt("restore", str(sealed), lines="barn owl").stderr
    sealed.write_bytes(sealed.read_bytes()[:-20])
    assert "damaged" in ledger.attempt("restore", str(sealed), lines=PASSPHRASE).stderr
    assert ledger.run("report")["spent"] == "5.50"


def test_only_its_own_earlier_backup_is_replaced(ledger, sealed):
    before = sealed.read_bytes()
    assert "Choose another name" in ledger.attempt("backup", str(sealed), "--encrypt", lines="barn owl").stderr
    assert sealed.read_bytes() == before
    assert ledger.attempt("backup", str(sealed), "--encrypt", lines=PASSPHRASE).returncode == 0
    assert sealed.read_bytes() != before


def test_without_age_it_says_what_to_install(ledger, tmp_path):
    ledger.environment["PATH"] = str(tmp_path)
    done = ledger.attempt("backup", str(tmp_path / "sealed"), "--encrypt", lines=PASSPHRASE)
    assert "needs the program age" in done.stderr
    assert not (tmp_path / "sealed").exists()
