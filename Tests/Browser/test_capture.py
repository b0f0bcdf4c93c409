import http.client
import json

from playwright.sync_api import expect
from steps import button, link, tap_amount


def test_a_posted_message_is_on_home(page, outlay):
    page.goto("/settings/capture")
    button(page, "Make my address").tap()
    address = page.locator(".copyable code").inner_text()

    connection = http.client.HTTPConnection("127.0.0.1", outlay.port, timeout=15)
    chunks = [b'{"from": "Bank", "text": "You spent ', "£4.50 at STARBUCKS 0412".encode(), b'"}']
    connection.request("POST", address.removeprefix(outlay.address), iter(chunks))
    assert json.load(connection.getresponse())["message"] == "£4.50 at Starbucks · Coffee"

    link(page, "Home").tap()
    expect(page.locator(".entry")).to_have_text("☕StarbucksCoffee−£4.50")
    link(page, "Settings").tap()
    expect(page.get_by_text("Last delivered today")).to_be_visible()


def test_a_doubtful_message_is_accepted_or_fixed_in_the_inbox(page, outlay):
    outlay.run("capture", "A new transfer of £30.00 from Ada Reyes", "--app", "bank")
    page.goto("/inbox")
    page.get_by_text("Paste a message").tap()
    page.get_by_label("Paste a bank's message").fill("New card transaction at Olive Yard")
    button(page, "Read it").tap()
    expect(page.get_by_text("1 of 2")).to_be_visible()
    link(page, "Home").tap()
    page.get_by_text("2 payments need a look").tap()

    link(page, "Later").tap()
    button(page, "Yes, record it").tap()
    link(page, "Yes, enter the amount").tap()
    tap_amount(page, "12")
    button(page, "Save").tap()
    expect(page.get_by_text("1 place to sort")).to_be_visible()
    entries = [(entry["kind"], entry["amount"], entry["merchant"]) for entry in outlay.run("list")]
    assert entries == [("expense", "12.00", "Olive Yard"), ("income", "30.00", "Ada Reyes")]


def test_typing_a_merchant_picks_its_category(page):
    page.goto("/add")
    page.get_by_label("Merchant").fill("Boots")
    expect(page.get_by_role("radio", name="Health")).to_be_checked()
