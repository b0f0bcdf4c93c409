"""Shows how the cost of matching grows. usage: bench_matching.py"""

import json
import sys
import tempfile
from collections.abc import Callable
from datetime import date, datetime, timedelta
from pathlib import Path

from harness import Outlay
from timing import once

FIRST_DAY = date(2026, 1, 1)
SHOPS = ["Oak Bakery", "Fern Books", "Harbour Tram", "Olive Yard", "Tesco"]
TREES = ["Alder", "Birch", "Cedar", "Elm", "Hazel", "Larch", "Maple", "Rowan", "Willow", "Yew"]
MOST_GROWTH = 12


def payment(number: int, count: int) -> tuple[datetime, str, str]:
    """All fall within four weeks, so that more of them are also closer together. One in five is the same fare."""
    shop = SHOPS[number % len(SHOPS)]
    moment = datetime(2026, 1, 1) + timedelta(days=28 * number / count)
    return moment, shop, "2.80" if shop == "Harbour Tram" else f"{3 + number * 37 % 9000 / 100:.2f}"


def send_messages(outlay: Outlay, count: int) -> float:
    lines = ""
    for number in range(count):
        moment, shop, amount = payment(number, count)
        text = f"You spent £{amount} at {shop} with your card ending 4821"
        lines += json.dumps({"text": text, "app": "Lloyds", "at": f"{moment:%FT%TZ}"}) + "\n"
    return once(lambda: outlay.attempt("capture", "--batch", lines=lines).check_returncode())


def import_rows(outlay: Outlay, rows: list[str], matched: int) -> float:
    path = outlay.folder / "statement.csv"
    path.write_text("\n".join(["Date,Description,Amount", *rows]))

    def run() -> None:
        result = outlay.run("import", str(path))
        if result["matched"] != matched:
            raise RuntimeError(f"{matched} rows should have matched: {result}")

    return once(run)


def rows_over_messages(outlay: Outlay, count: int) -> float:
    send_messages(outlay, count)
    payments = (payment(number, count) for number in range(count))
    rows = [f"{moment + timedelta(days=1):%F},{shop.upper()} 0417,-{amount}" for moment, shop, amount in payments]
    return import_rows(outlay, rows, count)


def rows_over_bills(outlay: Outlay, count: int) -> float:
    """Ten weekly bills have posted themselves for as many weeks as it takes."""
    names = [f"{tree} Club" for tree in TREES]
    first = FIRST_DAY - timedelta(weeks=count // len(names) - 1)
    for number, name in enumerate(names):
        words = [f"{20 + number} at {name}", "--every", "week", "--from", str(first), "--auto"]
        outlay.run("bills", "add", *words, "--today", str(FIRST_DAY))
    outlay.run("sync", "--today", str(FIRST_DAY))
    days = [first + timedelta(weeks=week) for week in range(count // len(names))]
    rows = [f"{day},{name.upper()},-{20 + number}.00" for day in days for number, name in enumerate(names)]
    return import_rows(outlay, rows, count)


def measure(job: Callable[[Outlay, int], float], count: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        outlay = Outlay(Path(folder))
        outlay.run("config", "set", "currency", "GBP")
        return job(outlay, count)


def main() -> None:
    jobs = [
        ("Messages in a batch", send_messages, 1000),
        ("Rows over their messages", rows_over_messages, 1000),
        ("Rows over posted bills", rows_over_bills, 240),
    ]
    steep = []
    for name, job, count in jobs:
        small, large = measure(job, count), measure(job, 10 * count)
        print(f"{name:28}{count:6,}: {small:7,.0f} ms {10 * count:8,}: {large:7,.0f} ms  × {large / small:.1f}")
        if large > MOST_GROWTH * small:
            steep.append(name)
    if steep:
        sys.exit(f"Ten times the work cost more than {MOST_GROWTH} times as much: {', '.join(steep)}")


if __name__ == "__main__":
    main()
