from harness import phone
from playwright.sync_api import expect
from steps import add, amounts, button, link, swipe_left, tap_amount


def test_pair_add_edit_delete_undo_find_and_restart(browser, outlay):
    with phone(browser) as context:
        page = context.new_page()
        page.goto(outlay.address)
        page.get_by_label("Code").fill(outlay.run("pair")["code"])
        button(page, "Pair").tap()

        add(page, "4.50", "Fabrique")
        expect(page.locator(".figure")).to_have_text("£4.50")

        page.locator(".entry .amounts").tap()
        tap_amount(page, "5.20")
        page.get_by_role("radio", name="Coffee").tap()
        button(page, "Save").tap()
        expect(page.locator(".entry")).to_have_text("☕FabriqueCoffee−£5.20")

        page.get_by_role("link", name="Fabrique").tap()
        button(page, "Delete").tap()
        expect(page.locator(".figure")).to_have_text("£0.00")
        button(page, "Undo").tap()
        expect(page.locator(".figure")).to_have_text("£5.20")

        link(page, "Activity").tap()
        page.locator(".group", has_text="Coffee").tap()
        expect(page.get_by_role("link", name="Fabrique")).to_be_visible()
        link(page, "Search").first.tap()
        page.get_by_role("searchbox").fill("fabri")
        expect(page.locator(".figure")).to_have_text("£5.20")

        assert outlay.stop() == 0
        outlay.start()
        page.goto(outlay.address)
        expect(page.locator(".entry")).to_contain_text("Fabrique")


def test_forms_work_with_scripts_off(pair, outlay):
    page = pair(outlay, java_script_enabled=False)
    link(page, "Add").click()
    page.get_by_label("Amount").fill("7,45")
    page.get_by_role("radio", name="Income", exact=True).check()
    button(page, "Save").click()
    expect(page.locator(".entry")).to_contain_text("+£7.45")
    button(page, "Delete Salary").click()
    expect(page.locator(".toast")).to_contain_text("Deleted")
    assert amounts(outlay) == []
    button(page, "Undo").click()
    expect(page.locator(".entry")).to_contain_text("+£7.45")


def test_the_log_loads_more_and_a_swipe_deletes_in_place(pair, demo):
    page = pair(demo)
    expected = [entry["id"] for entry in demo.run("list", "--limit", "60")]
    page.locator(".entry").last.scroll_into_view_if_needed()
    expect(page.locator(".entry")).to_have_count(60)
    assert page.locator(".entry").evaluate_all("rows => rows.map(row => row.dataset.id)") == expected

    row = page.locator(f'[data-id="{expected[38]}"]')
    row.evaluate("row => row.scrollIntoView({block: 'center'})")
    swipe_left(page, row)
    expect(row).to_have_count(0)
    button(page, "Undo").tap()
    expect(row).to_be_in_viewport()


def test_figures_are_current_on_back(page, outlay):
    link(page, "Activity").tap()
    page.wait_for_url("**/activity")
    outlay.run("add", "9 lunch")
    page.go_back()
    expect(page.locator(".figure")).to_have_text("£9.00")


def test_a_category_behind_more_can_be_chosen(page, outlay):
    link(page, "Add").tap()
    tap_amount(page, "3")
    page.get_by_role("checkbox", name="More").tap()
    page.get_by_role("radio", name="Other", exact=True).tap()
    expect(page.get_by_role("radio", name="Other", exact=True)).to_be_in_viewport()
    button(page, "Save").tap()
    expect(page.locator(".entry")).to_contain_text("Other")
