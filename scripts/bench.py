"""Times Outlay beside ledger, hledger and Fava on one invented history. usage: bench.py [ENTRIES...]"""

import http.client
import itertools
import json
import subprocess
import sys
import tempfile
from decimal import Decimal
from functools import partial
from pathlib import Path

import bench_floors
import bench_peers
from harness import PROGRAM, ROOT, Outlay
from history import LAST_DAY, History
from timing import Figures, median, megabytes, once, output, time_and_peak

MOST_FOR_PEERS = 100_000
TODAY = ["--today", str(LAST_DAY)]
PAGES = {
    "Home": "/",
    "Add": "/add",
    "Activity": "/activity",
    "Plan": "/plan",
    "Activity, a year": "/activity?period=year",
    "Activity, all time": "/activity?period=all",
    "Activity, all time by merchant": "/activity?period=all&by=merchant",
    "Activity, all time by tag": "/activity?period=all&by=tag",
    "Activity, all time by town": "/activity?period=all&by=town",
    "Search for a merchant": "/activity?search=ashby",
    "Search for a category": "/activity?search=coffee",
    "Search for a common note": "/activity?search=birthday",
    "Search for an amount": "/activity?search=41.40",
    "A common tag's page": "/activity?tag=work",
}
MESSAGES = [
    "You spent £{n}.20 at PRET A MANGER 0412",
    "Paid €{n}.60 (£16.09) at Mercadona. Spent today: £52.31",
    "Rs.{n}.00 debited from A/c XX7359 on 14-12-26 to VPA fern@okbank. Ref 604518273946. Not you? Call 18005550161",
    "TLK3D8Q1AB Confirmed. Ksh{n}.00 paid to MAMA NJERI. on 14/12/26 at 6:52 PM. New balance is Ksh7,140.55.",
    "Ihre Zahlung bei BÄCKEREI KORN über {n},85 € war erfolgreich.",
    "Покупка {n} ₽, Пятёрочка. Баланс: 15 408,17 ₽",
    "730518 is the OTP for your payment of Rs.{n}.00 at FERN BOOKS. Do not share it with anyone.",
    "Your payment of ${n}.00 to Olive Yard was declined",
]


def time_messages(outlay: Outlay, count: int = 40_000) -> Figures:
    texts = (MESSAGES[n % len(MESSAGES)].format(n=n % 900 + 1) for n in range(count))
    lines = "".join(json.dumps({"text": text, "app": "bank"}) + "\n" for text in texts)
    batch = once(lambda: outlay.attempt("capture", "--batch", "--dry-run", lines=lines).check_returncode())
    reader = subprocess.check_output(ROOT / ".build/release/reader-benchmark", input=lines, text=True)
    return {
        "Messages a second, the reader alone": float(reader.split()[0]),
        "Messages a second, capture --batch --dry-run": count / batch * 1000,
    }


def add_plan(outlay: Outlay) -> None:
    for words in [["2500"], ["Food", "300"], ["Groceries", "400"]]:
        outlay.run("budgets", "set", *words, *TODAY)
    for number, bill in enumerate(["950 rent", "32 gym", "12.99 Netflix", "35 broadband", "64 energy"]):
        outlay.run("bills", "add", bill, "--from", f"2026-12-{23 + number}", *TODAY)
    outlay.run("goals", "add", "Japan", "3000", "--until", "2027-06-15", *TODAY)


def time_server(outlay: Outlay) -> Figures:
    headers = {"Authorization": f"Bearer {outlay.run('tokens', 'create', 'bench', '--scope', 'full')['token']}"}
    # The day's backup would otherwise start in the middle of the timings.
    outlay.run("backup", *TODAY)

    def request(path: str, body: str | None = None) -> None:
        connection.request(
            "POST" if body else "GET", path, body and body.encode(), headers | {"Accept-Encoding": "gzip"}
        )
        response = connection.getresponse()
        response.read()
        if response.status >= 300:
            raise RuntimeError(f"{path}: {response.status}")

    try:
        starting = once(lambda: outlay.start(*TODAY))
        connection = http.client.HTTPConnection("127.0.0.1", outlay.port)
        figures = {"Start to first page": starting + once(lambda: request("/"))}
        assert outlay.server
        figures["Server after one page, MB"] = megabytes(outlay.server.pid)
        figures |= {name: median(partial(request, path), 60) for name, path in PAGES.items()}
        figures["Server after browsing, MB"] = megabytes(outlay.server.pid)
        figures["Of that its own, MB"] = megabytes(outlay.server.pid, "RssAnon")
        numbers = itertools.count(1)
        figures["A capture"] = median(lambda: request("/api/v1/capture", MESSAGES[0].format(n=next(numbers))), 60)
        return figures | {"Server after captures too, MB": megabytes(outlay.server.pid)}
    finally:
        outlay.stop()


def measure(count: int, folder: Path) -> Figures:
    history, outlay = History(folder, count), Outlay(folder / "data")
    history.write()
    outlay.run("config", "set", "currency", "GBP")
    outlay.run("config", "set", "locale", "en_GB")
    figures: Figures = {}
    for name in ["Import", "Import again"]:
        figures[name], figures[f"{name}, MB"] = time_and_peak(
            PROGRAM, "import", history.table, *TODAY, environment=outlay.environment
        )
    figures |= bench_floors.measure(outlay, folder)
    groups = outlay.run("report", "--by", "category")["groups"]
    bench_peers.check("Outlay", {group["key"]: Decimal(group["spent"]) for group in groups}, history)
    figures["outlay report"] = median(lambda: output(PROGRAM, "report", environment=outlay.environment), 40)
    if count <= MOST_FOR_PEERS:
        figures |= bench_peers.measure(history)
    add_plan(outlay)
    figures |= time_server(outlay)
    if count == MOST_FOR_PEERS:
        figures |= time_messages(outlay)
    figures["Changing the main currency"] = once(lambda: outlay.run("config", "set", "currency", "EUR"))
    return figures


def main(counts: list[int]) -> None:
    columns = []
    for count in counts:
        with tempfile.TemporaryDirectory() as folder:
            columns.append(measure(count, Path(folder)))
    print(f"{'Milliseconds, unless said':46}" + "".join(f"{count:>11,}" for count in counts))
    for name in dict.fromkeys(name for column in columns for name in column):
        print(f"{name:46}" + "".join(f"{column[name]:11,.1f}" if name in column else " " * 11 for column in columns))
    print("Every program's totals agreed with the history.")


if __name__ == "__main__":
    main([int(count) for count in sys.argv[1:]] or [10_000, 100_000, 1_000_000])
