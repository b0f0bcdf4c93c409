"""Two months of one household come out the same through mail alone, and through a feed alone, as from its statement."""

import random
from datetime import UTC, date, datetime, time, timedelta

import pytest
from feeds import EnableBanking, row
from mail import alert, dovecot, letter

FIRST = date(2026, 9, 1)
DAYS = [FIRST + timedelta(days) for days in range(60)]
SHOPS = ["TESCO STORES 2041", "PRET A MANGER", "BOOTS 1132", "DISHOOM SHOREDITCH", "SQ *LOOMHOUSE"]
BANK = "Elm Bank <alerts@elm.example>"


@pytest.fixture(scope="module")
def payments():
    dice = random.Random(1)
    bought = [(day, -dice.randint(200, 6000), dice.choice(SHOPS)) for day in DAYS for _ in range(dice.randint(0, 2))]
    fares = [(day, -175, "TFL TRAVEL CH") for day in DAYS[::9] for _ in range(2)]
    others = [(DAYS[20], 1999, "BOOTS 1132"), (DAYS[27], 250000, "NORTHWIND LTD SALARY")]
    return sorted(bought + fares + others)


@pytest.fixture
def expected(new_ledger, payments, tmp_path):
    statement = tmp_path / "statement.csv"
    statement.write_text("Date,Description,Amount\n" + "".join(f"{d},{s},{c / 100:.2f}\n" for d, c, s in payments))
    ledger = new_ledger("statement")
    ledger.run("import", str(statement))
    return totals(ledger)


def totals(ledger):
    report = ledger.run("report")
    return report["spent"], report["income"], len(ledger.run("list", "--all"))


def mails(number, day, cents, shop):
    at = datetime.combine(day, time(8 + number % 12), UTC)
    amount = f"{abs(cents) / 100:.2f}"
    if cents < 0:
        yield alert(amount, shop, at=at)
    elif "SALARY" in shop:
        yield letter(BANK, "Money in", f"You received £{amount} from {shop} into your account ending 4821.", at)
    else:
        yield letter(BANK, "Refund", f"A refund of £{amount} from {shop} was made to your card ending 4821.", at)
    if "LOOMHOUSE" in shop:
        table = f"<table><tr><td>Wool scarf<td>£{amount}<tr><td>Total<td>£{amount}</table>"
        shop = "Loomhouse <orders@loomhouse.example>"
        yield letter(shop, f"Your receipt for order #{7000 + number}", table, at, html=True)
        yield letter(shop, f"Order #{7000 + number} has shipped", table, at + timedelta(1), html=True)


def test_through_mail_alone(ledger, payments, expected):
    with dovecot() as mailbox:
        mailbox.deliver(*(mail for number, payment in enumerate(payments) for mail in mails(number, *payment)))
        mailbox.connect(ledger)
        ledger.run("sources", "check")
    for _ in ["the bank", "the shop"]:
        ledger.run("inbox", "accept", str(ledger.run("inbox")[0]["id"]))
    assert (totals(ledger), ledger.run("inbox")) == (expected, [])
    bought = ledger.run("list", "--all", "--search", "loomhouse")
    assert {(entry["merchant"], entry["note"], entry["account"]) for entry in bought} == {
        ("Loomhouse", "Wool scarf", "Elm Bank ••4821")
    }


def listed(payments, today):
    """Each is pending for two days, a meal before its tip, beside a hold that is never charged."""
    rows = [row(today, -100, "SHELL PREAUTH", "PDNG")] if today in DAYS[::13] else []
    for day, cents, shop in payments:
        if day + timedelta(2) <= today:
            rows.append(row(day + timedelta(2), cents, shop))
        elif day <= today:
            rows.append(row(day, cents * 9 // 10 if "DISHOOM" in shop else cents, shop[:14], "PDNG"))
    return rows


def test_through_a_feed_alone(ledger, payments, expected, tmp_path):
    with EnableBanking(tmp_path) as bank:
        rows = next(iter(bank.accounts.values()))
        rows[:] = listed(payments, DAYS[10])
        bank.connect(ledger, DAYS[10])
        for today in [*DAYS[11:], DAYS[-1] + timedelta(3)]:
            rows[:] = listed(payments, today)
            ledger.run("feeds", "fetch", "--today", str(today))
    assert (totals(ledger), ledger.run("inbox")) == (expected, [])
    assert [(account["agrees_to"], account["gaps"]) for account in ledger.run("accounts")] == [(str(today), [])]
