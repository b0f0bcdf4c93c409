from documents import STATEMENT, locked, pdf, photo
from harness import ROOT
from playwright.sync_api import expect
from steps import amounts, button


def choose(page, content, name="receipt.jpg"):
    page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "image/jpeg", "buffer": content})


def test_a_receipt_is_read_shown_and_split(page, outlay):
    outlay.run("scan", "--install", str(ROOT / ".build/reader"))
    page.goto("/add")
    choose(page, photo())
    expect(page.locator(".attached rect")).to_have_count(3, timeout=30000)
    button(page, "Split by item").click()
    expect(page.locator(".toast")).to_contain_text("Split")
    assert sorted(amounts(outlay)) == ["1.90", "14.45"]


def test_a_photo_waits_in_the_outbox_with_no_signal(page, outlay):
    entry = outlay.run("add", "4 tea")["id"]
    page.goto(f"/entries/{entry}")
    page.route("**/attachments", lambda route: route.abort())
    choose(page, photo())
    expect(page.get_by_text("Saved on this device")).to_be_visible()
    page.unroute("**/attachments")
    page.reload()
    expect(page.locator(".attachments img")).to_have_count(1, timeout=15000)


def test_a_locked_statement_asks_for_its_password(page, tmp_path):
    page.goto("/import")
    choose(page, locked(pdf(STATEMENT), "sesame", tmp_path), "march.pdf")
    page.get_by_label("Its password").fill("sesame")
    button(page, "Open it").click()
    expect(page.get_by_text("The rows add up")).to_be_visible()
