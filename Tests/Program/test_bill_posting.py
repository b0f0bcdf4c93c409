"""Posting, paying, skipping, pausing and changing bills."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from plans import pick, run, serving
from statements import entries


@pytest.fixture
def gym(ledger):
    run(ledger, "bills add '32 gym' --from 2027-03-15 --auto")
    return ledger


@pytest.fixture
def rent(ledger):
    run(ledger, "bills add '950 rent' --from 2027-03-15")
    return ledger


def test_runs_at_the_same_moment_post_once(gym):
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: run(gym, "sync", "2027-04-15"), range(4)))
    assert entries(gym, "day") == ["2027-03-15", "2027-04-15"]


def test_the_server_posts_by_itself(gym):
    with serving(gym, "2027-03-15"):
        deadline = time.monotonic() + 15
        while not entries(gym, "day") and time.monotonic() < deadline:
            time.sleep(0.1)
    assert entries(gym, "day") == ["2027-03-15"]


def test_a_manual_bill_is_overdue_until_it_is_paid(rent):
    run(rent, "sync", "2027-03-17")
    assert pick(run(rent, "bills upcoming", "2027-03-17")[0], "day", "overdue") == ("2027-03-15", True)
    with serving(rent, "2027-03-17") as app:
        assert "Overdue" in app.text("/plan") and "Rent is overdue" in app.text("/")
    run(rent, "bills pay rent --amount 940", "2027-03-17")
    assert entries(rent, "day", "amount") == [("2027-03-17", "940.00")]
    assert pick(run(rent, "bills", "2027-03-17")[0], "amount", "next") == ("950.00", "2027-04-15")
