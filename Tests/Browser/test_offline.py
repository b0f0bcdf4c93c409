import json

import pytest
from harness import ROOT
from playwright.sync_api import expect
from proxy import Proxy
from steps import add, amounts, button, link, swipe_left, tap_amount


@pytest.fixture
def proxy(outlay):
    proxy = Proxy(outlay)
    yield proxy
    proxy.closed.set()
    proxy.shutdown()


@pytest.fixture
def page(pair, proxy, outlay):
    """An installed app, with one entry in its log."""
    outlay.run("add", "9 food at Leon")
    page = pair(proxy)
    assert wait_for_caches(page, "navigator.serviceWorker.controller?.state === 'activated'")
    return page


def edit(page, merchant, amount):
    page.get_by_role("link", name=merchant).tap()
    expect(page.get_by_label("Merchant")).to_have_value(merchant)
    tap_amount(page, amount)
    button(page, "Save").tap()
    expect(page.locator(".unsent .entry", has_text=merchant)).to_contain_text(amount)


def test_changes_made_with_the_server_down_arrive_exactly_once(page, proxy, outlay):
    outlay.stop()
    for amount, merchant in [("1", "One"), ("2", "Two"), ("3", "Three")]:
        add(page, amount, merchant)
    edit(page, "Two", "2.50")
    edit(page, "Leon", "8")
    page.reload()
    expect(page.locator(".remark")).to_contain_text("plus 4 waiting · as of")

    proxy.replies_to_drop = 1
    outlay.start()
    expect(page.locator(".figure")).to_have_text("£14.50")
    expect(page.locator(".unsent")).to_have_count(0)
    assert amounts(outlay) == ["3.00", "2.50", "1.00", "8.00"]
    assert outlay.run("list")[3]["category"] == "Food" and proxy.replies_to_drop == 0


def test_fault_23_an_entry_survives_closing_the_app(page, proxy, outlay):
    outlay.stop()
    add(page, "3.10")
    expect(page.locator(".unsent")).to_contain_text("Waiting")
    context = page.context
    page.close()
    proxy.replies_to_drop = 1
    outlay.start()
    page = context.new_page()
    page.goto("/")
    expect(page.locator(".figure")).to_have_text("£12.10")
    expect(page.locator(".unsent")).to_have_count(0)
    assert amounts(outlay) == ["3.10", "9.00"]


@pytest.mark.parametrize("answer", ["page", "redirect"])
def test_fault_25_a_proxys_login_is_no_confirmation(page, proxy, outlay, answer):
    proxy.login = answer
    add(page, "1")
    add(page, "2")
    expect(page.locator(".remark")).to_contain_text("plus 2 waiting")
    link(page, "Sign in to send").tap()
    assert amounts(outlay) == ["9.00"]
    link(page, "Log in").tap()
    expect(page.locator(".figure")).to_have_text("£12.00")
    assert amounts(outlay) == ["2.00", "1.00", "9.00"]


def test_save_does_not_wait_for_a_network_that_hangs(page, proxy):
    proxy.is_slow = True
    add(page, "4")
    expect(page.locator(".unsent")).to_contain_text("4 GBP")


def test_an_offline_delete_can_be_undone_or_sent(page, outlay):
    outlay.stop()
    swipe_left(page, page.locator(".entry"))
    button(page, "Undo").tap()
    expect(page.locator(".entry")).to_be_visible()
    page.get_by_role("link", name="Leon").tap()
    button(page, "Delete").tap()
    expect(page.locator(".remark")).to_contain_text("plus 1 waiting")
    outlay.start()
    expect(page.locator(".figure")).to_have_text("£0.00")


def test_a_refused_change_is_shown_for_fixing(page, outlay):
    outlay.stop()
    add(page, "0", "Nothing")
    outlay.start()
    expect(page.locator(".unsent")).to_contain_text("more than zero")
    page.get_by_role("link", name="Nothing").tap()
    expect(page.get_by_role("alert")).to_be_visible()
    tap_amount(page, "6")
    button(page, "Save").tap()
    expect(page.locator(".figure")).to_have_text("£15.00")
    expect(page.locator(".unsent")).to_have_count(0)


def test_a_new_release_replaces_the_old_and_keeps_the_outbox(page, proxy, outlay):
    outlay.stop()
    add(page, "5")
    proxy.release = b"next-"
    outlay.start()
    expect(page.locator(".figure")).to_have_text("£14.00")
    assert wait_for_caches(page, "names.length === 2 && names.every(name => name.includes('next-'))")


def test_an_open_screen_follows_the_ledger_and_a_revoked_one_is_cleared(page, outlay):
    outlay.run("capture", "You paid £2.00 at Pret")
    expect(page.locator(".figure")).to_have_text("£11.00")
    outlay.run("tokens", "revoke", "1")
    expect(page.get_by_role("heading", name="Pair this device")).to_be_visible()
    assert wait_for_caches(page, "!names.some(name => name.startsWith('pages'))")


def wait_for_caches(page, condition):
    for _ in range(100):
        if page.evaluate(f"caches.keys().then(names => {condition})"):
            return True
        page.wait_for_timeout(100)
    return False


STORE_AS_RELEASED = """(changes) => new Promise((resolve) => {
    const opening = indexedDB.open("outlay", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("outbox", { keyPath: "key", autoIncrement: true });
    opening.onsuccess = () => {
        const transaction = opening.result.transaction("outbox", "readwrite");
        for (const change of changes) transaction.objectStore("outbox").put(change);
        transaction.oncomplete = resolve;
    };
})"""


def test_an_outbox_of_an_earlier_release_delivers(pair, outlay):
    """That release's app added three entries with no signal, changed the second and deleted the third."""
    page = pair(outlay)
    page.evaluate(STORE_AS_RELEASED, json.loads((ROOT / "Tests/Fixtures/format-8/outbox.json").read_text()))
    page.goto("/activity?period=all")
    expect(page.locator(".figure")).to_have_text("£3.50")
    assert [(entry["merchant"], entry["amount"]) for entry in outlay.run("list")] == [("Two", "2.50"), ("One", "1.00")]
