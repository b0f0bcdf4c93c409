import csv

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from steps import amounts, button, link

HEADING = "Date,Description,Amount\n"
STATEMENT = HEADING + "01/02/2026,TESCO,-30.00\n01/03/2026,COSTA,-4.50\n02/03/2026,FERN BOOKS,-7.00\n"


def choose(page, text):
    page.goto("/import")
    page.get_by_label("Choose statements").set_input_files(
        {"name": "march.csv", "mimeType": "text/csv", "buffer": text.encode()}
    )


def heading(page, name):
    return page.get_by_role("heading", name=name)


def assert_accessible(page):
    results = Axe().run(page)
    assert results.violations_count == 0, f"{page.url}\n{results.generate_report()}"
    assert page.evaluate("document.documentElement.scrollWidth") <= 390, page.url


def test_from_choosing_a_file_to_undoing_it(page, outlay):
    choose(page, STATEMENT)
    expect(heading(page, "Which day is “01/02/2026”?")).to_be_visible()
    link(page, "2 January 2026").tap()
    expect(heading(page, "3 new")).to_be_visible()
    expect(page.get_by_role("main")).to_contain_text("41.50 out")
    assert amounts(outlay) == []

    button(page, "Import").tap()
    link(page, "Select").tap()
    assert [entry["day"] for entry in outlay.run("list")] == ["2026-02-03", "2026-01-03", "2026-01-02"]
    for name in ["Tesco", "Fern Books"]:
        page.get_by_role("checkbox", name=name).check()
    page.get_by_label("Category", exact=True).select_option(label="✈️ Travel")
    button(page, "Move").tap()
    expect(button(page, "Undo")).to_be_visible()
    assert [entry["category"] for entry in outlay.run("list")] == ["Travel", "Coffee", "Travel"]

    page.goto("/activity?period=all&category=Travel")
    link(page, "Export").tap()
    with page.expect_download() as download:
        link(page, "Download Spreadsheet").tap()
    assert download.value.suggested_filename.endswith(".csv")
    with open(download.value.path(), encoding="utf-8-sig", newline="") as file:
        assert [row["Amount"] for row in csv.DictReader(file)] == ["-30.00", "-7.00"]

    page.goto("/import")
    button(page, "Undo the import of march.csv").tap()
    expect(button(page, "Undo the import of march.csv")).to_be_hidden()
    assert amounts(outlay) == []


def test_guesses_can_be_overruled(page, outlay):
    choose(page, "Date,Description,Amount,Mine\n2026-03-14,CAFE LUMEN,-30.00,-15.00\n")
    page.get_by_text("Change how it is read").tap()
    page.get_by_role("combobox", name="Currency").select_option("EUR")
    page.get_by_role("combobox", name="Mine").select_option("amount")
    button(page, "Read it again").tap()
    expect(page.get_by_role("main")).to_contain_text("€15.00 out")
    button(page, "Import").tap()
    expect(link(page, "Select")).to_be_visible()
    assert [(entry["amount"], entry["currency"]) for entry in outlay.run("list")] == [("15.00", "EUR")]


def test_a_near_miss_is_merged_in_the_inbox(page, outlay):
    outlay.run("add", "36 at Olive Yard", "--on", "2026-03-13", "--category", "Travel")
    choose(page, HEADING + "2026-03-16,OLIVE YARD 0417,-41.40\n")
    expect(heading(page, "1 for the Inbox")).to_be_visible()
    button(page, "Import").tap()
    expect(button(page, "Undo")).to_be_visible()

    page.goto("/inbox")
    expect(page.get_by_text("The statement has")).to_contain_text("£41.40")
    button(page, "Merge as £41.40").tap()
    expect(button(page, "Merge as £41.40")).to_be_hidden()
    [entry] = outlay.run("list")
    assert (entry["day"], entry["amount"], entry["category"]) == ("2026-03-13", "41.40", "Travel")


def test_a_damaged_pdf_is_told_so(page):
    choose(page, "%PDF-1.7\n")
    expect(page.get_by_text("The PDF is damaged")).to_contain_text("Download it again")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_reports_nothing_on_the_way(pair, outlay, theme):
    page = pair(outlay, color_scheme=theme, reduced_motion="reduce")
    choose(page, STATEMENT + "03/03/2026,OLIVE YARD,twelve\n")
    expect(heading(page, "Which day is")).to_be_visible()
    assert_accessible(page)
    link(page, "1 February 2026").tap()
    expect(page.get_by_text("Line 5: “twelve” is not an amount.")).to_be_visible()
    assert_accessible(page)
    button(page, "Import").tap()
    expect(link(page, "Select")).to_be_visible()
    for address in ["/import", "/select?period=all", "/export"]:
        page.goto(address)
        assert_accessible(page)


def test_a_slow_export_says_so_and_is_stopped(page):
    page.route("**/api/v1/export*", lambda _: None)
    page.goto("/export")
    link(page, "Download Spreadsheet").tap()
    expect(page.get_by_text("Exporting… 1 s")).to_be_visible()
    button(page, "Stop").tap()
    expect(page.locator(".toast")).to_have_count(0)
