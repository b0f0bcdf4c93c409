"""Times pages and commands on an invented history. usage: bench.py [ENTRIES]"""

import http.client
import itertools
import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from harness import ROOT, Outlay

PAGES = [
    "/",
    "/add",
    "/activity",
    "/activity?period=year",
    "/activity?period=all",
    "/activity?by=merchant",
    "/activity?period=year&by=merchant",
    "/activity?period=all&by=merchant",
    "/activity?period=all&by=tag",
    "/activity?search=waterstones",
    "/activity?search=coffee",
    "/settings",
]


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


def time_messages(outlay: Outlay, count: int = 40_000) -> None:
    texts = (MESSAGES[n % len(MESSAGES)].format(n=n % 900 + 1) for n in range(count))
    lines = "".join(json.dumps({"text": text, "app": "bank"}) + "\n" for text in texts)
    start = time.perf_counter()
    outlay.attempt("capture", "--batch", "--dry-run", lines=lines).check_returncode()
    print(f"{count / (time.perf_counter() - start):8.0f}  messages a second through outlay capture --batch --dry-run")
    reader = subprocess.check_output(ROOT / ".build/release/reader-benchmark", input=lines, text=True)
    print(f"{reader.split()[0]:>8}  messages a second through the reader alone")


def median_milliseconds(action: Callable[[], object], runs: int) -> float:
    times = []
    for _ in range(runs + 1):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return statistics.median(times[1:]) * 1000


def request(connection: http.client.HTTPConnection, token: str, path: str, body: str | None = None) -> None:
    headers = {"Authorization": f"Bearer {token}", "Accept-Encoding": "gzip"}
    connection.request("POST" if body else "GET", path, body and body.encode(), headers)
    response = connection.getresponse()
    response.read()
    if response.status >= 300:
        raise RuntimeError(f"{path}: {response.status}")


def main(entries: str) -> None:
    outlay = Outlay(Path("unused"))
    outlay.start("--entries", entries, command="demo")
    try:
        print(f"{outlay.run('report')['count']} entries; medians in milliseconds")
        token = outlay.run("tokens", "create", "bench", "--scope", "full")["token"]
        connection = http.client.HTTPConnection("127.0.0.1", outlay.port)
        for path in PAGES:
            print(f"{median_milliseconds(partial(request, connection, token, path), 50):8.1f}  GET {path}")
        print(f"{median_milliseconds(partial(outlay.attempt, 'report'), 20):8.1f}  outlay report")
        numbers = itertools.count(1)

        def capture() -> None:
            request(connection, token, "/api/v1/capture", MESSAGES[0].format(n=next(numbers)))

        print(f"{median_milliseconds(capture, 50):8.1f}  POST /api/v1/capture")
        time_messages(outlay)
        for currency in ["SEK", "GBP"]:
            start = time.perf_counter()
            outlay.run("config", "set", "currency", currency)
            print(f"{(time.perf_counter() - start) * 1000:8.0f}  outlay config set currency {currency}")
    finally:
        outlay.stop()


if __name__ == "__main__":
    main(sys.argv[1] if sys.argv[1:] else "100000")
