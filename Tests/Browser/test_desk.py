"""The wide screen, and charts under a pointer and a keyboard."""

import pytest
from playwright.sync_api import expect
from steps import amounts, button, link


@pytest.fixture
def desk(pair, outlay):
    for phrase in ["3 at Nook", "4 at Elm", "5 at Fern"]:
        outlay.run("add", phrase)
    page = pair(outlay, viewport={"width": 1280, "height": 800}, is_mobile=False, has_touch=False)
    page.goto("/activity")
    expect(page.locator(".chosen-entry h1")).to_have_text("Fern")
    return page


def categories(outlay):
    return [entry["category"] for entry in outlay.run("list")]


def test_arrows_choose_and_a_key_categorises(desk, outlay):
    desk.keyboard.press("ArrowDown")
    expect(desk.locator(".chosen-entry h1")).to_have_text("Elm")
    desk.keyboard.press("c")
    expect(desk.get_by_label("Category")).to_be_focused()
    desk.get_by_label("Category").select_option(label="☕ Coffee")
    expect(desk.locator(".entry.selected")).to_contain_text("Coffee")
    assert categories(outlay) == [None, "Coffee", None] and "/activity" in desk.url


def test_a_range_is_moved_at_once(desk, outlay):
    desk.keyboard.press("Shift+ArrowDown")
    expect(desk.locator(".chosen-entry [name=id]:checked")).to_have_count(2)
    desk.get_by_label("Category").select_option(label="🍜 Food")
    button(desk, "Move").click()
    expect(desk.locator(".toast")).to_contain_text("2 entries")
    assert categories(outlay) == ["Food", "Food", None]


def test_a_file_dropped_anywhere_is_previewed(desk):
    files = desk.evaluate_handle("""() => {
        const files = new DataTransfer();
        files.items.add(new File(["Date,Description,Amount\\n2026-03-14,TESCO,-9.00"], "march.csv"));
        return files;
    }""")
    desk.dispatch_event("nav.tabs", "drop", {"dataTransfer": files})
    expect(button(desk, "Import")).to_be_visible()


def test_a_chart_shows_its_value_and_leads_to_the_entries(desk):
    desk.goto("/activity?period=week")
    points = desk.locator(".point")
    points.first.locator(".target").hover()
    expect(points.first.locator(".value")).to_have_css("opacity", "1")
    points.first.focus()
    desk.keyboard.press("ArrowRight")
    expect(points.nth(1)).to_be_focused()
    desk.keyboard.press("Enter")
    desk.wait_for_url("**period=day**")


def test_a_finger_shows_the_value_under_it(pair, demo):
    page = pair(demo)
    page.goto("/activity?period=year")
    point = page.locator(".point").first
    box = point.locator(".target").bounding_box()
    where = [{"x": box["x"] + box["width"] / 2, "y": box["y"] + 60}]
    page.context.new_cdp_session(page).send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": where})
    expect(point).to_have_class("point shown" if "chosen" not in point.get_attribute("class") else "point chosen shown")


def test_the_keypad_does_sums_and_a_friend_owes_half(page, outlay):
    link(page, "Add").tap()
    for key in ["8", "4", "Divided by", "3", "Plus", "2"]:
        button(page, key).tap()
    expect(page.get_by_text("= £30.00")).to_be_visible()
    button(page, "Save").tap()
    page.locator(".entry .lines").first.tap()
    link(page, "Owed").tap()
    page.get_by_label("Owed by").fill("Sam")
    button(page, "They owe half").tap()
    expect(page.locator(".toast")).to_contain_text("Sam owes you £15.00")
    assert amounts(outlay) == ["15.00", "15.00"]
