"""Each format and encoding, told by the content alone."""

import pytest
from statements import attempt, bring, camt, camt_entry, counts, entries, ofx, read, table, xlsx

PAYMENTS = [
    ("2026-03-02", "-4.50", "Fern Books", "A100001"),
    ("2026-03-14", "-1238.40", "Birch Lettings", "A100002"),
    ("2026-03-27", "2000.00", "Fernhill Payroll", "A100003"),
]
HEADINGS = ["Date", "Description", "Amount"]


def delimited(separator, line_end="\n"):
    return "".join(separator.join(row) + line_end for row in [HEADINGS, *[(d, n, a) for d, a, n, _ in PAYMENTS]])


def workbook(last_of_february, **options):
    rows = [[last_of_february + int(day[8:]), name, float(amount)] for day, amount, name, _ in PAYMENTS]
    return xlsx([["Current account"], [], HEADINGS, *rows], **options)


FILES = {
    "CSV": delimited(",", "\r\n"),
    "semicolons": delimited(";"),
    "TSV": delimited("\t"),
    "XLSX": workbook(46081),
    "XLSX from 1904": workbook(44619, from_1904=True),
    "OFX SGML": ofx(PAYMENTS),
    "OFX XML": ofx(PAYMENTS, xml=True),
    "QIF": "!Type:Bank\n" + "".join(f"D3/{day[8:]}'26\nT{amount}\nP{name}\n^\n" for day, amount, name, _ in PAYMENTS),
    "CAMT.053": camt(*[camt_entry(day, amount, name) for day, amount, name, _ in PAYMENTS]),
}


@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_entries(ledger, name):
    assert read(ledger, FILES[name], fields=["day", "signed", "descriptor"]) == [row[:3] for row in PAYMENTS]
    assert entries(ledger, "kind", "currency") == [("expense", "GBP"), ("expense", "GBP"), ("income", "GBP")]
    assert counts(bring(ledger, FILES[name])) == {"skipped": 3}


def test_the_same_statement_in_another_format_adds_nothing(ledger):
    for name in ["CSV", "OFX SGML", "CAMT.053"]:
        bring(ledger, FILES[name])
    assert entries(ledger, "day", "signed") == [row[:2] for row in PAYMENTS]


@pytest.mark.parametrize(
    ("encoding", "heading", "name"),
    [
        ("utf-8-sig", "Date;Description;Amount", "Crêperie Noël"),
        ("utf-16", "Date;Description;Amount", "Crêperie Noël"),
        ("cp1252", "Buchungstag;Empfänger;Betrag", "Bäckerei Süß"),
        ("cp1250", "Data księgowania;Tytuł;Kwota", "Piekarnia Żółć"),
        ("cp1251", "Дата;Описание;Сумма", "Аптека Берёзка"),
        ("shift_jis", "日付;摘要;金額", "さくら書店"),
        ("gb18030", "交易日期;摘要;金额", "青山书店"),
    ],
)
def test_the_encoding_is_inferred(ledger, encoding, heading, name):
    content = table(f"2026-03-14;{name};-840", heading=heading).encode(encoding)
    assert read(ledger, content, fields=["descriptor"]) == [name]


@pytest.mark.parametrize("encoding", ["utf-16le", "utf-16be"])
def test_utf_16_with_no_mark_must_be_named(ledger, encoding):
    content = table("2026-03-14,Crêperie Noël,-8.40").encode(encoding)
    with pytest.raises(RuntimeError, match="name its encoding"):
        bring(ledger, content)
    assert read(ledger, content, "--encoding", encoding, fields=["descriptor"]) == ["Crêperie Noël"]


@pytest.mark.parametrize("name", ["Café Roux", "Fanu 👩‍💻 ✅"])
def test_a_format_that_states_its_encoding_is_taken_at_its_word(ledger, new_ledger, name):
    ledger.run("edit", ledger.run("add", "4.50")["id"], "--merchant", name)
    for form in ["json", "csv"]:
        exported = ledger.attempt("export", "--format", form).stdout.encode()
        assert read(new_ledger(form), exported, fields=["merchant"]) == [name]
    assert read(new_ledger("camt"), camt(camt_entry("2026-03-14", "-7.00", name)), fields=["descriptor"]) == [name]


def test_a_workbooks_binary_fractions_are_rounded(ledger):
    content = xlsx([HEADINGS, [46095, "Fern Books", -12.299999999999999]])
    assert read(ledger, content) == [("2026-03-14", "-12.30")]


def test_ofx_names_its_currency_and_escapes_text(ledger):
    content = ofx([("2026-03-14", "-2.375", "Fig & Fern", "A100001")], currency="KWD")
    assert read(ledger, content, fields=["signed", "currency", "descriptor"]) == [("-2.375", "KWD", "Fig & Fern")]


def test_ofx_that_writes_a_debit_unsigned_is_spending(ledger):
    content = ofx([("2026-03-14", "-4.50", "TESCO", "A100001")]).replace("-4.50", "4.50")
    assert read(ledger, content) == [("2026-03-14", "-4.50")]


@pytest.mark.parametrize("cut_at", ["<FITID>A100002", "<STMTTRN>\n<TRNTYPE>CREDIT"], ids=["in a row", "between rows"])
def test_ofx_that_breaks_off_is_refused(ledger, cut_at):
    done = attempt(ledger, FILES["OFX SGML"].split(cut_at)[0])
    assert (done.returncode, entries(ledger, "id")) == (1, [])
    assert "breaks off" in done.stderr


def test_qif_counts_a_split_once_and_an_account_as_a_transfer(ledger):
    content = (
        "!Type:Bank\nD03/01/2026\nT500.00\nPOpening Balance\nL[Current]\n^\n"
        "D03/14/2026\nT-38.40\nPBirch Market\nSGroceries\n$-30.00\nSHome\n$-8.40\n^\n"
        "D03/20/2026\nT-150.00\nPRainy day\nL[Savings]\n^\n"
    )
    assert read(ledger, content, fields=["kind", "signed"]) == [("expense", "-38.40"), ("transfer", "-150.00")]


def test_a_cards_qif_may_show_spending_as_positive(ledger):
    rows = [("4.50", "TESCO"), ("14.50", "COSTA"), ("-19.00", "PAYMENT THANK YOU")]
    content = "!Type:CCard\n" + "".join(f"D03/14/2026\nT{amount}\nP{name}\n^\n" for amount, name in rows)
    assert read(ledger, content, fields=["signed"]) == ["-4.50", "-14.50", "19.00"]


def test_camt_leaves_out_what_is_pending(ledger):
    booked, pending = (camt_entry("2026-03-14", "-4.50", "Fern Books", status=state) for state in ["BOOK", "PDNG"])
    assert counts(bring(ledger, camt(booked, pending))) == {"added": 1, "skipped": 1}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"<html><body>Please sign in</body></html>", "web page"),
        (b"", "empty"),
        (b"Dear customer,\nthank you.\n", "No rows"),
    ],
)
def test_other_files_are_told_what_to_download(ledger, content, cause):
    done = attempt(ledger, content)
    assert done.returncode == 1
    assert cause in done.stderr and "Download the statement as CSV" in done.stderr
