import pytest
from feeds import EnableBanking, row

TODAY = "2027-03-10"


@pytest.fixture
def bank(tmp_path):
    with EnableBanking(tmp_path) as bank:
        bank.rows = next(iter(bank.accounts.values()))
        bank.rows += [row(f"2027-02-{day:02}", -100 * day, f"Shop {day}") for day in range(1, 15)]
        yield bank


def fetch(ledger, today=TODAY):
    return ledger.attempt("feeds", "fetch", "--today", today)


def test_history_comes_in_over_every_page_and_once(ledger, bank):
    bank.rows += [row("2027-03-01", -650, "Zyx Ltd", merchant_category_code="5912")] * 2
    bank.rows += [row("2027-03-02", -999, "Planned", "SCHD"), row("2027-03-02", -999, "Refused", "RJCT")]
    bank.connect(ledger, TODAY)
    assert fetch(ledger, "2027-03-11").returncode == 0

    entries = ledger.run("list", "--all")
    assert len(entries) == 16
    assert [(entry["category"], entry["account"]) for entry in entries[:2]] == [("Health", "Elm Bank ••4821")] * 2
    assert [(account["agrees_to"], account["gaps"]) for account in ledger.run("accounts")] == [("2027-03-11", [])]
    stored = b"".join(path.read_bytes() for path in ledger.folder.glob("ledger.sqlite*"))
    assert b"PRIVATE KEY" not in stored and b"20201555554821" not in stored


def test_a_balance_that_the_rows_do_not_explain_is_a_gap(ledger, bank):
    bank.connect(ledger, TODAY)
    bank.unexplained = -2400
    fetch(ledger, "2027-03-12")
    assert [(gap["from"], gap["amount"]) for gap in ledger.run("accounts")[0]["gaps"]] == [(TODAY, "-24.00")]

    bank.rows.append(row("2027-03-11", -2400, "Late"))
    bank.unexplained = 0
    fetch(ledger, "2027-03-13")
    assert ledger.run("accounts")[0]["gaps"] == []


def test_a_new_consent_goes_on_with_the_same_accounts(ledger, bank):
    feed = bank.connect(ledger, TODAY)
    bank.error = 401, "EXPIRED_SESSION"
    assert "Renew it" in fetch(ledger).stderr
    assert ledger.run("feeds")[0]["needs"] == "consent"

    ledger.run("feeds", "renew", feed)
    ledger.run("feeds", "finish", bank.return_address)
    bank.rows.append(row(TODAY, -500, "After"))
    assert fetch(ledger).returncode == 0
    assert (len(ledger.run("list", "--all")), len(ledger.run("accounts"))) == (15, 1)
    assert ledger.run("feeds")[0]["error"] is None


def test_a_bank_that_limits_the_rate_is_left_alone(ledger, bank):
    bank.connect(ledger, TODAY)
    bank.error = 429, "ASPSP_RATE_LIMIT_EXCEEDED"
    assert "six hours" in fetch(ledger).stderr
    asked = len(bank.requests)
    fetch(ledger)
    ledger.attempt("sync", "--retry")
    assert len(bank.requests) == asked


def test_it_asks_for_less_where_the_bank_wants_that(ledger, bank):
    bank.earliest = "2027-02-05"
    bank.connect(ledger, TODAY)
    assert ledger.run("list", "--all")[-1]["day"] == "2027-02-09"


def test_a_reply_cut_short_withdraws_nothing(ledger, bank):
    bank.rows.append(row(TODAY, -800, "Pending", "PDNG"))
    bank.connect(ledger, TODAY)
    bank.cuts_replies = True
    assert "broke off" in fetch(ledger).stderr
    assert len(ledger.run("list", "--all")) == 15
    assert "broke off" in ledger.run("sources")[0]["error"]


def test_bad_details_are_refused_with_the_way_out(ledger, bank, tmp_path):
    assert "Try “Elm Bank” or “Elm Business”" in bank.ask(ledger, "elm").stderr
    assert "answers no request" in ledger.attempt("feeds", "finish", "https://localhost/?state=x&code=y").stderr
    bank.key_file = EnableBanking(tmp_path).key_file
    assert "refused the application" in bank.ask(ledger).stderr
    bank.key_file.write_text("not a key")
    assert ".pem file" in bank.ask(ledger).stderr
    assert ledger.run("feeds") == []
