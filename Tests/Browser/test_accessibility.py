import pytest
from axe_playwright_python.sync_playwright import Axe
from steps import button

SCREENS = [
    "/",
    "/add",
    "/activity",
    "/activity?period=all&by=merchant",
    "/activity?period=range",
    "/activity?period=year",
    "/activity?period=week",
    "/activity?category=Food",
    "/settings/people",
    "/activity?search=",
    "/activity?search=coffee",
    "/list",
    "/say",
    "/help",
    "/settings/checkup",
    "/settings/appearance",
    "/settings/widget",
    "/inbox",
    "/inbox/1",
    "/inbox/ignored",
    "/settings",
    "/settings/accounts",
    "/settings/capture",
    "/settings/capture?way=android",
    "/settings/capture?way=mail",
    "/settings/capture?way=bank",
    "/settings/capture/no-signal",
    "/settings/sources",
    "/settings/patterns",
    "/settings/patterns/new",
    "/settings/rules",
    "/settings/rules/new",
    "/settings/model",
    "/settings/categories",
    "/settings/categories/1",
    "/settings/currencies",
    "/settings/places",
    "/settings/region",
    "/settings/devices",
    "/plan",
    "/plan/new",
    "/plan/bills",
    "/plan/bills/1",
    "/plan/budgets/month",
    "/plan/goals/1",
    "/settings/reminders",
    "/settings/backups",
    "/settings/sheet",
    "/import",
    "/export",
    "/select",
    "/nowhere",
]


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_reports_nothing(pair, demo, theme):
    page = pair(demo, color_scheme=theme, reduced_motion="reduce")

    def check():
        results = Axe().run(page)
        assert results.violations_count == 0, f"{page.url}\n{results.generate_report()}"
        assert page.evaluate("document.documentElement.scrollWidth") <= 390, page.url

    captured = demo.run("capture", "You spent £4.21 at Oak Bakery with card 4821", "--app", "Lloyds")["entry"]
    entry = f"/entries/{captured['id']}"
    for address in [
        *SCREENS,
        "/owed?name=Sam",
        "/activity?tag=stockholm",
        f"{entry}/owed",
        "/settings/accounts/1",
        f"{entry}/edit",
        f"{entry}/merge",
        entry,
    ]:
        page.goto(address)
        check()
    button(page, "Delete").tap()
    button(page, "Undo").wait_for()
    check()
    for action, heading in [
        ("Pair another device", "Pair another device"),
        ("Sign out Linux computer", "Pair this device"),
    ]:
        page.goto("/settings/devices")
        button(page, action).tap()
        page.get_by_role("heading", name=heading).wait_for()
        check()
