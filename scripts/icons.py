"""Draws the app's icons from logo.svg. Run it after changing that."""

from itertools import product

from harness import ROOT, launch
from playwright.sync_api import sync_playwright

WEB = ROOT / "Sources/Assets/Files/web"
# iOS and Android's maskable icon round the corners themselves.
ICONS = {"192": (192, True), "512": (512, True), "maskable": (512, False), "apple": (180, False)}
# Each design's ground and mark, by what its files start with.
DESIGNS = {
    "icon": ("#2f5fe0", "#fff"),
    "night": ("#14161a", "#7c9cff"),
    "paper": ("#f4efe6", "#14161a"),
    "sunset": ("#e8622c", "#fff"),
}


def main() -> None:
    plain = (WEB / "logo.svg").read_text()
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        for (design, (ground, mark)), (name, (size, is_rounded)) in product(DESIGNS.items(), ICONS.items()):
            logo = plain.replace("#fff", mark).replace("#2f5fe0", ground)
            page.set_viewport_size({"width": size, "height": size})
            page.set_content('<body style="margin: 0">' + (logo if is_rounded else logo.replace('rx="15"', "")))
            page.screenshot(path=WEB / f"icons/{design}-{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
