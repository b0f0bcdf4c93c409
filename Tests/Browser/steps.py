"""What a person does, for the tests to share."""

from playwright.sync_api import expect


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def tap_amount(page, amount):
    expect(page.get_by_label("Amount")).to_have_attribute("inputmode", "none")
    for key in amount:
        button(page, key if key.isdigit() else "Decimal mark").tap()


def add(page, amount, merchant=""):
    link(page, "Add").tap()
    tap_amount(page, amount)
    if merchant:
        page.get_by_label("Merchant").fill(merchant)
    button(page, "Save").tap()
    expect(page.get_by_role("heading", name="Today", exact=True)).to_be_visible()


def swipe_left(page, row):
    row.scroll_into_view_if_needed()
    box = row.bounding_box()
    y = box["y"] + box["height"] / 2
    touch = page.context.new_cdp_session(page)
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": 320, "y": y}]})
    for x in range(300, 80, -40):
        touch.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [{"x": x, "y": y}]})
    # A finger that is still moving as it lifts starts a fling, and Chromium spends the next tap on stopping that.
    page.wait_for_timeout(200)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def amounts(outlay):
    return [entry["amount"] for entry in outlay.run("list", "--all")]
