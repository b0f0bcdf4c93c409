"""Times pages and commands on an invented history. usage: bench.py [ENTRIES]"""

import http.client
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from harness import Outlay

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
    finally:
        outlay.stop()


if __name__ == "__main__":
    main(sys.argv[1] if sys.argv[1:] else "100000")
