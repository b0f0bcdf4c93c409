"""Draws the app's icons from logo.svg. Run it after changing that."""

from harness import ROOT, launch
from playwright.sync_api import sync_playwright

WEB = ROOT / "Sources/Assets/Files/web"
# iOS and Android's maskable icon round the corners themselves.
ICONS = {"icon-192": (192, True), "icon-512": (512, True), "icon-maskable": (512, False), "icon-apple": (180, False)}


def main() -> None:
    logo = (WEB / "logo.svg").read_text()
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        for name, (size, is_rounded) in ICONS.items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content('<body style="margin: 0">' + (logo if is_rounded else logo.replace('rx="15"', "")))
            page.screenshot(path=WEB / f"icons/{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
