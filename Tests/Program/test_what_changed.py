"""The sentences on Activity that explain the difference from the period before."""

import html
import re

from plans import run, serving


def spend(ledger, day, *payments):
    for amount, merchant, category in payments:
        run(ledger, f"add '{amount} at {merchant}' --category {category}", day)


def changes(app, query="period=month"):
    """Each sentence, and where it links to."""
    listed = re.search('<ul[^>]*"What changed"[^>]*>(.*?)</ul>', app.page(f"/activity?{query}"))
    links = re.findall('href="([^"]*)"[^>]*>([^<]*)', listed[1]) if listed else []
    return {html.unescape(sentence): html.unescape(address) for address, sentence in links}


def test_names_the_three_largest_and_links_to_their_entries(ledger):
    spend(ledger, "2027-02-05", (20, "Wagamama", "Food"), (60, "Clarks", "Shopping"))
    spend(ledger, "2027-03-05", (90, "Wagamama", "Food"), (14, "Nandos", "Food"), (20, "Boots", "Health"))
    spend(ledger, "2027-03-06", (15, "Uber", "Transport"), (15, "Trainline", "Transport"))
    with serving(ledger) as app:
        found = changes(app)
        assert list(found) == [
            "Food is up £84, mostly Wagamama",
            "Shopping is down £60, mostly Clarks",
            "Transport is up £30",
        ]
        food, shopping, _ = map(app.text, found.values())
        assert "£104.00" in food and "Boots" not in food
        assert "£60.00" in shopping


def test_a_month_under_way_is_compared_with_as_many_days(ledger):
    spend(ledger, "2027-02-05", (50, "Tesco", "Groceries"))
    spend(ledger, "2027-02-25", (950, "Quillon", "Home"))
    spend(ledger, "2027-03-05", (52, "Tesco", "Groceries"))
    with serving(ledger) as app:
        assert changes(app) == {}
    with serving(ledger, "2027-04-02") as app:
        assert list(changes(app, "period=month&on=2027-03-01")) == ["Home is down £950, mostly Quillon"]


def test_says_nothing_in_the_first_month(ledger):
    spend(ledger, "2027-03-05", (90, "Wagamama", "Food"))
    with serving(ledger) as app:
        assert changes(app) == {}


def test_income_and_transfers_explain_nothing(ledger):
    for day in ["2027-02-05", "2027-03-05"]:
        spend(ledger, day, (50, "Tesco", "Groceries"))
    run(ledger, "add '+2480 salary'")
    run(ledger, "add '200 savings' --kind transfer")
    with serving(ledger) as app:
        assert changes(app) == {}


def test_rent_that_is_two_days_late_is_no_saving(ledger):
    spend(ledger, "2027-02-01", (900, "Quillon", "Home"), (50, "Tesco", "Groceries"))
    spend(ledger, "2027-03-01", (50, "Tesco", "Groceries"))
    with serving(ledger, "2027-03-02") as app:
        assert changes(app) == {}
        assert "The same as February by this day" in app.text("/activity")
