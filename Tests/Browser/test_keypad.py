import pytest
from playwright.sync_api import expect
from steps import button, tap_amount


@pytest.mark.parametrize(
    ("currency", "keys", "shown"), [("KWD", "2.3759", "2.375"), ("JPY", "84.0", "840"), ("GBP", "00.5.05", "0.50")]
)
def test_takes_as_many_decimals_as_the_currency_has(page, currency, keys, shown):
    page.goto("/add")
    page.get_by_label("Currency").select_option(currency)
    tap_amount(page, keys)
    expect(page.get_by_label("Amount")).to_have_value(shown)


def test_takes_a_keyboard_and_clears_on_a_held_backspace(page):
    page.goto("/add")
    page.keyboard.type("1,234.56")
    expect(page.get_by_label("Amount")).to_have_value("1,234.56")
    button(page, "Backspace").click(delay=900)
    expect(page.get_by_label("Amount")).to_have_value("")


def test_fault_24_digits_go_straight_in_and_save_clears_the_home_bar(pair, outlay):
    page = pair(outlay, viewport={"width": 375, "height": 667})
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", {"insets": {"bottom": 34}})
    page.goto("/add")
    tap_amount(page, "12345678901.23")
    amount = page.get_by_label("Amount")
    expect(amount).to_have_value("12345678901.23")
    assert amount.evaluate("field => field.scrollWidth <= field.clientWidth")
    save = button(page, "Save").bounding_box()
    assert save["y"] + save["height"] <= 667 - 34
    assert page.evaluate("document.documentElement.scrollHeight") <= 667
    fields = page.locator("select, input:not([type=hidden], [type=radio], [type=checkbox])")
    assert min(fields.evaluate_all("all => all.map(field => parseFloat(getComputedStyle(field).fontSize))")) >= 16
