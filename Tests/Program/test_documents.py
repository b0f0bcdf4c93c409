"""PDF statements, archives of files, attachments and the reader of receipts."""

import zipfile

import pytest
from documents import RECEIPT, STATEMENT, locked, pdf, photo
from doubles import Double
from harness import ROOT
from statements import attempt, bring, saved, table


@pytest.fixture
def reader(ledger):
    ledger.run("scan", "--install", str(ROOT / ".build/reader"))


def attached(ledger):
    return [len(entry["attachments"]) for entry in ledger.run("list")]


def test_a_pdf_statement_says_whether_it_adds_up(ledger):
    short = bring(ledger, pdf(STATEMENT[:4] + STATEMENT[5:]), "--dry-run")
    assert "do not add up" in short["problems"][0]["message"]
    whole = bring(ledger, pdf(STATEMENT))
    assert (whole["added"], whole["notes"]) == (2, ["The rows add up to the statement's own figures."])


def test_a_locked_pdf_takes_its_password_on_standard_input(ledger, tmp_path):
    path = saved(ledger, locked(pdf(STATEMENT), "sesame", tmp_path))
    assert "locked" in ledger.attempt("import", path).stderr
    assert "not the PDF's password" in ledger.attempt("import", path, lines="other\n").stderr
    assert ledger.attempt("import", path, lines="sesame\n").returncode == 0


@pytest.mark.parametrize(
    ("content", "cause"),
    [(pdf([]), "is a scan"), (b"%PDF-1.4 and no more", "damaged"), (b"\xd0\xcf\x11\xe0" + bytes(900), "old workbook")],
    ids=["scan", "pdf", "xls"],
)
def test_a_document_that_cannot_be_read_says_why(ledger, content, cause):
    assert cause in attempt(ledger, content).stderr


def test_a_zip_of_statements_is_one_change(ledger, tmp_path):
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        archive.writestr("march.pdf", pdf(STATEMENT))
        archive.writestr("may.csv", table("2026-05-14,NOOK,-3.10"))
    assert ledger.run("import", str(tmp_path / "all.zip"))["added"] == 3
    ledger.run("undo")
    assert ledger.run("list") == []


def test_a_photo_joins_the_cards_payment_and_its_words_are_found(ledger, reader):
    ledger.run("capture", "You spent £16.35 at CORNER GROCER", "--at", "2026-03-14T17:42")
    assert ledger.run("scan", saved(ledger, photo()))["status"] == "duplicate"
    assert ledger.run("scan", saved(ledger, photo()))["status"] == "duplicate"
    assert attached(ledger) == [1]
    assert len(ledger.run("list", "--search", "nappies")) == 1


def test_with_the_reader_off_a_photo_waits_for_its_amount(ledger):
    assert ledger.run("scan", saved(ledger, photo()))["status"] == "review"
    ledger.run("inbox", "accept", str(ledger.run("inbox")[0]["id"]), "--amount", "16.35")
    assert attached(ledger) == [1]


def test_a_pdf_receipt_needs_no_reader(ledger):
    entry = ledger.run("scan", saved(ledger, pdf(RECEIPT)))["entry"]
    assert (entry["amount"], entry["day"], entry["merchant"]) == ("16.35", "2026-03-14", "Corner Grocer")


def test_an_attachment_loses_its_metadata_and_follows_a_merge(ledger):
    exif = b"Exif\0\0II*\0\x08\0\0\0\x01\0\x0e\x01\x02\0\x0a\0\0\0\x1a\0\0\0\0\0\0\0Elm Close\0"
    picture = photo()
    tagged = picture[:2] + b"\xff\xe1" + (len(exif) + 2).to_bytes(2, "big") + exif + picture[2:]
    first, second = (ledger.run("add", phrase)["id"] for phrase in ["4 tea", "4 bun"])
    ledger.run("attach", first, saved(ledger, tagged))
    ledger.run("merge", first, second)
    assert attached(ledger) == [1]
    assert b"Elm Close" not in next((ledger.folder / "attachments").iterdir()).read_bytes()
    assert "neither a photo nor a PDF" in ledger.attempt("attach", second, saved(ledger, "<svg/>")).stderr


def test_attachments_come_back_from_a_file_and_from_copies(ledger, new_ledger, tmp_path):
    ledger.run("attach", ledger.run("add", "4 tea")["id"], saved(ledger, photo()))
    ledger.run("config", "set", "backup-to", str(tmp_path / "copies"))
    assert len(zipfile.ZipFile(ledger.run("backup")["file"]).namelist()) == 3
    ledger.run("backup", str(tmp_path / "whole.zip"))
    for source in ["copies", "whole.zip"]:
        other = new_ledger(f"from {source}")
        other.run("restore", str(tmp_path / source))
        assert attached(other) == [1]
        assert len(list((other.folder / "attachments").iterdir())) == 1


class Hub(Double):
    def answer(self, request):
        return 200, "not the model"


def test_a_download_with_another_checksum_is_not_kept(ledger):
    with Hub() as hub:
        ledger.environment["OUTLAY_MODEL_HUB"] = hub.address
        assert "not the file that its makers published" in ledger.attempt("scan", "--install").stderr
    assert list((ledger.folder / "reader").iterdir()) == []
