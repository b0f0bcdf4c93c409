"""What a file cannot tell is asked once, and any guess can be overruled."""

import pytest
from harness import Outlay
from statements import attempt, bring, counts, entries, read, table

QUESTIONS = {
    "date-order": (
        table("01/02/2026,QUILLON,-7.00"),
        {"dmy": ("2026-02-01", "-7.00"), "mdy": ("2026-01-02", "-7.00")},
    ),
    "decimal-mark": (
        table("2026-03-14,QUILLON,-5.000"),
        {"point": ("2026-03-14", "-5.00"), "comma": ("2026-03-14", "-5000.00")},
    ),
    "spending": (
        table("2026-03-14,QUILLON,7.00"),
        {"positive": ("2026-03-14", "-7.00"), "negative": ("2026-03-14", "7.00")},
    ),
    "columns": (
        "2026-03-14,QUILLON,-7.00,-9.00\n",
        {"amount=3": ("2026-03-14", "-7.00"), "amount=4": ("2026-03-14", "-9.00")},
    ),
}


@pytest.mark.parametrize("option", QUESTIONS)
def test_a_question_shows_both_readings_and_takes_either(new_ledger, option):
    content, readings = QUESTIONS[option]
    for answer, expected in readings.items():
        ledger = new_ledger(answer)
        asked = attempt(ledger, content)
        assert asked.returncode == 3
        assert f"--{option} {answer} for " in asked.stderr
        assert read(ledger, content, f"--{option}", answer) == [expected]


def test_an_answer_is_remembered_for_that_layout_only(ledger):
    bring(ledger, table("01/02/2026,QUILLON,-7.00"), "--date-order", "mdy")
    assert read(ledger, table("03/04/2026,QUILLON,-8.00"), fields=["day"]) == ["2026-01-02", "2026-03-04"]
    assert attempt(ledger, table("05/06/2026,QUILLON,-9.00", heading="Date,Payee,Amount")).returncode == 3


def test_a_files_own_evidence_outranks_a_remembered_answer(ledger):
    bring(ledger, table("01/02/2026,QUILLON,-7.00"), "--date-order", "mdy")
    content = table("03/04/2026,QUILLON,-8.00", "14/04/2026,QUILLON,-9.00")
    assert read(ledger, content, fields=["day"]) == ["2026-01-02", "2026-04-03", "2026-04-14"]


def test_a_remembered_answer_outranks_a_mere_hint(ledger):
    bring(ledger, table("01/02/2026,QUILLON,-$7.00"), "--date-order", "dmy", "--currency", "USD")
    content = table("01/03/2026,QUILLON,-$7.00", "01/04/2026,QUILLON,-$7.00")
    assert read(ledger, content, fields=["day"]) == ["2026-02-01", "2026-03-01", "2026-04-01"]


def test_a_dry_run_shows_the_preview_and_keeps_nothing(ledger):
    content = table("01/02/2026,FERN BOOKS,-7.00", "03/02/2026,FERNHILL PAYROLL,2000.00")
    preview = attempt(ledger, content, "--dry-run", "--date-order", "dmy", "--today", "2026-03-01").stdout
    for fact in ["2 new", "1 Feb – 3 Feb", "£7.00 out", "£2,000.00 in", "Fern Books"]:
        assert fact in preview
    assert entries(ledger, "id") == []
    assert attempt(ledger, content).returncode == 3


def test_the_currency_and_the_encoding_can_be_named(ledger):
    content = table("2026-03-14,Łąka,-7.00").encode("cp1250")
    options = ["--currency", "PLN", "--encoding", "CP1250"]
    assert read(ledger, content, *options, fields=["descriptor", "currency"]) == [("Łąka", "PLN")]


def test_columns_can_be_named_by_their_headings(ledger):
    content = table("2026-03-14,QUILLON,-7.00,-3.50", heading="Date,Description,Amount,Mine")
    assert read(ledger, content, "--columns", "amount=Mine", fields=["signed"]) == ["-3.50"]


@pytest.mark.parametrize(("choice", "category"), [("keep", "Treats"), ("guess", "Groceries")])
def test_a_files_categories_are_kept_or_not(ledger, choice, category):
    content = table("2026-03-14,TESCO,Treats,-7.00", heading="Date,Description,Category,Amount")
    assert read(ledger, content, "--categories", choice, fields=["category"]) == [category]


@pytest.mark.parametrize(
    ("option", "answer", "message"),
    [
        ("--date-order", "soon", "dmy, mdy or ymd"),
        ("--columns", "amount=9", "names no column"),
        ("--encoding", "morse", "cannot be read as"),
    ],
)
def test_a_wrong_answer_is_explained_and_changes_nothing(ledger, option, answer, message):
    content = table("2026-03-14,QUILLON,-7.00")
    done = attempt(ledger, content, option, answer)
    assert done.returncode != 0 and message in done.stderr
    assert counts(bring(ledger, content)) == {"added": 1}


def test_undoing_an_import_forgets_its_answer(ledger):
    content = table("01/02/2026,QUILLON,-7.00")
    bring(ledger, content, "--date-order", "mdy")
    ledger.run("undo")
    assert attempt(ledger, content).returncode == 3


def test_a_currency_that_nothing_tells_is_pointed_out(tmp_path):
    fresh = Outlay(tmp_path / "fresh")
    fresh.environment |= {"TZ": "UTC", "LC_ALL": "C"}
    (tmp_path / "rows.csv").write_text("Date,Description,Amount\n2026-03-14,Fern Books,-7.00\n")
    assert "so Outlay took USD" in fresh.attempt("import", str(tmp_path / "rows.csv")).stdout
    fresh.run("undo")
    fresh.run("config", "set", "currency", "GBP")
    assert "Outlay took" not in fresh.attempt("import", str(tmp_path / "rows.csv")).stdout
    assert fresh.run("report")["spent"] == "7.00"
