"""A bill's dates, against Python's calendar."""

import calendar
import itertools
import random
from datetime import date, timedelta

import pytest
from plans import run


def nth(first, count, unit, index):
    steps = count * index
    if unit in ("days", "weeks"):
        return first + timedelta(**{unit: steps})
    year, month = divmod(first.year * 12 + first.month - 1 + steps * (12 if unit == "years" else 1), 12)
    length = calendar.monthrange(year, month + 1)[1]
    return date(year, month + 1, length if unit == "month-end" else min(first.day, length))


@pytest.mark.parametrize("year", [2028, 2096])
def test_dates_match_the_calendar_across_leap_years(ledger, year):
    """Both years are leap years, and 2100 is not."""
    chance, expected = random.Random(year), {}
    start, end = date(year - 1, 12, 1), date(year + 9, 3, 1)
    awkward = [date(year, 2, 29), date(year, 1, 31), date(year, 1, 30), date(year - 1, 12, 29)]
    for unit, first in itertools.product(["days", "weeks", "months", "years", "month-end"], [*awkward, None, None]):
        first = first or start + timedelta(chance.randrange(800))
        count = chance.randint(1, {"days": 90, "weeks": 8, "months": 7, "years": 2, "month-end": 1}[unit])
        last = chance.choice([None, first + timedelta(chance.randrange(31, 2000))])
        every = unit if unit == "month-end" else f"{count} {unit}"
        options = f"--every '{every}' --from {first}" + (f" --until {last}" if last else "")
        bill = run(ledger, f"bills add '5 dues' {options}", str(start))
        dates = (nth(first, count, unit, index) for index in itertools.count())
        expected[bill["id"], options] = list(itertools.takewhile((last or end).__ge__, dates))

    for today in [start, *(start + timedelta(chance.randrange(3000)) for _ in range(4))]:
        dues = [due for due in run(ledger, f"bills upcoming --to {end}", str(today)) if not due["overdue"]]
        for (bill, options), dates in expected.items():
            found = [due["day"] for due in dues if due["bill"] == bill]
            assert found == [str(day) for day in dates if day >= today], f"{options} on {today}"
