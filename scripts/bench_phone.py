"""Measures the first load, and how soon an installed Add takes digits on a slow processor."""

import statistics
from pathlib import Path

from harness import Outlay, launch, phone
from playwright.sync_api import Page, sync_playwright

# The keypad's script sets inputmode once it is listening.
NOTE_WHEN_READY = """new MutationObserver(() => {
  if (document.querySelector("[name=amount][inputmode=none]")) window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["inputmode"] })"""
BYTES_LOADED = """[...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
  .reduce((sum, entry) => sum + entry.encodedBodySize, 0)"""
KEEP_AN_EMPTY_ADD = """async () => {
  const name = (await caches.keys()).find((name) => name.startsWith("pages"));
  const page = new Response("<!doctype html>Add", { headers: { "Content-Type": "text/html" } });
  await (await caches.open(name)).put("/add", page);
}"""
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0].startTime"


def milliseconds_to_an_empty_page(page: Page) -> float:
    """The floor: one word, from the same cache, with no style or script."""
    page.goto("/")
    page.wait_for_timeout(500)
    page.evaluate(KEEP_AN_EMPTY_ADD)
    page.goto("/add")
    page.wait_for_timeout(1000)
    return float(page.evaluate(FIRST_PAINT))


def milliseconds_to_first_digit(page: Page) -> float:
    page.goto("/")
    page.wait_for_timeout(500)
    page.goto("/add")
    page.wait_for_timeout(1000)
    page.keyboard.press("7")
    if page.get_by_label("Amount").input_value() != "7":
        raise RuntimeError("Add did not take the digit")
    return float(page.evaluate(f"Math.max(readyAt, {FIRST_PAINT})"))


def main() -> None:
    outlay = Outlay(Path("unused"))
    outlay.start(command="demo")
    try:
        with sync_playwright() as playwright:
            page = phone(launch(playwright), base_url=outlay.address).new_page()
            page.add_init_script(NOTE_WHEN_READY)
            page.goto(outlay.link)
            print(f"{page.evaluate(BYTES_LOADED) / 1000:8.1f}  KB in the first load of Home, compressed")
            page.evaluate("navigator.serviceWorker.ready.then(() => true)")
            page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
            times = [milliseconds_to_first_digit(page) for _ in range(9)]
            print(
                f"{statistics.median(times):8.0f}  ms until an installed Add is drawn and takes digits, CPU 4x slower"
            )
            floor = statistics.median(milliseconds_to_an_empty_page(page) for _ in range(9))
            print(f"{floor:8.0f}  ms until an empty page in its place is drawn")
    finally:
        outlay.stop()


if __name__ == "__main__":
    main()
