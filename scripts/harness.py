"""Runs the built program and a browser, for the browser tests, the benchmark and the screenshots."""

import json
import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Playwright

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = os.environ.get("OUTLAY", str(ROOT / ".build/release/outlay"))


class Outlay:
    """One ledger, and the server on it while that runs."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.environment = os.environ | {"OUTLAY_DATA": str(folder), "OUTLAY_OFFLINE": "1", "TZ": "Europe/London"}
        self.server: subprocess.Popen[str] | None = None
        self.port = 0
        self.address = ""
        self.link = ""

    def attempt(self, *words: str, lines: str = "") -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [PROGRAM, *words], input=lines, env=self.environment, capture_output=True, text=True, timeout=120
        )

    def run(self, *words: str) -> Any:
        done = self.attempt(*words, "--json")
        if done.returncode:
            raise RuntimeError(done.stderr)
        return json.loads(done.stdout)

    def start(self, *options: str, command: str = "serve") -> None:
        """Starts on a free port, and on the same one again after a stop."""
        words = [PROGRAM, command, "--json", "--port", str(self.port), *options]
        self.server = subprocess.Popen(words, env=self.environment, stdout=subprocess.PIPE, text=True)
        assert self.server.stdout
        invitation = json.loads(self.server.stdout.readline())
        self.address, self.link, self.port = invitation["address"], invitation["url"], invitation["port"]
        self.environment["OUTLAY_DATA"] = invitation["data"]

    def stop(self) -> int:
        """Sends SIGTERM, and returns the exit status."""
        if self.server is None:
            return 0
        server, self.server = self.server, None
        server.terminate()
        server.communicate(timeout=20)
        return server.returncode


def launch(playwright: Playwright) -> Browser:
    """The system's Chromium, or else Google Chrome."""
    chromium = shutil.which("chromium")
    # The browser does not know that this name is loopback, so it treats it as any plain HTTP address.
    alias = "--host-resolver-rules=MAP outlay.test 127.0.0.1"
    return playwright.chromium.launch(
        executable_path=chromium, channel=None if chromium else "chrome", args=[alias, "--no-proxy-server"]
    )


def phone(browser: Browser, **changes: Any) -> BrowserContext:
    options: dict[str, Any] = {
        "viewport": {"width": 390, "height": 844},
        "is_mobile": True,
        "has_touch": True,
        "locale": "en-GB",
        "timezone_id": "Europe/London",
    }
    context = browser.new_context(**options | changes)
    context.set_default_timeout(15_000)
    return context
