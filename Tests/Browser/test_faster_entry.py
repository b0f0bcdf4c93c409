from playwright.sync_api import expect
from steps import amounts, button, link, tap_amount

SPEAKER = """window.SpeechRecognition = class extends EventTarget {
  start() {
    const results = [Object.assign([{ transcript: localStorage.words }], { isFinal: true })];
    setTimeout(() => this.dispatchEvent(Object.assign(new Event("result"), { results })));
  }
}"""


def test_one_tap_fills_merchant_category_and_amount_and_tags_complete(page, outlay):
    for amount in ["3.40", "3.40", "9"]:
        outlay.run("add", f"{amount} at Halvorsen #errands", "--category", "Health")
    page.goto("/add")
    page.get_by_label("Merchant").fill("hal")
    button(page, "Halvorsen · £3.40").tap()
    page.get_by_label("Note").fill("pills #e")
    button(page, "#errands").tap()
    button(page, "Save").tap()
    expect(page.locator(".entry").first).to_have_text("💊HalvorsenHealth · pills #errands−£3.40")


def test_list_mode_keeps_a_running_total(page, outlay):
    link(page, "Add").tap()
    link(page, "List mode").tap()
    for amount in ["0.10", "7", "0.20"]:
        tap_amount(page, amount)
        button(page, "Add item").tap()
    expect(page.locator(".total")).to_have_text("Total£7.30")
    button(page, "Remove").nth(1).tap()
    expect(page.locator(".total")).to_have_text("Total£0.30")
    button(page, "Save all").tap()
    expect(page.locator(".figure")).to_have_text("£0.30")
    assert amounts(outlay) == ["0.20", "0.10"]


def test_a_split_adds_up(page, outlay):
    outlay.run("add", "50 at Tesco")
    page.get_by_role("link", name="Tesco").tap()
    link(page, "Split").tap()
    tap_amount(page, "12.30")
    page.get_by_label("Note").fill("medicine")
    expect(page.get_by_role("radio", name="Health")).to_be_checked()
    button(page, "Add part").tap()
    expect(page.locator(".total")).to_have_text("Left in Groceries£37.70")
    button(page, "Save all").tap()
    expect(page.locator(".figure")).to_have_text("£50.00")
    assert [(e["amount"], e["category"]) for e in outlay.run("list")] == [("12.30", "Health"), ("37.70", "Groceries")]


def test_a_spoken_phrase_is_said_back_with_undo(page, outlay):
    page.add_init_script(SPEAKER)
    page.evaluate("localStorage.words = 'twelve fifty for lunch yesterday'")
    link(page, "Add").tap()
    link(page, "Say it").tap()
    expect(page.locator(".toast")).to_contain_text("Added £12.50 for lunch · Food · Yesterday")
    button(page, "Undo").tap()
    expect(page.locator(".toast")).to_contain_text("Undone")
    assert amounts(outlay) == []


def test_keys_add_and_save(page):
    page.keyboard.press("a")
    expect(page.get_by_label("Amount")).to_have_attribute("inputmode", "none")
    page.keyboard.type("4.5\n")
    expect(page.locator(".figure")).to_have_text("£4.50")
