"""What the fault tests share: a ledger whose processes can be capped and killed, clients, and services that fail."""

import http.client
import json
import os
import re
import resource
import shutil
import socket
import subprocess
import sys
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

import pytest
from backups import sql
from harness import PROGRAM, Outlay

SOAK = os.environ.get("OUTLAY_SOAK") == "1"
SCALE = 30 if SOAK else 1
# Seconds. Only something that is stuck takes this long.
PATIENCE = 60
PAGES = ["/", "/add", "/activity", "/plan", "/inbox", "/settings", "/api/v1/summary", "/api/v1/entries?limit=20"]
SERVICES = {
    "rates-url": "/{date}",
    "rates-fallback-url": "/{date}",
    "frankfurter-url": "",
    "geocoder-url": "",
    "model-url": "",
}
STATEMENT = b"Date,Description,Amount\n2026-03-14,Fern Books,-7.00\n2026-03-15,Moss Bakery,-3.20\n"
# What a client meets when the server goes away.
BROKEN = (OSError, http.client.HTTPException)

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc and Linux's resource limits")


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def text(self):
        return self.body.decode(errors="replace")

    @property
    def json(self):
        return json.loads(self.body)


class Client:
    """One connection, kept alive, and opened again after a failure."""

    def __init__(self, port, token, timeout=PATIENCE):
        self.connection = http.client.HTTPConnection("127.0.0.1", port, timeout=timeout)
        self.headers = {"Authorization": f"Bearer {token}"}

    def close(self):
        self.connection.close()

    def send(self, method, path, body=None, kind="application/json", headers=None):
        if isinstance(body, dict | list):
            body = json.dumps(body).encode()
        try:
            self.connection.request(method, path, body, self.headers | {"Content-Type": kind} | (headers or {}))
            reply = self.connection.getresponse()
            return Reply(reply.status, reply.headers, reply.read())
        except BROKEN:
            self.close()
            raise

    def get(self, path):
        return self.send("GET", path)

    def post(self, path, fields):
        return self.send("POST", path, urlencode(fields).encode(), "application/x-www-form-urlencoded")

    def upload(self, path, content):
        return self.send("POST", path, multipart(content), "multipart/form-data; boundary=edge")

    def put(self, mark, **fields):
        """Adds an entry whose note is the mark."""
        entry = {"day": str(date.today()), "amount": "4.50", "currency": "GBP", "merchant": "Fern Books", "note": mark}
        return self.send("PUT", f"/api/v1/entries/{uuid.uuid5(uuid.NAMESPACE_OID, mark)}", entry | fields)

    def failing_pages(self):
        return {page: status for page in PAGES if (status := self.get(page).status) != 200}


class Subject(Outlay):
    """A ledger whose server logs to a file, and whose processes start under `limits`."""

    def __init__(self, folder, log, token=""):
        super().__init__(folder)
        self.log, self.token, self.limits = log, token, {}
        self.environment = {
            name: value for name, value in self.environment.items() if not re.match(r"(?i)rclone_|.*_proxy$", name)
        } | {"RCLONE_CONFIG": str(log.with_name("rclone.conf"))}

    def set_up(self, nowhere):
        """Pounds, a token, and every outside service at an address that refuses."""
        self.configure({"currency": "GBP", "locale": "en_GB"} | {key: nowhere + end for key, end in SERVICES.items()})
        self.token = self.attempt("tokens", "create", "tests", "--scope", "full").stdout.strip()
        return self

    def configure(self, settings):
        for name, value in settings.items():
            self.run("config", "set", name, value)

    def copy(self, folder):
        shutil.copytree(self.folder, folder)
        return Subject(folder, folder.with_suffix(".log"), self.token)

    def spawn(self, *words, **streams):
        def limit():
            for kind, most in self.limits.items():
                resource.setrlimit(kind, (most, resource.getrlimit(kind)[1]))

        # Python ignores SIGXFSZ, and so does a child whose signals are not restored.
        return subprocess.Popen(
            [PROGRAM, *words],
            env=self.environment,
            text=True,
            preexec_fn=limit if self.limits else None,
            restore_signals=not self.limits,
            **{"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams,
        )

    def attempt(self, *words, lines=""):
        with self.spawn(*words, stdin=subprocess.PIPE) as process:
            try:
                output, errors = process.communicate(lines, timeout=PATIENCE)
            finally:
                process.kill()
        return subprocess.CompletedProcess(words, process.returncode, output, errors)

    def start(self):
        with open(self.log, "a") as log:
            self.server = self.spawn("serve", "--json", "--port", "0", stderr=log)
        line = self.server.stdout.readline()
        assert line, f"The server did not start: {self.errors}"
        self.port = json.loads(line)["port"]

    def kill(self):
        if self.server:
            self.server.kill()
            self.server.communicate()
            self.server = None

    def client(self, **options):
        return closing(Client(self.port, self.token, **options))

    @contextmanager
    def serving(self):
        try:
            self.start()
            with self.client() as client:
                yield client
        finally:
            self.kill()

    @property
    def is_alive(self):
        return self.server.poll() is None

    @property
    def errors(self):
        return self.log.read_text(errors="replace")[:2000]

    def megabytes(self, field="VmRSS"):
        return int(re.search(rf"{field}:\s*(\d+)", Path(f"/proc/{self.server.pid}/status").read_text())[1]) / 1024

    def marks(self):
        return [entry["note"] for entry in self.run("list", "--all")]

    def amounts(self):
        return sorted(float(entry["amount"]) for entry in self.run("list", "--all"))

    def free_leases(self):
        """A job that was killed, or could not note its end, keeps its turn for some minutes."""
        sql(self.folder / "ledger.sqlite", "DELETE FROM job")

    def assert_sound(self, acknowledged=()):
        """Every acknowledged write is there, none is there twice, and `check` finds nothing."""
        stored = [mark for mark in self.marks() if mark]
        assert set(acknowledged) - set(stored) == set()
        assert len(stored) == len(set(stored))
        done = self.attempt("check")
        assert done.returncode == 0, done.stdout + done.stderr


class Service:
    """A loopback port that is `refusing`, or takes each connection and is then `closing` it or `hanging`."""

    def __init__(self, manner):
        self.manner, self.calls = manner, []
        self.socket = socket.socket()
        self.socket.bind(("127.0.0.1", 0))
        self.address = f"http://127.0.0.1:{self.socket.getsockname()[1]}"
        if manner != "refusing":
            self.socket.listen()
            threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        with suppress(OSError):
            while True:
                self.calls.append(self.socket.accept()[0])
                if self.manner == "closing":
                    self.calls[-1].close()

    def close(self):
        with suppress(OSError):
            self.socket.shutdown(socket.SHUT_RDWR)
        for each in [self.socket, *self.calls]:
            each.close()


@contextmanager
def new_subject(place, folder=None):
    with closing(Service("refusing")) as nowhere:
        subject = Subject(folder or place / "data", place / "server.log").set_up(nowhere.address)
        subject.nowhere = nowhere.address
        try:
            yield subject
        finally:
            subject.kill()


def furnish(subject, client):
    """One or two of everything, so that a route with an id has something to find."""
    today = date.today()
    for back in [0, 30, 61, 91]:
        subject.run("add", "10.99 at Netflix", "--today", str(today - timedelta(days=back)))
    for words in [
        ["add", "48 SEK at Fabrique #trip"],
        ["add", "2000 salary"],
        ["add", "12 at Tesco"],
        ["rules", "add", "fern", "Food"],
        ["rates", "set", "EUR", "0.85"],
        ["patterns", "add", "Mine", r"Spent (?<amount>[\d.]+) at (?<merchant>.+)"],
        ["capture", "Card 1234: 12.00 GBP or 14.00 GBP"],
        ["capture", "Your code is 482913. Never share it."],
        ["backup"],
    ]:
        subject.run(*words)
    for method, path, body in [
        ("POST", "bills", {"name": "Rent", "amount": "950"}),
        ("POST", "goals", {"name": "Japan", "amount": "3000", "until": str(today + timedelta(days=300))}),
        ("POST", "goals/1/put", {"amount": "100"}),
        ("PUT", "budgets/month", {"amount": "2200"}),
        ("PUT", "budgets/Food", {"amount": "200"}),
        ("POST", "import", STATEMENT),
    ]:
        reply = client.send(method, f"/api/v1/{path}", body)
        assert reply.status < 300, reply.text


def multipart(content, name="file"):
    head = f'--edge\r\nContent-Disposition: form-data; name="{name}"; filename="sent"\r\n\r\n'
    return head.encode() + content + b"\r\n--edge--\r\n"


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.02)


@contextmanager
def meanwhile(*tasks):
    """Runs each task in a thread, with an event that is set when the block ends. Their failures are raised."""
    ended = threading.Event()
    with ThreadPoolExecutor(len(tasks)) as pool:
        futures = [pool.submit(task, ended) for task in tasks]
        try:
            yield
        finally:
            ended.set()
    for future in futures:
        future.result()
